/** A knockout's bracket, with the rounds that are still to come. */

import { classes, h, spoken } from "../ui/dom.js";
import { everything } from "../ui/paged.js";
import { halves } from "./standings.js";
import { scroller } from "./table.js";

/** @import { Pairing, Tournament } from "../api/types" */
/** @typedef {{name: string, wins?: string, through?: boolean, out?: boolean}} Place */

const MOST_ROUNDS = 6; // a larger field's bracket begins with its last 64
const LAST_ROUNDS = ["Final", "Semifinals", "Quarterfinals"];

/** The pairings of each round that the bracket shows. @param {Tournament} tournament @param {AbortSignal} signal */
export function bracketRounds({ id, format, round, rounds }, signal) {
  const last = format === "knockout" && round ? (rounds ?? 0) : 0;
  const shown = Array.from({ length: last }, (_, index) => index + 1).slice(-MOST_ROUNDS);
  return Promise.all(
    shown.map((each) =>
      each > round ? [] : everything(`/tournaments/${id}/pairings`, { round: each }, signal),
    ),
  );
}

/** @param {Pairing} pairing @returns {Place[]} */
function placesOf({ entrants, names, games, wins, winner }) {
  const places = entrants.map((entrant, seat) => ({
    name: names[seat],
    wins: games ? halves(wins[seat]) : "",
    through: entrant === winner,
    out: Boolean(winner) && entrant !== winner,
  }));
  return places.length > 1 ? places : [...places, { name: "Bye", out: true }];
}

/** @param {Place} place */
const drawPlace = ({ name, wins, through, out }) =>
  h(
    "div",
    { class: classes(through && "through", (out || !name) && "soft") },
    h("span", {}, name || "To be decided", through && spoken(", won")),
    h("span", {}, wins),
  );

/** @param {Pairing[][]} rounds */
export function bracket(rounds) {
  /** @type {Place[][]} */
  let matches = [];
  const columns = rounds.map((pairings, index) => {
    const [toCome, winners] = [
      rounds.length - 1 - index,
      matches.map((each) => each.find((place) => place.through)),
    ];
    matches = Array.from({ length: 2 ** toCome }, (_, at) =>
      pairings[at]
        ? placesOf(pairings[at])
        : [0, 1].map((seat) => ({ name: winners[2 * at + seat]?.name ?? "" })),
    );
    const title = LAST_ROUNDS[toCome] ?? `Last ${2 ** (toCome + 1)}`;
    const items = matches.map((places) => h("li", {}, h("div", { class: "match" }, places.map(drawPlace))));
    return h("div", {}, h("h3", {}, title), h("ol", { "aria-label": title }, items));
  });
  return scroller("Bracket", h("div", { class: "bracket" }, columns));
}
