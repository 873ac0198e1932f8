/** Tiles as the API writes them: `Q`, `CH`, lower case for a blank on the board and `?` for one on a rack. */

import { classes, h } from "../ui/dom.js";
import { plural } from "../ui/words.js";

/** @import { Placed, TileSet } from "../api/types" */

export const BLANK = "?";

/** @param {string} tile */
export const isBlank = (tile) => tile === BLANK || tile !== tile.toUpperCase();

/** The letter that a tile shows, whether or not it is a blank. @param {string} tile */
export const letterOf = (tile) => tile.replace("ß", "ẞ").toUpperCase().normalize();

/** @param {Placed} placed */
export const tileOf = ({ letter, blank }) => (blank ? letter.toLowerCase() : letter);

/** Tiles in a row, with brackets round those of several letters. @param {string[]} tiles */
export const spell = (tiles) => tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join("");

/** Draws and names the tiles of one set. */
export class Tiles {
  /** @param {TileSet} tileSet */
  constructor(tileSet) {
    this.values = new Map(tileSet.tiles.map(({ letter, value }) => [letter, value]));
    this.letters = [...this.values.keys()].filter((letter) => letter !== BLANK);
  }

  /** As this alphabet has them: in Turkish, `kir` is KİR. @param {string} text */
  capitals(text) {
    const own = this.values.has("ẞ") ? text.replaceAll("ß", "ẞ") : text;
    return own.toLocaleUpperCase(this.#casing).normalize();
  }

  /** A blank that stands for the letter, as notation writes it. @param {string} letter */
  blankFor(letter) {
    return letter.toLocaleLowerCase(this.#casing);
  }

  /**
   * A remark if a play has two tiles side by side that spell a tile of this set, which they do not stand for.
   * @param {Placed[]} play @param {(string | null)[][]} squares
   */
  remarkOnPairs(play, squares) {
    /** @param {number} row @param {number} col */
    const at = (row, col) =>
      play.find((each) => each.row === row && each.col === col)?.letter ??
      letterOf(squares[row]?.[col] ?? "");
    const pairs = play.flatMap(({ row, col, letter }) => [
      [at(row, col - 1), letter],
      [letter, at(row, col + 1)],
      [at(row - 1, col), letter],
      [letter, at(row + 1, col)],
    ]);
    const pair = pairs.find(([first, second]) => first && second && this.values.has(first + second));
    return pair ? `${pair.join(" and ")} do not count as the ${pair.join("")} tile.` : "";
  }

  get #casing() {
    return this.values.has("İ") ? "tr" : "en";
  }

  /** @param {string} tile */
  label(tile) {
    if (tile === BLANK) return "blank";
    return isBlank(tile)
      ? `blank as ${letterOf(tile)}`
      : `${tile}, ${plural(this.values.get(tile) ?? 0, "point")}`;
  }

  /**
   * @param {string} tile @param {string} [style]
   * @param {import("../ui/dom.js").Props} [control] makes it a button, with these attributes
   */
  draw(tile, style, control) {
    const face = tile === BLANK ? "" : letterOf(tile);
    const look = {
      class: classes("tile", style, isBlank(tile) && "blank", face.length > 1 && "long"),
      "data-value": isBlank(tile) ? null : this.values.get(tile),
      "aria-label": this.label(tile),
    };
    return control ? h("button", { ...look, ...control }, face) : h("span", { ...look, role: "img" }, face);
  }
}
