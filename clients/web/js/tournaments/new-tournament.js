/** The form that creates a tournament, or changes one that has not started. */

import { post, request } from "../api/http.js";
import { nameField } from "../lobby/sign-up.js";
import { termsFields } from "../lobby/terms.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { checkbox, chips, field, form, select } from "../ui/forms.js";
import { titled } from "../ui/words.js";
import { admissionFields } from "./admission.js";

/** @import { Tournament } from "../api/types" */

const FORMATS = [
  { value: "round_robin", label: "Round robin", about: "Everyone plays everyone." },
  {
    value: "swiss",
    label: "Swiss",
    about: "Each round pairs those with similar records. Suits a large field.",
  },
  { value: "knockout", label: "Knockout", about: "The loser of each pairing is out." },
  { value: "gauntlet", label: "Gauntlet", about: "The first to enter plays each of the others." },
  {
    value: "ladder",
    label: "Ladder",
    about: "Never ends. Whoever is ready is paired, and rated against the computer levels.",
  },
];

const KEPT = [
  { value: "", label: "All" },
  { value: "10000", label: "The latest 10,000" },
  { value: "1000", label: "The latest 1,000" },
];

/** As a `datetime-local` field holds it. @param {string} time */
function localTime(time) {
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * @param {import("../lobby/terms.js").Catalogue} catalogue
 * @param {Parameters<typeof admissionFields>[0]} host @param {Tournament} [old]
 */
export function tournamentForm(catalogue, host, old) {
  const organiser = nameField();
  const name = h("input", { name: "name", maxlength: 80, placeholder: "Optional", value: old?.name });
  const description = h(
    "textarea",
    { name: "description", maxlength: 2000, rows: 2, placeholder: "Optional" },
    old?.description,
  );
  const games = h("input", {
    name: "games_per_pairing",
    type: "number",
    min: 1,
    value: old?.games_per_pairing ?? 2,
    required: true,
  });
  const formats = FORMATS.filter(({ value }) => !old || (value === "ladder") === (old.format === "ladder"));
  const format = chips("Format", formats, old?.format ?? "round_robin", "formats");
  const computers = catalogue.levels.map(({ name: level }) => ({
    level,
    ...checkbox(
      titled(level),
      old?.standings.some(({ computer }) => computer === level),
    ),
  }));
  const chosen = {
    lexicon: old?.lexicon ?? "english",
    preset: old?.rules.preset ?? "classic",
    clock: "club",
  };
  const terms = termsFields(catalogue, chosen, "none", old);
  const rated = checkbox("Rated", old?.rated);
  const hints = checkbox("Allow hints", Boolean(old?.assistance));
  const analysis = checkbox("Allow analysis and word search during games", old?.allow_analysis ?? true);
  const admission = admissionFields(host, old);
  const startsAt = h("input", {
    name: "starts_at",
    type: "datetime-local",
    value: old?.starts_at && localTime(old.starts_at),
  });
  const kept = String(old?.keep_games ?? "");
  const other = KEPT.some(({ value }) => value === kept)
    ? []
    : [{ value: kept, label: `The latest ${kept}` }];
  const keep = select([...KEPT, ...other], kept, { name: "keep_games" });
  const keepField = field(
    "Games to keep",
    keep,
    h("p", { class: "soft" }, "A ladder that keeps all stops when your storage is full."),
  );
  const rounds = h("input", {
    name: "rounds",
    type: "number",
    min: 1,
    max: 30,
    placeholder: "To suit the field",
    value: old?.format === "swiss" ? old.rounds : null,
  });
  const manual = checkbox("I will start each round", old?.manual_rounds);
  const [gamesField, roundsField] = [field("Games per pairing", games), field("Rounds", rounds)];

  function reflect() {
    games.disabled = gamesField.hidden = manual.element.hidden = format.value() === "ladder";
    rounds.disabled = roundsField.hidden = format.value() !== "swiss";
    keep.disabled = keepField.hidden = format.value() !== "ladder";
    hints.input.disabled = rated.input.checked;
    hints.input.checked &&= !rated.input.checked;
  }
  for (const control of [format.element, rated.element]) control.addEventListener("change", reflect);
  reflect();

  const body = () => ({
    name: name.value.trim() || undefined,
    description: description.value,
    format: format.value(),
    games_per_pairing: games.disabled ? undefined : games.valueAsNumber,
    rounds: (!rounds.disabled && rounds.valueAsNumber) || null,
    manual_rounds: !manual.element.hidden && manual.input.checked,
    computers: computers.filter(({ input }) => input.checked).map(({ level }) => level),
    rated: rated.input.checked,
    assistance: hints.input.checked,
    assist_bots: true,
    allow_analysis: analysis.input.checked,
    keep_games: (!keep.disabled && Number(keep.value)) || null,
    starts_at: startsAt.value ? new Date(startsAt.value).toISOString() : null,
    ...admission.body(),
    ...terms.body(),
  });
  /** @type {Record<string, unknown>} */
  const shown = body();

  async function create() {
    await organiser.signUp();
    go(`/tournaments/${(await post("/tournaments", body())).id}`);
  }
  /** Only what was changed is sent, as a program may have set what this form cannot show. */
  async function save() {
    const changes = Object.entries(body()).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(shown[key]),
    );
    await request("PATCH", `/tournaments/${old?.id}`, { body: Object.fromEntries(changes) });
    go(`/tournaments/${old?.id}`);
  }
  return form(
    old ? "Save changes" : "Create tournament",
    old ? save : create,
    organiser.element,
    field("Tournament name", name),
    field("Description", description),
    format.element,
    h("div", { class: "fields" }, gamesField, roundsField, keepField),
    h(
      "fieldset",
      {},
      h("legend", {}, "Computer entrants"),
      h(
        "div",
        { class: "checks" },
        computers.map(({ element }) => element),
      ),
    ),
    terms.element,
    admission.elements,
    field("Starts by itself at", startsAt, h("p", { class: "soft" }, "Leave it empty to start it yourself.")),
    h("div", {}, rated.element, hints.element, analysis.element, manual.element),
  );
}
