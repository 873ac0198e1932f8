/** Putting any tile on any square, by typing, tapping or dragging. */

import { at, squareName } from "../board/board.js";
import { chooseBlank } from "../board/choosers.js";
import { drag } from "../board/drag.js";
import { BLANK, letterOf } from "../board/tiles.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { repeatable } from "../ui/input.js";
import { announce } from "../ui/notices.js";
import { ring } from "./surface.js";

/** @import { Board, Square } from "../board/board.js" */
/** @import { Squares } from "./types" */

/** @param {Squares} squares @param {Square} square @param {string | null} tile */
const withTile = (squares, { row, col }, tile) => squares.with(row, squares[row].with(col, tile));

export class Editor {
  /** @type {Squares} */
  squares = [];
  enabled = false;
  #down = false;
  /** Whether the user has chosen a square, so that choosing it again turns the cursor. */
  #aimed = false;
  /** The square that the last key filled, while another key could make a longer tile of it. @type {Square | null} */
  #typed = null;

  /** @param {Board} board @param {() => void} changed @param {AbortSignal} signal */
  constructor(board, changed, signal) {
    this.board = board;
    this.changed = changed;
    const kinds = [...board.tiles.letters, ...(board.tiles.values.has(BLANK) ? [BLANK] : [])];
    this.choices = new Map(
      kinds.map((tile) => [
        tile,
        board.tiles.draw(tile, "", {
          onclick: () => this.#lay(tile, board.current),
          onpointerdown: (event) => this.#carry(event, tile, null),
        }),
      ]),
    );
    this.turn = button("", () => this.#turn());
    this.parts = [
      repeatable(
        h("div", { class: "palette", role: "group", "aria-label": "Tiles" }, [...this.choices.values()]),
      ),
      h(
        "div",
        { class: "moves" },
        this.turn,
        repeatable(button("Erase", () => this.#erase())),
        button("Clear board", () => this.#clear()),
      ),
    ];
    /** @type {Record<string, (event: any) => void>} */
    const listeners = {
      keydown: (event) => this.#key(event),
      focusin: () => queueMicrotask(() => this.draw()),
      pointerdown: (event) => this.#press(event),
    };
    for (const [type, listener] of Object.entries(listeners))
      board.grid.addEventListener(type, (event) => this.enabled && listener(event), { signal });
    // Before the board's other listeners move the focus to the square.
    board.grid.addEventListener("click", (event) => this.enabled && this.#tap(event), {
      signal,
      capture: true,
    });
  }

  draw() {
    const { board } = this;
    board.draw({ squares: this.squares, cursor: { ...board.current, down: this.#down } });
    ring(board, "cursor", [board.current]);
    this.turn.textContent = this.#down ? "Going down" : "Going across";
  }

  /** Fades the tiles of which none is left. @param {Record<string, number>} unseen */
  showSupply(unseen) {
    for (const [tile, choice] of this.choices) choice.classList.toggle("spent", !unseen[tile]);
  }

  /** @param {MouseEvent} event */
  #tap({ target }) {
    const square = this.board.squareOf(target);
    if (!square) return;
    if (this.#aimed && at(square)(this.board.current)) this.#down = !this.#down;
    this.#moveTo(square);
    this.draw();
  }

  /** @param {Square} square */
  #moveTo(square) {
    this.#aimed = true;
    this.#typed = null;
    this.board.focus(square);
  }

  #turn() {
    this.#down = !this.#down;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey) return;
    if (key === " ") this.#turn();
    else if (key === "Backspace") this.#erase();
    else if (key === "Delete") this.#put(this.board.current, null);
    else if (/^\p{L}$/u.test(key)) this.#type(this.board.tiles.capitals(key), event.shiftKey);
    else {
      if (key.startsWith("Arrow")) this.#moveTo(this.board.current);
      return;
    }
    event.preventDefault();
  }

  /** C and then H make CH, where that is a tile. @param {string} key @param {boolean} blank */
  #type(key, blank) {
    const { tiles } = this.board;
    const { letters } = tiles;
    const previous = this.#typed;
    const begun = previous && this.squares[previous.row][previous.col];
    const long = begun && letters.find((each) => each.replace("·", "") === letterOf(begun) + key);
    const letter = letters.find((each) => each === key) ?? letters.find((each) => each.startsWith(key));
    this.#typed = null;
    if (long) this.#put(previous, begun === begun.toUpperCase() ? long : tiles.blankFor(long));
    else if (letter) {
      const square = this.board.current;
      this.#lay(blank ? tiles.blankFor(letter) : letter, square);
      this.#typed = square;
    }
  }

  /** @param {string} tile @param {Square} square @param {Square | null} [from] where it lay */
  async #lay(tile, square, from) {
    const letter = tile === BLANK ? await chooseBlank(this.board.tiles) : tile;
    if (!letter) return;
    const laid = tile === BLANK ? this.board.tiles.blankFor(letter) : tile;
    const next = this.#along(square, 1);
    this.#moveTo(next ?? square);
    this.#change(withTile(from ? withTile(this.squares, from, null) : this.squares, square, laid));
    announce(`${letterOf(laid)} on ${squareName(square)}`);
  }

  /** Takes the tile under the cursor, or else steps back and takes that one. */
  #erase() {
    const here = this.board.current;
    const square = this.squares[here.row][here.col] ? here : (this.#along(here, -1) ?? here);
    this.#moveTo(square);
    this.#put(square, null);
  }

  #clear() {
    this.#change(this.squares.map((row) => row.map(() => null)));
  }

  /** @param {Square} square @param {number} steps */
  #along({ row, col }, steps) {
    const next = this.#down ? { row: row + steps, col } : { row, col: col + steps };
    return this.squares[next.row]?.[next.col] === undefined ? null : next;
  }

  /** @param {Square} square @param {string | null} tile */
  #put(square, tile) {
    this.#change(withTile(this.squares, square, tile));
  }

  /** @param {Squares} squares */
  #change(squares) {
    const changed = String(squares) !== String(this.squares);
    this.squares = squares;
    this.draw();
    if (changed) this.changed();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const square = this.board.squareOf(event.target);
    const tile = square && this.squares[square.row][square.col];
    if (tile) this.#carry(event, tile, square);
  }

  /** A tile that is dropped off the board leaves it. @param {PointerEvent} event @param {string} tile @param {Square | null} from */
  #carry(event, tile, from) {
    const element = event.target instanceof Element && event.target.closest(".tile");
    if (event.button || !(element instanceof HTMLElement)) return;
    drag(event, element, (target) => {
      const onto = this.board.squareOf(target);
      if (onto) this.#lay(tile, onto, from);
      else if (from) this.#put(from, null);
    });
  }
}
