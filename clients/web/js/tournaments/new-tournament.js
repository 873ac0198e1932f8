/** The form that creates a tournament. */

import { post } from "../api/http.js";
import { nameField } from "../lobby/sign-up.js";
import { termsFields } from "../lobby/terms.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { checkbox, chips, field, form } from "../ui/forms.js";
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
];

/** @param {import("../lobby/terms.js").Catalogue} catalogue */
export function newTournamentForm(catalogue) {
  const organiser = nameField();
  const name = h("input", { maxlength: 40, placeholder: "Optional" });
  const games = h("input", { type: "number", min: 1, value: 2, required: true });
  const format = chips("Format", FORMATS, "round_robin", "formats");
  const computers = catalogue.levels.map((level) => ({ level: level.name, ...checkbox(titled(level.name)) }));
  const terms = termsFields(catalogue, { lexicon: "english", preset: "classic", clock: "club" }, "none");
  const rated = checkbox("Rated");

  async function create() {
    await organiser.signUp();
    const tournament = await post("/tournaments", {
      name: name.value.trim() || undefined,
      format: format.value(),
      games_per_pairing: games.valueAsNumber,
      computers: computers.filter(({ input }) => input.checked).map(({ level }) => level),
      rated: rated.input.checked,
      ...terms.body(),
    });
    go(`/tournaments/${tournament.id}`);
  }
  return form(
    "Create tournament",
    create,
    organiser.element,
    h("div", { class: "fields" }, field("Tournament name", name), field("Games per pairing", games)),
    format.element,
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
    rated.element,
  );
}
