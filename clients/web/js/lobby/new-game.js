/** The form that starts a game. */

import { post } from "../api/http.js";
import { describeTerms } from "../game/help.js";
import { go } from "../router.js";
import { h, soft } from "../ui/dom.js";
import { checkbox, chips, field, form, select } from "../ui/forms.js";
import { remember } from "../ui/storage.js";
import {
  againstComputer,
  againstFriend,
  alone,
  atTable,
  inTeams,
  levelChips,
  passAndPlay,
} from "./seating.js";
import { seek } from "./seeking.js";
import { nameField } from "./sign-up.js";
import { termsFields, usualGame } from "./terms.js";

/** @import { Player } from "../api/types" */
/** @import { Choice } from "../ui/forms.js" */
/** @import { Seating } from "./seating.js" */
/** @import { Catalogue } from "./terms.js" */

/** @type {Choice[]} */
const MODES = [
  { value: "computer", label: "Computer", icon: "computer", about: "Play at once, at the level you choose." },
  { value: "friend", label: "A friend", icon: "link", about: "Send a link, or wait for anyone to join." },
  {
    value: "table",
    label: "Up to four",
    icon: "table",
    about: "Any mix of friends, strangers and computers.",
  },
  {
    value: "teams",
    label: "Teams",
    icon: "people",
    about: "A team shares one rack, and any of its players may move.",
  },
  {
    value: "local",
    label: "Pass and play",
    icon: "device",
    about: "Share this device. Racks are hidden between turns.",
  },
  { value: "solitaire", label: "Solitaire", icon: "person", about: "Just you and the bag." },
];

/** @type {Choice[]} */
const HINTS = [
  { value: "null", label: "Unless people face each other" },
  { value: "true", label: "Allowed" },
  { value: "false", label: "Off" },
];

/** @param {Catalogue} catalogue @param {Player[]} known people whom the player follows or has met @param {Player | null} [opponent] */
export function newGameForm(catalogue, known, opponent) {
  const usual = { ...usualGame(), ...(opponent && { mode: "friend" }) };
  const name = nameField();
  const modes = chips("Who is playing?", MODES, usual.mode, "modes");
  const level = levelChips(catalogue.levels, usual.level);
  /** @type {Record<string, Seating>} */
  const seatings = {
    computer: { ...againstComputer(level.value), element: level.element },
    friend: againstFriend(known, opponent),
    table: atTable(catalogue.levels, known),
    teams: inTeams(catalogue.levels, known),
    local: passAndPlay(),
    solitaire: alone(),
  };
  const terms = termsFields(catalogue, usual, "bots");
  const hints = select(HINTS, "null");
  const [rated, secret] = [checkbox("Rated"), checkbox("Private: nobody else may watch")];
  const summary = soft();

  async function start() {
    const seating = seatings[modes.value()];
    const seats = seating.seats();
    await name.signUp();
    const settings = {
      ...terms.body(),
      assistance: JSON.parse(hints.value),
      rated: rated.input.checked,
      private: secret.input.checked,
      // Pass-and-play needs no challenge window: the players can challenge aloud.
      ...(seating.names && { challenge_window: 0 }),
    };
    // Two who both wait for anyone are paired. A private game waits for whoever is sent its link.
    const seeks =
      seats.length === 2 && modes.value() !== "teams" && !Object.keys(seats[1]).length && !settings.private;
    const game = await (seeks ? seek(settings) : post("/games", { seats, ...settings }));
    if (seating.names) remember(`names.${game.id}`, seating.names());
    remember("new-game", { mode: modes.value(), level: level.value(), ...terms.chosen() });
    go(`/games/${game.id}`);
  }

  const element = form(
    "Start game",
    start,
    name.element,
    modes.element,
    Object.values(seatings).map((seating) => seating.element),
    h(
      "details",
      {},
      h("summary", {}, "Options ", summary),
      h(
        "div",
        { class: "stack" },
        terms.element,
        field("Hints", hints),
        h("div", {}, rated.element, secret.element),
      ),
    ),
  );

  function reflect() {
    for (const [each, seating] of Object.entries(seatings))
      seating.element?.toggleAttribute("hidden", each !== modes.value());
    summary.textContent = describeTerms({
      ...terms.body(),
      layout: terms.layout(),
      rules: terms.rules(),
      rated: rated.input.checked,
    });
  }
  element.addEventListener("change", reflect);
  reflect();
  return element;
}
