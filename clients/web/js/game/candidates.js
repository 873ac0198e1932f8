/** A list of moves that the engine ranks, for hints and for reviews. */

import { squareName } from "../board/board.js";
import { spell, tileOf } from "../board/tiles.js";
import { h, soft, spoken } from "../ui/dom.js";
import { figure } from "../ui/words.js";

/** @import { Candidate } from "../api/types" */

/** The tiles of an exchange, written as `-QV` or `-[CH]V`. @param {Candidate} candidate */
export const exchanged = ({ move }) =>
  [...move.slice(1).matchAll(/\[(.+?)\]|./gu)].map((match) => match[1] ?? match[0]);

/** A move as people read it, with the letters that it plays through. @param {Candidate} candidate @param {(string | null)[][]} squares */
export function describeMove({ move, tiles }, squares) {
  if (move.startsWith("-")) return { start: "", word: move === "-" ? "Pass" : `Exchange ${move.slice(1)}` };
  const [start] = move.split(" ");
  const [, digits] = /(\d+)/.exec(start) ?? [];
  const square = { row: Number(digits) - 1, col: start.replace(digits, "").charCodeAt(0) - 65 };
  const along = start.startsWith(digits) ? "col" : "row";
  let word = "";
  for (; ; square[along]++) {
    const placed = tiles.find((each) => squareName(each) === squareName(square));
    const tile = placed ? tileOf(placed) : squares[square.row]?.[square.col];
    if (!tile) return { start, word };
    word += tile;
  }
}

/**
 * @param {Candidate[]} candidates @param {(string | null)[][]} squares the board that they are played on
 * @param {(candidate: Candidate) => void} choose @param {Candidate} [played] marked as the move that was made
 */
export function candidateList(candidates, squares, choose, played) {
  // A review by simulation ranks moves by their chance of winning, and by value only where that is the same.
  const byChance = played && candidates.some(({ win_chance }) => win_chance !== played.win_chance);
  const heads = h(
    "div",
    { class: "line heads", "aria-hidden": true },
    h("span", {}, "Move"),
    h("span", { class: "number" }, "Score"),
    h("span", {}, "Keeps"),
    byChance
      ? h("span", { class: "number", title: "The chance of winning" }, "Wins")
      : h("span", { class: "number", title: "The score plus the worth of the tiles kept" }, "Value"),
  );
  const lines = candidates.map((candidate) => {
    const { start, word } = describeMove(candidate, squares);
    const { equity } = candidate;
    const wins = byChance && [spoken("wins "), `${((candidate.win_chance ?? 0) * 100).toFixed(1)}%`];
    const keeps = spell(candidate.leave);
    const onclick = () => {
      for (const other of lines) other.ariaPressed = String(other === line);
      choose(candidate);
    };

    /** @type {HTMLElement} */
    const line = h(
      "button",
      { class: "line", "aria-pressed": candidate === played, onclick },
      h(
        "span",
        {},
        soft(start, " "),
        h("strong", {}, word),
        candidate === played && h("span", { class: "tag" }, spoken(" was "), "played"),
      ),
      h("span", { class: "number" }, spoken("scores "), candidate.score),
      soft(spoken(keeps ? "keeps " : "keeps nothing"), keeps),
      h(
        "span",
        { class: "number soft" },
        wins || (equity === null ? "–" : [spoken("value "), figure(Math.round(equity))]),
      ),
    );
    return line;
  });
  return h("div", { class: "candidates" }, heads, lines);
}
