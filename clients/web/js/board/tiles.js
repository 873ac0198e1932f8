/** Tiles as the API writes them: `Q`, `CH`, lower case for a blank on the board and `?` for one on a rack. */

import { classes, h } from "../ui/dom.js";
import { plural } from "../ui/words.js";

/** @import { Placed, TileSet } from "../api/types" */

export const BLANK = "?";

/** @param {string} tile */
export const isBlank = (tile) => tile === BLANK || tile !== tile.toUpperCase();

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

  /** @param {string} tile */
  label(tile) {
    if (tile === BLANK) return "blank";
    return isBlank(tile)
      ? `blank as ${tile.toUpperCase()}`
      : `${tile}, ${plural(this.values.get(tile) ?? 0, "point")}`;
  }

  /**
   * @param {string} tile @param {string} [style]
   * @param {import("../ui/dom.js").Props} [control] makes it a button, with these attributes
   */
  draw(tile, style, control) {
    const look = {
      class: classes("tile", style, isBlank(tile) && "blank", tile.length > 1 && "long"),
      "data-value": isBlank(tile) ? null : this.values.get(tile),
      "aria-label": this.label(tile),
    };
    const face = tile === BLANK ? "" : tile.toUpperCase();
    return control ? h("button", { ...look, ...control }, face) : h("span", { ...look, role: "img" }, face);
  }
}
