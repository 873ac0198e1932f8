/** What a word on the board means. It is shown from a tap on the word until the next tap or key. */

import { explain, get } from "../api/http.js";
import { letterOf } from "../board/tiles.js";
import { fill, h, soft } from "../ui/dom.js";
import { onPageKey } from "../ui/input.js";
import { announce } from "../ui/notices.js";

/** @import { Board, Square } from "../board/board.js" */
/** @import { Feed } from "./feed.js" */
/** @typedef {{word: string, can_be_challenged: boolean, valid: boolean | null, definition: string | null, credit: string | null}} Meaning */

/** @param {{has_definitions: boolean, words: Meaning[]}} found */
function describe({ has_definitions, words }) {
  /** @param {Meaning} meaning */
  function without({ can_be_challenged, valid }) {
    if (valid === false) return "Not in the dictionary.";
    if (!has_definitions) return "This server has no definitions for this dictionary.";
    return can_be_challenged ? "No definition while it can be challenged." : "No definition was found.";
  }
  const credits = new Set(words.flatMap(({ credit }) => credit ?? []));
  return [
    ...words.map((each) =>
      h("p", {}, h("strong", {}, each.word), " ", each.definition ?? soft(without(each))),
    ),
    ...[...credits].map((credit) => h("small", { class: "credit" }, credit)),
  ];
}

/** @param {Board} board @param {Feed} feed @param {AbortSignal} signal */
export function showDefinitions(board, feed, signal) {
  const panel = h("div", { class: "definitions", hidden: true });
  const bracketed = board.tiles.letters.some((letter) => letter.length > 1); // C and H may not be CH
  let asking = new AbortController();
  let pressedPanel = false;

  function close() {
    asking.abort();
    panel.hidden = true;
  }

  /** @param {Square} square */
  async function open(square) {
    const words = board
      .wordsAt(square)
      .map((tiles) => tiles.map((tile) => (bracketed ? `[${letterOf(tile)}]` : letterOf(tile))).join(""));
    // With a tile picked from the rack, the tap was meant for a free square.
    if (!words.length || document.querySelector(".rack [aria-pressed=true]")) return;
    asking = new AbortController();
    const during = AbortSignal.any([signal, asking.signal]);
    const query = { words: [...new Set(words)].join() };
    const lines = await get(`${feed.path}/definitions`, query, during).then(describe, explain);
    if (during.aborted) return;
    fill(panel, lines).classList.toggle("above", square.row > board.size / 2);
    panel.hidden = false;
    announce([...panel.childNodes].map((line) => line.textContent).join(" "));
  }

  /** @param {PointerEvent} event */
  function press({ clientX: x, clientY: y }) {
    const { left, right, top, bottom } = panel.getBoundingClientRect();
    pressedPanel = left < x && x < right && top < y && y < bottom;
    close();
  }

  /** @param {MouseEvent} event */
  function tap({ target }) {
    const square = board.squareOf(target);
    if (!square) return;
    if (feed.game.status === "over") board.cell(square).blur(); // so that the arrows still step through it
    if (!pressedPanel) open(square);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const [square, shown] = [board.squareOf(event.target), !panel.hidden];
    close();
    if (shown && event.key === "Escape") event.preventDefault(); // which would also recall the tiles
    if (event.key !== " " || !square || !board.wordsAt(square).length) return;
    event.preventDefault();
    if (!shown) open(square);
  }

  board.element.append(panel);
  board.grid.addEventListener("click", tap, { signal });
  // The arrows that move about the board do not reach the page.
  board.grid.addEventListener("keydown", (event) => event.defaultPrevented && close(), { signal });
  window.addEventListener("pointerdown", press, { signal });
  feed.addEventListener("change", close, { signal });
  onPageKey(key, signal);
}
