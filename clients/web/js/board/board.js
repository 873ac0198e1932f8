/** The board: an ARIA grid that draws what it is given and knows nothing of the rules. */

import { classes, fill, h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { repeatable } from "../ui/input.js";
import { badgePlace } from "./badge.js";
import { tileOf } from "./tiles.js";

/** @import { Layout, Placed } from "../api/types" */
/** @import { Tiles } from "./tiles.js" */
/** @typedef {{row: number, col: number}} Square */
/** @typedef {Square & {down: boolean}} Cursor */

/**
 * @typedef {object} Picture
 * @property {(string | null)[][]} squares
 * @property {Placed[]} [last] the latest play
 * @property {Placed[]} [draft] tiles laid but not yet played
 * @property {Placed[]} [better] a play that might have been made
 * @property {number | null} [points] shown beside the draft, or else of the better or latest play
 * @property {Cursor | null} [cursor]
 */

/** @type {Record<string, {style: string, short: string, name: string}>} */
export const PREMIUMS = {
  d: { style: "letter-2", short: "2L", name: "double letter" },
  t: { style: "letter-3", short: "3L", name: "triple letter" },
  q: { style: "letter-4", short: "4L", name: "quadruple letter" },
  D: { style: "word-2", short: "2W", name: "double word" },
  T: { style: "word-3", short: "3W", name: "triple word" },
  Q: { style: "word-4", short: "4W", name: "quadruple word" },
};
const MARKS = { last: "last play", draft: "not yet played", better: "suggested" };
/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -99],
  End: [0, 99],
  PageUp: [-99, 0],
  PageDown: [99, 0],
};

/** @param {number} col */
const columnName = (col) => String.fromCharCode(65 + col);

/** @param {Square} square */
export const squareName = ({ row, col }) => `${columnName(col)}${row + 1}`;

/** @param {Square} square @returns {(other: Square | null | undefined) => boolean} */
export const at =
  ({ row, col }) =>
  (other) =>
    other?.row === row && other.col === col;

export class Board {
  /** Called when the arrow keys have moved the focus. @type {(square: Square) => void} */
  onstep = () => {};
  /** What each cell shows, so that only those that change are touched. @type {Map<Element, string>} */
  #drawn = new Map();
  /** The tiles on show, but for a draft. @type {(string | null)[][]} */
  #standing = [];

  /** @param {Layout} layout @param {Tiles} tiles */
  constructor(layout, tiles) {
    this.layout = layout;
    this.tiles = tiles;
    this.size = layout.rows.length;
    const indexes = layout.rows.map((_, index) => index);
    this.cells = indexes.map((row) =>
      indexes.map((col) => h("div", { role: "gridcell", tabindex: -1, "data-row": row, "data-col": col })),
    );
    this.grid = h(
      "div",
      { class: "board", role: "grid", "aria-label": "Board", onkeydown: (event) => this.#step(event) },
      this.cells.map((cells) => h("div", { role: "row" }, cells)),
    );
    repeatable(this.grid).style.setProperty("--size", String(this.size));
    /** @param {string} side @param {(index: number) => string | number} name */
    const coordinates = (side, name) =>
      h(
        "div",
        { class: `coordinates ${side}`, "aria-hidden": true },
        indexes.map((index) => h("span", {}, name(index))),
      );
    this.element = h(
      "div",
      { class: "board-frame" },
      coordinates("across", columnName),
      coordinates("down", (row) => row + 1),
      this.grid,
    );
    /** The one square that Tab stops at. */
    this.current = { row: layout.star[0], col: layout.star[1] };
    this.cell(this.current).tabIndex = 0;
  }

  /** @param {Square} square */
  cell({ row, col }) {
    return this.cells[row][col];
  }

  /** @param {EventTarget | null} target @returns {Square | null} */
  squareOf(target) {
    const cell = target instanceof Element && target.closest("[role=gridcell]");
    return cell instanceof HTMLElement
      ? { row: Number(cell.dataset.row), col: Number(cell.dataset.col) }
      : null;
  }

  /** @param {Square} square */
  focus({ row, col }) {
    this.cell(this.current).tabIndex = -1;
    this.current = { row, col };
    set(this.cell(this.current), { tabindex: 0 }).focus({ preventScroll: true });
  }

  /** The words across and down that a square is part of, each as its tiles. @param {Square} square */
  wordsAt({ row, col }) {
    /** @param {(string | null)[]} line @param {number} index */
    const run = (line, index) =>
      line.slice(line.lastIndexOf(null, index) + 1, [...line, null].indexOf(null, index));
    const down = this.#standing.map((line) => line[col]);
    const runs = /** @type {string[][]} */ ([run(this.#standing[row] ?? [], col), run(down, row)]);
    return runs.filter((tiles) => tiles.length > 1);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const [from, step] = [this.squareOf(event.target), STEPS[event.key]];
    if (!from || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const within = (/** @type {number} */ index) => Math.min(Math.max(index, 0), this.size - 1);
    this.focus({ row: within(from.row + step[0]), col: within(from.col + step[1]) });
    this.onstep(this.current);
  }

  /** @param {Picture} picture */
  draw({ squares, last = [], draft = [], better = [], points, cursor }) {
    this.#standing = squares.map((line) => [...line]);
    for (const placed of better) this.#standing[placed.row][placed.col] = tileOf(placed);
    const scored = [draft, better, last].find((play) => play.length);
    const badge = scored && typeof points === "number" ? { ...badgePlace(scored, squares), points } : null;
    for (let row = 0; row < this.size; row++) {
      for (let col = 0; col < this.size; col++) {
        const here = at({ row, col });
        const laid = draft.find(here) ?? better.find(here);
        const mark = draft.some(here) ? "draft" : laid ? "better" : last.some(here) ? "last" : null;
        const arrow = cursor && here(cursor) ? (cursor.down ? "down" : "across") : null;
        this.#paint(
          { row, col },
          laid ? tileOf(laid) : squares[row][col],
          mark,
          arrow,
          here(badge) ? badge : null,
        );
      }
    }
  }

  /**
   * @param {Square} square @param {string | null} tile @param {keyof typeof MARKS | null} mark
   * @param {"across" | "down" | null} arrow @param {{side: string, points: number} | null} badge
   */
  #paint(square, tile, mark, arrow, badge) {
    const cell = this.cell(square);
    const look = [tile, mark, arrow, badge?.side, badge?.points].join();
    if (this.#drawn.get(cell) === look) return;
    this.#drawn.set(cell, look);
    const premium = PREMIUMS[this.layout.rows[square.row][square.col]];
    const star = square.row === this.layout.star[0] && square.col === this.layout.star[1];
    const about = tile
      ? [this.tiles.label(tile), mark && MARKS[mark]]
      : [star && "star", premium?.name, !star && premium?.short, arrow && `typing ${arrow}`];
    set(cell, {
      class: classes("square", premium?.style, star && "star", arrow && !tile && "cursor"),
      "aria-label": [squareName(square), ...about].filter(Boolean).join(", "),
    });
    if (!tile) fill(cell, arrow ? icon(arrow) : star ? "★" : premium?.short);
    else
      fill(
        cell,
        this.tiles.draw(tile, mark ?? ""),
        badge && h("span", { class: `points ${badge.side}`, "data-points": badge.points }),
      );
  }
}
