/** Turns keystrokes into tiles, in alphabets with accents and with tiles of several letters. */

import { BLANK, letterOf } from "./tiles.js";

/** @import { Draft } from "./draft.js" */

/** Letters that are no plain letter with an accent, to Unicode. @type {Record<string, string>} */
const PLAIN = { Ł: "L", Ø: "O", Æ: "AE", Đ: "D", ẞ: "SS" };

/** The keys that type a tile: those of `L·L` are L and L. @param {string} letter */
const keysOf = (letter) => PLAIN[letter] ?? letter.normalize("NFD").replace(/\P{L}/gu, "");

/**
 * Reads keys as a choice among some tiles. C and then H choose CH, in place of what C chose.
 * @param {string[]} letters
 */
export function tileReader(letters) {
  let typed = "";
  /** @param {string} keys */
  const starting = (keys) => letters.filter((letter) => keysOf(letter).startsWith(keys));
  /**
   * @param {string} key in upper case
   * @returns {{letter: string, replaces: boolean, final: boolean} | null} `final` if no key can add to it
   */
  return (key) => {
    if (key === "·") return null; // L·L is typed with it or without
    const long = typed && letters.find((letter) => letter.length > 1 && keysOf(letter) === typed + key);
    const plain = [...key].length === 1 && keysOf(key);
    const letter = long || (letters.includes(key) ? key : plain && starting(plain)[0]);
    const final = Boolean(long) || !starting(key).some((each) => each.length > 1);
    if (key.length === 1) typed = final ? "" : key;
    return letter ? { letter, replaces: Boolean(long), final } : null;
  };
}

export class Typist {
  /** The keys that laid the latest tile, while more could still belong to it. */
  #typed = "";

  /** @param {Draft} draft @param {string[]} letters of the tile set */
  constructor(draft, letters) {
    this.draft = draft;
    this.letters = letters;
  }

  interrupt() {
    this.#typed = "";
  }

  /**
   * Lays a tile at the cursor. A blank is used if asked for, or if the letter is not on the rack.
   * @param {string} key in upper case @param {boolean} blank
   * @returns {boolean} false if no tile will do
   */
  type(key, blank) {
    const { draft } = this;
    if (this.#extend(key, blank)) return true;
    const { cursor } = draft;
    if (!cursor || !draft.isFree(cursor)) return true;
    const exact = this.letters.filter((letter) => letter === key);
    // N may stand for Ñ or NY, and É for E. But where Ñ is a tile, typing it means no other.
    const plain = exact.length ? key : keysOf(key);
    const similar = this.letters.filter((letter) => keysOf(letter).startsWith(plain));
    const held = blank ? undefined : [...exact, ...similar].find((letter) => draft.spare(letter));
    // People often type a whole word, including a letter on the board that the cursor has already skipped.
    if (!held && !blank && this.#skipped().includes(plain)) return true;
    const letter = held ?? exact[0] ?? similar[0];
    const piece = letter && draft.spare(held ?? BLANK);
    if (!piece) return false;
    draft.lay(piece, cursor, letter);
    this.#typed = key;
    return true;
  }

  /** C and then H make CH, if that is the tile just laid, one on the rack, or what a blank is to be. @param {string} key @param {boolean} blank */
  #extend(key, blank) {
    const { draft } = this;
    const typed = this.#typed && this.#typed + key;
    this.#typed = "";
    const long = typed && this.letters.find((letter) => letter.length > 1 && keysOf(letter) === typed);
    if (!long) return false;
    const previous = this.#previous();
    if (previous?.placed?.letter === long) return true;
    const piece = (!blank && draft.spare(long)) || (previous?.tile === BLANK && previous);
    if (!piece) return false;
    draft.backspace();
    if (draft.cursor) draft.lay(piece, draft.cursor, long);
    return true;
  }

  /** The tiles of the board that lie just before the cursor. */
  #skipped() {
    const tiles = [];
    for (const { row, col } of this.#behind()) {
      const tile = this.draft.squares[row][col];
      if (!tile) break;
      tiles.push(letterOf(tile));
    }
    return tiles;
  }

  #previous() {
    return this.#behind()
      .map((square) => this.draft.pieceAt(square))
      .find(Boolean);
  }

  /** The squares of the cursor's line that come before it, nearest first. */
  #behind() {
    const { row, col, down } = this.draft.cursor ?? { row: 0, col: 0, down: false };
    return Array.from({ length: down ? row : col }, (_, back) =>
      down ? { row: row - back - 1, col } : { row, col: col - back - 1 },
    );
  }
}
