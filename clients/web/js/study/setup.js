/** Setting a position up. After each change the service says what, if anything, makes it impossible. */

import { follow } from "../api/follow.js";
import { explain, request } from "../api/http.js";
import { spell } from "../board/tiles.js";
import { card, fill, h, set } from "../ui/dom.js";
import { button, checkbox, field, select } from "../ui/forms.js";
import { plural } from "../ui/words.js";
import { Editor } from "./editor.js";
import { named, ringFlaws, TILE_TEXT } from "./surface.js";

/** @import { Board } from "../board/board.js" */
/** @import { Catalogue, Edits, Position, Squares } from "./types" */
/**
 * @typedef {object} Owner
 * @property {(run?: string) => void} editing called as an edit is made, while `edits` is still as it was
 * @property {(position: Position, turned: number) => void} deliver
 */

const SETTLE = 120;

/** The tiles in the middle of a board of this size. @param {Squares} squares @param {number} size */
function resized(squares, size) {
  const shift = Math.trunc((squares.length - size) / 2);
  const indexes = [...Array(size).keys()];
  return indexes.map((row) => indexes.map((col) => squares[row + shift]?.[col + shift] ?? null));
}

/** @param {Squares} squares */
const cgpBoard = (squares) =>
  squares
    .map((row) => spell(row.map((tile) => tile ?? ".")).replace(/\.+/g, (gap) => String(gap.length)))
    .join("/");

export class Setup {
  element = h("div", { class: "stack" });
  #note = h("p", { class: "note", role: "status" });
  #flaws = h("ul", { class: "flaws" });
  #refusal = h("p", { class: "problem", role: "alert" });
  /** @type {Edits | null} */
  edits = null;
  /** The position that the form stands for. @type {Position | null} */
  #shown = null;
  /** @type {{rack: HTMLInputElement, score: HTMLInputElement, problem: HTMLElement}[]} */
  #seats = [];
  /** Reads the form as a request. @type {() => object} */
  #request = () => ({});
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  #controls = [];
  #turned = 0;
  #lastMove = "";
  #changes = 0;

  /** @param {Board} board @param {Catalogue} catalogue @param {Owner} owner @param {AbortSignal} signal */
  constructor(board, catalogue, owner, signal) {
    this.board = board;
    this.catalogue = catalogue;
    this.owner = owner;
    this.signal = signal;
    const edited = () => {
      this.#lastMove = "";
      this.#edited();
    };
    this.editor = new Editor(board, edited, signal);
    this.parts = [this.#note, ...this.editor.parts];
  }

  /** @param {Position} position */
  show(position) {
    if (position !== this.#shown) this.#build(position);
  }

  /** Puts the board and the form back as they once were. @param {Position} position @param {Edits | null} edits */
  restore(position, edits) {
    this.#build(position);
    if (!edits) return;
    [this.editor.squares, this.#lastMove, this.#turned] = [edits.squares, edits.lastMove, edits.turned];
    for (const [index, control] of this.#controls.entries())
      Object.assign(control, { [control.type === "checkbox" ? "checked" : "value"]: edits.values[index] });
    this.#check();
  }

  /** @param {Position} position */
  draw(position) {
    const { problems, phonies } = position;
    const onBoard = problems.filter(({ squares, racks }) => squares.length || !racks.length);
    this.editor.draw();
    this.editor.showSupply(position.unseen);
    ringFlaws(this.board, position);
    this.#note.className = onBoard.length ? "note refused" : "note";
    this.#note.textContent =
      onBoard[0]?.message ??
      (position.board.flat().some(Boolean)
        ? (phonies[0]?.message ?? `${plural(position.bag, "tile")} in the bag.`)
        : "Pick a square, then type, tap or drag tiles.");
    const rest = [...onBoard, ...phonies].slice(1);
    fill(
      this.#flaws,
      rest.map(({ message }) => h("li", {}, message)),
    ).hidden = !rest.length;
    for (const [seat, { rack, problem }] of this.#seats.entries()) {
      const messages = problems.filter(({ racks }) => racks.includes(seat)).map(({ message }) => message);
      problem.textContent = messages.join(" ");
      set(rack, { "aria-invalid": messages.length > 0 });
    }
  }

  /** @param {Position} position */
  #build(position) {
    const { lexicons, presets, layouts } = this.catalogue;
    this.#shown = position;
    this.#changes++;
    this.#lastMove = / lm [^;]*;/.exec(position.cgp)?.[0] ?? "";
    [this.edits, this.#turned] = [null, 0];
    this.#refusal.textContent = "";
    this.editor.squares = position.board;
    this.#seats = position.racks.map((rack, seat) => ({
      rack: h("input", {
        ...TILE_TEXT,
        class: "tiles",
        value: spell(rack),
        maxlength: 42,
        placeholder: "Not known",
      }),
      score: h("input", { type: "number", value: position.scores[seat], min: -9999, max: 9999 }),
      problem: h("p", { class: "problem", role: "alert" }),
    }));
    const scoreless = h("input", { type: "number", value: position.scoreless, min: 0, max: 400 });
    const lexicon = select(named([...lexicons.map(({ name }) => name), position.lexicon]), position.lexicon);
    const boards = [...layouts, position.layout];
    const layout = select(named(boards.map(({ name }) => name)), position.layout.name);
    const preset = select(named(presets.map((rules) => rules.preset)), position.rules.preset);
    const seen = checkbox("The engine may see the opponent’s tiles", !/ oru;/.test(position.cgp));

    this.#request = () => {
      const size = boards.find(({ name }) => name === layout.value)?.rows.length ?? this.board.size;
      const racks = this.#seats.map(({ rack }) => rack.value.replace(/[\s/;]/g, "")).join("/");
      const scores = this.#seats.map(({ score }) => Math.trunc(Number(score.value))).join("/");
      const fields = [cgpBoard(resized(this.editor.squares, size)), racks, scores, Number(scoreless.value)];
      const opcodes = (size === this.board.size ? this.#lastMove : "") + (seen.input.checked ? "" : " oru;");
      const rules = preset.value === position.rules.preset ? position.rules : { preset: preset.value };
      return { position: fields.join(" ") + opcodes, lexicon: lexicon.value, layout: layout.value, rules };
    };
    const swap = () => {
      const values = this.#seats.map(({ rack, score }) => [rack.value, score.value]);
      for (const [seat, { rack, score }] of this.#seats.entries())
        [rack.value, score.value] = values[(seat + 1) % values.length];
      this.#lastMove = "";
      this.#turned++;
      this.#edited();
    };
    const seats = this.#seats.map(({ rack, score, problem }, seat) => {
      const who = seat ? `Opponent${this.#seats.length > 2 ? ` ${seat}` : ""}’s` : "Mover’s";
      return h("div", { class: "pair" }, field(`${who} rack`, rack), field(`${who} score`, score), problem);
    });
    const form = card(
      "Position",
      seats,
      this.#refusal,
      h("p", { class: "soft" }, "A blank is ? on a rack. On the board, type it with Shift."),
      h("div", { class: "row" }, button("Change who moves", swap)),
      seen.element,
      h(
        "div",
        { class: "pair even" },
        field("Dictionary", lexicon),
        field("Rules", preset),
        field("Board", layout),
        field("Scoreless turns", scoreless),
      ),
    );
    this.#controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]);
    for (const control of this.#controls) control.addEventListener("input", () => this.#edited(control.id));
    fill(this.element, this.#flaws, form);
  }

  /** @param {string} [run] */
  #edited(run) {
    this.owner.editing(run);
    this.#check();
  }

  #check() {
    const values = this.#controls.map((each) =>
      each.type === "checkbox" ? each.matches(":checked") : each.value,
    );
    this.edits = { squares: this.editor.squares, values, lastMove: this.#lastMove, turned: this.#turned };
    const change = ++this.#changes;
    const stands = () => change === this.#changes && !this.signal.aborted;
    // It is sent again through an outage, so that the position catches up with the form.
    const check = async () => {
      const answer = stands() && (await request("POST", "/positions", { body: this.#request() }));
      if (!stands()) return false;
      this.#refusal.textContent = "";
      const turned = this.#turned;
      [this.#shown, this.edits, this.#turned] = [answer, null, 0];
      this.owner.deliver(answer, turned);
      return false;
    };
    /** @param {unknown} error */
    const refused = (error) => stands() && fill(this.#refusal, explain(error));
    setTimeout(() => follow(check, this.signal).catch(refused), SETTLE);
  }
}
