/** The ways to fill a game's seats. Each has its own controls, and turns them into `seats` for the API. */

import { Problem } from "../api/http.js";
import { distinctNames } from "../game/names.js";
import { h } from "../ui/dom.js";
import { chips, field, select } from "../ui/forms.js";
import { titled } from "../ui/words.js";

/** @import { Level, Player } from "../api/types" */
/** @import { Choice } from "../ui/forms.js" */
/** @typedef {{element?: HTMLElement, seats: () => object[], names?: () => string[]}} Seating */

const ME = { players: ["me"] };
const OTHER_SEATS = [2, 3, 4];

/** @param {Level[]} levels @param {string} chosen */
export const levelChips = (levels, chosen) =>
  chips(
    "Level, weakest first",
    levels.map(({ name, description, average_score }, index) => ({
      value: name,
      label: `${index + 1}. ${titled(name)}`,
      note: average_score ? `${average_score} a game` : undefined,
      about: average_score ? `${description} Scores about ${average_score} a game.` : description,
    })),
    chosen,
    "levels",
  );

/** @param {() => string} level @returns {Seating} */
export const againstComputer = (level) => ({ seats: () => [ME, { computer: level() }] });

/** @returns {Seating} */
export const alone = () => ({ seats: () => [ME] });

/** Each once, as an id and a name. @param {Player[]} known */
function named(known) {
  const nameOf = distinctNames(known);
  return [...new Map(known.map((player) => [player.id, nameOf(player)]))];
}

/** @param {Level[]} levels @param {Player[]} known @returns {Choice[]} */
const opponents = (levels, known) => [
  { value: "invite", label: "A friend, by link" },
  { value: "open", label: "Anyone" },
  ...named(known).map(([id, label]) => ({ value: `player:${id}`, label })),
  ...levels.map(({ name }, index) => ({
    value: `computer:${name}`,
    label: `Computer ${index + 1}: ${name}`,
  })),
];

/** @param {string} value of one of the `opponents` */
function seatFor(value) {
  const [kind, which] = value.split(":");
  if (kind === "computer") return { computer: which };
  if (kind === "player") return { players: [which] };
  return kind === "invite" ? { invite: true } : {};
}

/** @param {Player[]} known people whom the player follows or has met @param {Player | null} [chosen] @returns {Seating} */
export function againstFriend(known, chosen) {
  const who = select(opponents([], known), chosen ? `player:${chosen.id}` : "invite");
  return { element: field("Opponent", who), seats: () => [ME, seatFor(who.value)] };
}

/** @param {Level[]} levels @param {Player[]} known @returns {Seating} */
export function atTable(levels, known) {
  const pickers = OTHER_SEATS.map((number) =>
    select(
      [...(number > 2 ? [{ value: "", label: "Nobody" }] : []), ...opponents(levels, known)],
      number < 4 ? "invite" : "",
    ),
  );
  return {
    element: h(
      "div",
      { class: "fields" },
      pickers.map((picker, index) => field(`Seat ${OTHER_SEATS[index]}`, picker)),
    ),
    seats: () => [ME, ...pickers.filter(({ value }) => value).map(({ value }) => seatFor(value))],
  };
}

/** @returns {Seating} */
export function passAndPlay() {
  const inputs = OTHER_SEATS.map((number) =>
    h("input", { maxlength: 40, placeholder: number > 2 ? "Nobody" : "Player 2" }),
  );
  const names = () => [
    "",
    inputs[0].value.trim() || "Player 2",
    ...inputs
      .slice(1)
      .map(({ value }) => value.trim())
      .filter(Boolean),
  ];
  return {
    element: h(
      "div",
      { class: "fields" },
      inputs.map((input, index) => field(`Player ${OTHER_SEATS[index]}`, input)),
    ),
    seats: () => names().map(() => ME),
    names,
  };
}

/** The ids in some text: bare, or at the end of links to players' pages. @param {string} text */
const idsIn = (text) => text.split(/[\s,]+/).flatMap((part) => part.split("/").findLast(Boolean) ?? []);

/** @param {Level[]} levels @param {Player[]} known @returns {Seating} */
export function inTeams(levels, known) {
  const suggestions = h(
    "datalist",
    { id: "known-players" },
    named(known).map(([id, name]) => h("option", { value: id }, name)),
  );
  const [mates, rivals] = [0, 1].map(() =>
    h("input", {
      list: suggestions.id,
      placeholder: "Player codes",
      autocapitalize: "off",
      spellcheck: "false",
    }),
  );
  const against = select([{ value: "team", label: "Another team" }, ...opponents(levels, known)], "team");
  const rivalsField = field("The other team", rivals);
  against.addEventListener("change", () => {
    rivalsField.hidden = against.value !== "team";
  });
  const advice = h(
    "p",
    { class: "soft" },
    "Each person finds their player code on their account page. Put spaces between several.",
  );
  return {
    element: h(
      "div",
      { class: "stack" },
      field("Your team-mates", mates, advice),
      h("div", { class: "fields" }, field("Against", against), rivalsField),
      suggestions,
    ),
    seats() {
      const [ours, theirs] = [idsIn(mates.value), idsIn(rivals.value)];
      if (!ours.length) throw new Problem("Give the player code of at least one team-mate.");
      if (against.value === "team" && !theirs.length)
        throw new Problem("Give the player codes of the other team.");
      return [
        { players: ["me", ...ours] },
        against.value === "team" ? { players: theirs } : seatFor(against.value),
      ];
    },
  };
}
