/** The rack, and moving tiles between it and the board by tap, drag and keyboard. */

import { fill, h } from "../ui/dom.js";
import { onPageKey, within } from "../ui/input.js";
import { announce } from "../ui/notices.js";
import { squareName } from "./board.js";
import { chooseBlank } from "./choosers.js";
import { Draft } from "./draft.js";
import { drag } from "./drag.js";
import { BLANK } from "./tiles.js";
import { Typist } from "./typing.js";

/** @import { Board, Square } from "./board.js" */
/** @import { Piece } from "./draft.js" */

export class Composer {
  draft = new Draft();
  rack = h("div", { class: "rack", role: "group", "aria-label": "Your rack" });
  /** While false, the tiles stay where they are. */
  enabled = false;
  /** The place on the rack that Tab stops at. */
  #stop = 0;

  /**
   * @param {Board} board
   * @param {{changed: () => void, submit: () => void, complain: (text: string) => void}} owner
   * @param {AbortSignal} signal
   */
  constructor(board, owner, signal) {
    this.board = board;
    this.owner = owner;
    this.typist = new Typist(this.draft, board.tiles.letters);
    board.onstep = (square) =>
      this.edit(() => {
        this.draft.cursor = { ...square, down: Boolean(this.draft.cursor?.down) };
      });
    signal.addEventListener("abort", () => {
      this.enabled = false;
    });
    for (const area of [board.grid, this.rack]) {
      area.addEventListener("pointerdown", (event) => this.#press(event), { signal });
      area.addEventListener("click", (event) => this.#tap(event.target), { signal });
    }
    onPageKey((event) => this.#key(event), signal);
  }

  /** Changes the draft, if that is allowed now. @param {(draft: Draft) => void} change */
  edit(change) {
    if (!this.enabled) return;
    this.typist.interrupt();
    change(this.draft);
    this.owner.changed();
  }

  drawRack() {
    const { pieces, selected } = this.draft;
    const focused = this.rack.contains(document.activeElement);
    const held = pieces.flatMap(({ placed }, index) => (placed ? [] : [index]));
    const stop = held.find((index) => index >= this.#stop) ?? held.at(-1);
    const slots = pieces.map((piece, index) => {
      const control = { tabindex: index === stop ? 0 : -1, "aria-pressed": piece === selected };
      return h("div", { class: "slot" }, !piece.placed && this.board.tiles.draw(piece.tile, "", control));
    });
    // Redrawn only if it differs, so that an opponent's move does not interrupt a drag.
    slots.forEach((slot, index) => {
      const old = this.rack.children[index];
      if (!old) this.rack.append(slot);
      else if (!old.isEqualNode(slot)) fill(old, ...slot.children);
    });
    while (this.rack.children.length > slots.length) this.rack.lastElementChild?.remove();
    if (!focused) return;
    if (stop === undefined) this.board.focus(this.board.current);
    else this.rack.children[stop].querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} target @returns {number} -1 off the rack */
  #slotOf(target) {
    return [...this.rack.children].findIndex((slot) => target instanceof Node && slot.contains(target));
  }

  /** @param {Piece} piece @param {Square} square */
  async #lay(piece, square) {
    const asks = piece.tile === BLANK && !piece.placed && this.draft.isFree(square);
    const letter = asks ? await this.#chooseBlank() : (piece.placed?.letter ?? piece.tile);
    if (!letter) return;
    // Another player may have taken the square while the letter was being chosen.
    if (!this.draft.isFree(square)) return this.owner.complain(`${squareName(square)} is taken.`);
    this.edit((draft) => draft.lay(piece, square, letter));
    announce(`${letter} on ${squareName(square)}`);
  }

  async #chooseBlank() {
    this.draft.undecided = true;
    this.owner.changed();
    const letter = await chooseBlank(this.board.tiles);
    this.draft.undecided = false;
    this.owner.changed();
    return letter;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const tile = within(event.target, ".tile");
    const square = this.board.squareOf(event.target);
    const piece = square ? this.draft.pieceAt(square) : this.draft.pieces[this.#slotOf(event.target)];
    if (!this.enabled || event.button || !piece || !(tile instanceof HTMLElement)) return;
    drag(event, tile, (target) => {
      if (!this.draft.pieces.includes(piece)) return;
      const [onto, slot] = [this.board.squareOf(target), this.#slotOf(target)];
      this.edit((draft) => {
        draft.cursor = null;
        if (!onto) draft.reorder(piece, slot < 0 ? draft.pieces.indexOf(piece) : slot);
      });
      if (onto) this.#lay(piece, onto);
    });
  }

  /** @param {EventTarget | null} target */
  #tap(target) {
    const [square, slot] = [this.board.squareOf(target), this.#slotOf(target)];
    if (square) this.#tapSquare(square);
    else if (slot >= 0) this.#tapSlot(slot);
  }

  /** @param {Square} square */
  #tapSquare(square) {
    const { draft } = this;
    const piece = draft.pieceAt(square);
    this.board.focus(square);
    if (!this.enabled) return;
    if (draft.selected && draft.isFree(square)) {
      draft.cursor = null;
      this.#lay(draft.selected, square);
      return;
    }
    this.edit(() => {
      if (piece) piece.placed = null;
      if (piece ? draft.cursor : draft.isFree(square)) draft.aim(square);
      else draft.cursor = null;
    });
  }

  /** @param {number} slot */
  #tapSlot(slot) {
    const { cursor, pieces, selected } = this.draft;
    const piece = pieces[slot];
    this.#stop = slot;
    if (!this.enabled) return;
    if (!piece.placed && cursor && this.draft.isFree(cursor)) this.#lay(piece, cursor);
    else
      this.edit((draft) => {
        if (piece.placed) piece.placed = null;
        else draft.selected = piece === selected ? null : piece;
      });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target, key } = event;
    const [square, slot] = [this.board.squareOf(target), this.#slotOf(target)];
    if (!this.enabled) return;
    const onControl = within(target, "a, button, summary");
    if (/^\p{L}$/u.test(key) && !(event.altKey && /^[a-z]$/i.test(key)))
      this.#type(key.toUpperCase(), event.shiftKey, square);
    else if (key === "Backspace") this.#follow((draft) => draft.backspace());
    else if (key === "Escape") this.edit((draft) => draft.recall());
    else if (key === "Enter" && !onControl && this.draft.placed.length && !this.draft.selected)
      this.owner.submit();
    else if (square && (key === " " || key === "Enter")) this.#tapSquare(square);
    else if (slot >= 0 && (key === "ArrowLeft" || key === "ArrowRight"))
      this.#alongRack(slot, key === "ArrowLeft" ? -1 : 1, event.shiftKey);
    else return;
    event.preventDefault();
  }

  /** @param {string} key @param {boolean} blank @param {Square | null} focused */
  #type(key, blank, focused) {
    const { draft, board } = this;
    if (!draft.cursor) {
      const opening = draft.squares.flat().every((tile) => !tile) && !draft.placed.length;
      const start = focused ?? (opening && board.current);
      if (!start) return this.owner.complain("Click a square first, then type.");
      draft.aim(start);
    }
    const before = draft.placed.length;
    const found = this.typist.type(key, blank);
    this.owner.changed();
    this.#focusCursor();
    if (!found) this.owner.complain(blank ? "You have no blank. Type without Shift." : `You have no ${key}.`);
    else if (draft.placed.length > before) announce(key);
  }

  /** @param {(draft: Draft) => void} change */
  #follow(change) {
    this.edit(change);
    this.#focusCursor();
  }

  #focusCursor() {
    const { cursor } = this.draft;
    if (cursor && Math.max(cursor.row, cursor.col) < this.board.size) this.board.focus(cursor);
  }

  /** Moves the focus along the rack, or with `carry` the tile too. @param {number} slot @param {number} step @param {boolean} carry */
  #alongRack(slot, step, carry) {
    const { pieces } = this.draft;
    let next = slot + step;
    while (pieces[next]?.placed) next += step;
    if (!pieces[next]) return;
    this.#stop = next;
    this.edit((draft) => carry && draft.reorder(pieces[slot], next));
  }
}
