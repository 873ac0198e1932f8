/** What the study pages share: their styles, their frame and their way of writing a move. */

import { describeMove } from "../game/candidates.js";
import { classes, fill, h, soft, spoken } from "../ui/dom.js";
import { figure, listed, plural, titled } from "../ui/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Placed } from "../api/types" */
/** @import { Position, ScoredMove, Setting, Squares, Step } from "./types" */

/** Settles once the styles are there, or have failed to come. */
export const styled = new Promise((resolve) => {
  const href = new URL("../../css/study.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
});

/** The attributes of a field that takes tiles, which a phone must not take for words. */
export const TILE_TEXT = {
  autocomplete: "off",
  autocapitalize: "characters",
  spellcheck: "false",
  "data-tiles": "",
};

/** @param {string} title @param {Board} board */
export function createFrame(title, board) {
  const scoreboard = h("ul", { class: "scoreboard", "aria-label": "Scores" });
  const [headline, dock, side] = ["headline", "dock", "side"].map((name) => h("div", { class: name }));
  return {
    headline,
    dock,
    side,
    element: h(
      "div",
      { class: "stage study" },
      h("h1", { class: "unseen-text" }, title),
      scoreboard,
      headline,
      h("div", { class: "table" }, board.element, dock),
      side,
    ),
    /** @param {{name: string, score: number, about: string, onTurn: boolean}[]} seats */
    drawScores: (seats) =>
      fill(
        scoreboard,
        seats.map(({ name, score, about, onTurn }) =>
          h(
            "li",
            { class: classes("seat", onTurn && "on-turn") },
            h("span", { class: "who" }, name),
            h("span", { class: "score" }, figure(score)),
            h("span", { class: "about" }, about),
            onTurn && spoken("To play"),
          ),
        ),
      ),
  };
}

/** Rings the tiles on these squares, and no others. @param {Board} board @param {string} mark @param {{row: number, col: number}[]} squares */
export function ring(board, mark, squares) {
  for (const cell of board.grid.querySelectorAll(`[data-${mark}]`)) cell.removeAttribute(`data-${mark}`);
  for (const { row, col } of squares) board.cells[row]?.[col]?.setAttribute(`data-${mark}`, "");
}

/** Rings the tiles that make a position impossible, and its phonies. @param {Board} board @param {Position} position */
export function ringFlaws(board, { problems, phonies }) {
  for (const [mark, flaws] of Object.entries({ flawed: problems, phony: phonies }))
    ring(
      board,
      mark,
      flaws.flatMap(({ squares }) => squares),
    );
}

/** @param {Step} step @param {Squares} squares the board before or after it */
export function moveLabel(step, squares) {
  const { start, word } = describeMove({ ...step, leave: [], equity: null }, squares);
  return [start && soft(start, " "), h("strong", {}, word)];
}

/** @param {Squares} squares @param {Placed[]} tiles @returns {Squares} */
export function withTiles(squares, tiles) {
  const laid = squares.map((row) => [...row]);
  for (const { row, col, letter, blank } of tiles) laid[row][col] = blank ? letter.toLowerCase() : letter;
  return laid;
}

/** @param {ScoredMove} made */
export function describeScore({ move, words, score, phonies }) {
  if (!words.length) return move === "-" ? "A pass" : "An exchange";
  const remark = phonies.length ? ` (${listed(phonies)}: not in the list)` : "";
  return `${words.join(", ")} for ${plural(score, "point")}${remark}`;
}

/** Whether one drawn board serves for both. @param {Setting} one @param {Setting} other */
export const fitsBoard = (one, other) =>
  one.layout.name === other.layout.name && one.tile_set.name === other.tile_set.name;

/** Choices for a `select`. @param {string[]} names */
export const named = (names) => [...new Set(names)].map((name) => ({ value: name, label: titled(name) }));
