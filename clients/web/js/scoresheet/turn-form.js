/** The form in which a scoresheet's turn is added, corrected, inserted or deleted. */

import { at } from "../board/board.js";
import { startedAt, startOf, typedMove } from "../study/notation.js";
import { TILE_TEXT } from "../study/surface.js";
import { h } from "../ui/dom.js";
import { attempts, button, checkbox, customForm, field, select } from "../ui/forms.js";
import { announce } from "../ui/notices.js";
import { onChangeElsewhere, recall, remember, thisTab } from "../ui/storage.js";
import {
  isGap,
  movesPlay,
  same,
  swappedWithNext,
  withoutTurn,
  withPlaysMoved,
  withTurnBefore,
} from "./turns.js";

/** @import { Board, Square } from "../board/board.js" */
/** @import { SheetTurn } from "../study/types" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {{index: number, was: SheetTurn, inserting?: boolean}} Picked a turn of the sheet, as it was when picked */
/** @typedef {{picked: Picked, turn: SheetTurn}} Correction */

const BLANK = { move: "" };
const CHALLENGES = [
  { value: "", label: "None" },
  { value: "upheld", label: "It came off" },
  { value: "failed", label: "It stood" },
];

/** The next turn, as far as it has been typed in any tab. */
const unfinished = () => recall("scoresheet.turn", BLANK);

export class TurnForm {
  /** Null while the form is for the next turn. @type {Picked | null} */
  #picked = null;
  /** The fields as they were filled, which tells whether anything has been typed since. @type {SheetTurn} */
  #untouched = BLANK;
  #title = h("h2");
  #about = h("p", { class: "soft" });
  #fields = {
    rack: h("input", { ...TILE_TEXT, class: "tiles", maxlength: 40, placeholder: "If known" }),
    move: h("input", {
      ...TILE_TEXT,
      required: true,
      pattern: ".*\\S.*",
      maxlength: 60,
      placeholder: "8H WORD",
      autofocus: true,
    }),
    score: h("input", { type: "number", min: 0, max: 9999 }),
    challenge: select(CHALLENGES),
  };
  #together = checkbox("Move the later plays with it");
  #submit = h("button", { class: "button primary" });
  #saving = attempts();
  #buttons = {
    cancel: button("Cancel", () => this.pick(null)),
    insert: button("Insert before", () => this.pick(this.index, true)),
    swap: button("Swap with next", () => this.#store(swappedWithNext(this.#turns, this.index))),
    close: button("Close the gap", () => this.#store(this.#turns.toSpliced(this.index, 1)), "danger"),
    remove: button("Delete turn", () => this.#store(withoutTurn(this.#turns, this.index)), "danger"),
  };

  /** @param {Sheet} sheet @param {Board} board @param {() => void} redraw @param {AbortSignal} signal */
  constructor(sheet, board, redraw, signal) {
    this.sheet = sheet;
    this.board = board;
    this.redraw = redraw;
    const { rack, move, score, challenge } = this.#fields;
    const { cancel, ...others } = this.#buttons;
    const oninput = () => {
      this.#saving.problem.textContent = "";
      this.#keep();
      redraw();
    };
    this.element = customForm(
      this.#saving,
      async () => this.#save(),
      { class: "card", oninput },
      this.#title,
      h(
        "div",
        { class: "pair even" },
        field("Rack", rack),
        field("Move", move),
        field("Score as written", score),
        field("Challenge", challenge),
      ),
      this.#together.element,
      this.#saving.problem,
      h("div", { class: "row" }, this.#submit, cancel),
      h("div", { class: "row" }, Object.values(others)),
      this.#about,
    );
    const correction = thisTab.recall("scoresheet.correction", /** @type {Correction | null} */ (null));
    this.#picked = correction?.picked ?? null;
    this.#write(correction?.turn ?? unfinished());
    const mirror = () => {
      if (!this.#picked) this.#write(unfinished());
      redraw();
    };
    onChangeElsewhere("scoresheet.turn", mirror, signal);
  }

  get #turns() {
    return this.sheet.entered.turns;
  }

  /** The place on the sheet that the form is for. */
  get index() {
    return this.#picked?.index ?? this.#turns.length;
  }

  /** @returns {SheetTurn} */
  get turn() {
    const { rack, move, score, challenge } = this.#fields;
    return {
      move: typedMove(move.value, this.board.tiles),
      rack: rack.value.replaceAll(" ", "") || undefined,
      score: score.value ? Number(score.value) : undefined,
      challenge: challenge.value || undefined,
    };
  }

  /** @param {number | null} index null for the next turn @param {boolean} [inserting] a new turn before that one */
  pick(index, inserting = false) {
    const was = index === null ? undefined : this.#turns[index];
    this.#picked = was && index !== null ? { index, was, inserting } : null;
    this.#write(!was ? unfinished() : inserting || isGap(was) ? BLANK : was);
    this.#keep();
    this.redraw();
    this.#fields.move.focus({ preventScroll: !was });
  }

  /** Forgets what has been typed. */
  clear() {
    remember("scoresheet.turn", null);
    this.pick(null);
  }

  /** Starts the move on a square, or turns it if it starts there already. @param {Square} square */
  aim(square) {
    const { move } = this.#fields;
    const start = startOf(move.value);
    // A word that has been typed is being moved, so it keeps its direction.
    const down = at(square)(start) ? !start?.down : Boolean(start?.down) && /\s\S/.test(move.value);
    move.value = startedAt(move.value, { ...square, down });
    move.focus({ preventScroll: true });
    move.dispatchEvent(new Event("input", { bubbles: true }));
  }

  draw() {
    this.#followPicked();
    const { players, turns } = this.sheet.entered;
    const { index } = this;
    const { was, inserting } = this.#picked ?? {};
    const [existing, gap] = [Boolean(was && !inserting), !inserting && isGap(was)];
    const { cancel, insert, swap, close, remove } = this.#buttons;
    this.element.hidden = !was && this.sheet.current && this.sheet.scored.over;
    this.#title.textContent = `${inserting ? "New turn" : "Turn"} ${index + 1}: ${players[index % 2]}`;
    this.#submit.textContent = inserting ? "Insert turn" : was ? "Save turn" : "Add turn";
    this.#together.element.hidden = !existing || !movesPlay(turns, index, this.turn);
    cancel.hidden = !was;
    insert.hidden = remove.hidden = !existing || gap;
    swap.hidden = insert.hidden || index + 1 === turns.length;
    close.hidden = !gap;
    this.#about.hidden = existing && !gap;
    this.#about.textContent = gap
      ? "This turn is missing. Enter it, or close the gap if the later turns are under the wrong players."
      : "8H WORD runs across and H8 WORD down; a blank is lower case. Type -QV or -2 for an exchange, and - for a pass. For a turn lost to a challenge, mark the play “It stood”, then pass.";
  }

  /** Undo, or another tab, may have moved or changed the turn that is picked. What has been typed stays. */
  #followPicked() {
    const [picked, turns] = [this.#picked, this.#turns];
    if (!picked || same(turns[picked.index], picked.was)) return;
    const places = [...turns.keys()].filter((index) => same(turns[index], picked.was));
    if (places.length === 1) picked.index = places[0];
    else if (same(this.turn, this.#untouched)) {
      this.#picked = null;
      this.#write(unfinished());
    } else {
      this.#picked = picked.index < turns.length ? { ...picked, was: turns[picked.index] } : null;
      this.#saving.problem.textContent = "The sheet changed while you were typing. Check the turn’s number.";
    }
    this.#keep();
  }

  #save() {
    const { turn, index } = this;
    const { rack, move } = this.#fields;
    if (!this.#picked) {
      this.sheet.change({ turns: [...this.#turns, turn] });
      announce(`Turn ${index + 1} added.`);
      this.clear();
      (turn.rack ? rack : move).focus({ preventScroll: true });
    } else if (this.#picked.inserting) {
      this.#store(withTurnBefore(this.#turns, index, turn));
      this.pick(index + 1);
    } else if (this.#together.input.checked && !this.#together.element.hidden)
      this.#store(withPlaysMoved(this.#turns, index, turn, this.board.size));
    else this.#store(this.#turns.with(index, turn));
  }

  /** Changes the sheet, and goes back to the next turn. @param {SheetTurn[]} turns */
  #store(turns) {
    this.#untouched = this.turn; // nothing that was typed is left over
    this.sheet.change({ turns });
    announce("The sheet is changed.");
    this.pick(null);
  }

  /** @param {SheetTurn} turn */
  #write(turn) {
    for (const [name, control] of Object.entries(this.#fields))
      control.value = String(turn[/** @type {keyof SheetTurn} */ (name)] ?? "");
    this.#untouched = this.turn;
    this.#together.input.checked = false;
    this.#saving.problem.textContent = "";
  }

  #keep() {
    const turn = { ...this.turn, move: this.#fields.move.value };
    thisTab.remember("scoresheet.correction", this.#picked && { picked: this.#picked, turn });
    if (!this.#picked) remember("scoresheet.turn", turn);
  }
}
