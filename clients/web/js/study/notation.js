/** Moves as they are typed: `8H WORD` across, `H8 WORD` down, `-QV` and `-`. */

import { squareName } from "../board/board.js";

/** @import { Cursor } from "../board/board.js" */
/** @import { Tiles } from "../board/tiles.js" */

const START = /^\s*(?:(\d+)([a-z])|([a-z])(\d+))\s*/i;

/**
 * Lower case is a blank, but whoever types no capital at all means none.
 * Letters of a word that make one tile get its brackets, so CALLE is CA[LL]E.
 * @param {string} text @param {Tiles} tiles
 */
export function typedMove(text, tiles) {
  const move = text.trim().replace(/\S+$/, (word) => (/\p{Lu}/u.test(word) ? word : tiles.capitals(word)));
  const long = tiles.letters.filter((letter) => letter.length > 1).sort((a, b) => b.length - a.length);
  const spellings = ["\\[.*?\\]", ...long, ...long.map((letter) => tiles.blankFor(letter))];
  const bracketed = (/** @type {string} */ tile) => (tile.startsWith("[") ? tile : `[${tile}]`);
  return move.replace(/\s\S+$/, (word) => word.replace(new RegExp(spellings.join("|"), "g"), bracketed));
}

/** Where a play begins. @param {string} move @returns {Cursor | null} */
export function startOf(move) {
  const [found, row, col, downCol, downRow] = START.exec(move) ?? [];
  if (!found) return null;
  const letter = (col ?? downCol).toUpperCase();
  return { row: Number(row ?? downRow) - 1, col: letter.charCodeAt(0) - 65, down: !row };
}

/** The same word, from another square. @param {string} move @param {Cursor} start */
export function startedAt(move, start) {
  const name = squareName(start);
  return `${start.down ? name : name.slice(1) + name[0]} ${move.replace(START, "")}`;
}
