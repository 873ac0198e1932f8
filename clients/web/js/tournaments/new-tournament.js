/** The form that creates a tournament. */

import { post } from "../api/http.js";
import { nameField } from "../lobby/sign-up.js";
import { termsFields } from "../lobby/terms.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { checkbox, chips, field, form, select } from "../ui/forms.js";
import { titled } from "../ui/words.js";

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

/** @param {import("../lobby/terms.js").Catalogue} catalogue */
export function newTournamentForm(catalogue) {
  const organiser = nameField();
  const name = h("input", { name: "name", maxlength: 40, placeholder: "Optional" });
  const games = h("input", { name: "games_per_pairing", type: "number", min: 1, value: 2, required: true });
  const format = chips("Format", FORMATS, "round_robin", "formats");
  const computers = catalogue.levels.map((level) => ({ level: level.name, ...checkbox(titled(level.name)) }));
  const terms = termsFields(catalogue, { lexicon: "english", preset: "classic", clock: "club" }, "none");
  const rated = checkbox("Rated");
  const hints = checkbox("Allow hints");
  const keep = select(KEPT, "", { name: "keep_games" });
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
  });
  const manual = checkbox("I will start each round");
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

  async function create() {
    await organiser.signUp();
    const tournament = await post("/tournaments", {
      name: name.value.trim() || undefined,
      format: format.value(),
      games_per_pairing: games.disabled ? undefined : games.valueAsNumber,
      rounds: (!rounds.disabled && rounds.valueAsNumber) || undefined,
      manual_rounds: !manual.element.hidden && manual.input.checked,
      computers: computers.filter(({ input }) => input.checked).map(({ level }) => level),
      rated: rated.input.checked,
      assistance: hints.input.checked,
      assist_bots: true,
      keep_games: (!keep.disabled && Number(keep.value)) || undefined,
      ...terms.body(),
    });
    go(`/tournaments/${tournament.id}`);
  }
  return form(
    "Create tournament",
    create,
    organiser.element,
    field("Tournament name", name),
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
    h("div", {}, rated.element, hints.element, manual.element),
  );
}
