/** The rack under a board that belongs to no game. The service scores each play and makes each move. */

import { explain, request } from "../api/http.js";
import { chooseExchange } from "../board/choosers.js";
import { Composer } from "../board/composer.js";
import { spell } from "../board/tiles.js";
import { classes, h } from "../ui/dom.js";
import { button, enable, iconButton } from "../ui/forms.js";
import { repeatable } from "../ui/input.js";
import { describeScore } from "./surface.js";

/** @import { Placed } from "../api/types" */
/** @import { Board } from "../board/board.js" */
/** @import { Position, ScoredMove } from "./types" */
/** @typedef {Pick<Position, "cgp" | "board" | "racks" | "bag" | "rules">} ToMove */
/** @typedef {{move: string} | {tiles: Placed[]}} Wanted */

// Long enough to skip the letters of a word that is typed quickly.
const SETTLE = 60;

export class Mover {
  /** The play that lies on the board, once the service has scored it. @type {ScoredMove | null} */
  preview = null;
  /** Shown while there is nothing else to say. */
  advice = "";
  note = h("p", { class: "note", role: "status" });
  #objection = "";
  #complaint = "";
  #question = "";
  #busy = false;

  /**
   * @param {Board} board @param {ToMove} position
   * @param {{redraw: () => void, submit: (move: Wanted) => Promise<unknown>}} owner @param {AbortSignal} signal
   */
  constructor(board, position, owner, signal) {
    this.board = board;
    this.position = position;
    this.owner = owner;
    this.signal = signal;
    const play = () => this.attempt(() => owner.submit({ tiles: this.draft.placed }));
    const complain = (/** @type {string} */ text) => this.#complain(text);
    this.composer = new Composer(board, { changed: () => complain(""), submit: play, complain }, signal);
    this.draft = this.composer.draft;
    this.buttons = {
      recall: iconButton("recall", "Recall tiles", () => this.composer.edit((draft) => draft.recall())),
      exchange: button("Exchange", () => this.#exchange()),
      pass: button("Pass", () => this.attempt(() => owner.submit({ move: "-" }))),
      play: button("Play", play, "primary"),
    };
    const shuffle = repeatable(
      iconButton("shuffle", "Shuffle", () => this.composer.edit((draft) => draft.shuffle())),
    );
    this.rackRow = h("div", { class: "rack-row" }, shuffle, this.composer.rack, this.buttons.recall);
    this.show(position);
  }

  /** @param {ToMove} position */
  show(position) {
    this.position = position;
    this.#complaint = "";
    this.draft.recall();
    this.draft.pieces = [];
    this.draft.update(position.racks[0], position.board);
  }

  /** What the board should show of the move in hand. */
  get picture() {
    const { placed, cursor } = this.draft;
    return { draft: placed, cursor, ...(placed.length && { points: this.preview?.score }) };
  }

  /** @param {boolean} enabled whether a move may be made now */
  draw(enabled) {
    const { buttons, position } = this;
    const { placed } = this.draft;
    const may = enabled && !this.#busy;
    this.#ask(this.draft.undecided ? [] : placed);
    this.composer.enabled = may;
    this.composer.drawRack();
    enable(buttons.recall, placed.length > 0);
    enable(buttons.play, may && placed.length > 0);
    enable(buttons.pass, may);
    enable(
      buttons.exchange,
      may && position.bag >= position.rules.exchange_minimum && position.racks[0].length > 0,
    );
    const { preview } = this;
    const remark = preview?.phonies.length && this.board.tiles.remarkOnPairs(placed, position.board);
    const scored = preview && [describeScore(preview), remark].filter(Boolean).join(". ");
    const text = this.#complaint || scored || this.#objection || this.advice;
    this.note.className = classes("note", this.#complaint ? "refused" : preview && "scored");
    if (this.note.textContent !== text) this.note.textContent = text;
  }

  /** Does one thing at a time, and says under the board why it was refused. @param {() => Promise<unknown>} work */
  async attempt(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#complain("");
    try {
      await work();
    } catch (error) {
      this.#complaint = explain(error);
    } finally {
      this.#busy = false;
      if (!this.signal.aborted) this.owner.redraw();
    }
  }

  /** @param {string} text */
  #complain(text) {
    this.#complaint = text;
    this.owner.redraw();
  }

  async #exchange() {
    const tiles = await chooseExchange(this.board.tiles, this.position.racks[0], this.position.bag);
    if (tiles) await this.attempt(() => this.owner.submit({ move: `-${spell(tiles)}` }));
  }

  /** @param {Placed[]} tiles */
  #ask(tiles) {
    const body = { position: this.position.cgp, tiles };
    const question = JSON.stringify(body);
    if (question === this.#question) return;
    this.#question = question;
    this.preview = null;
    this.#objection = "";
    const stands = () => question === this.#question && !this.signal.aborted;
    const ask = async () => {
      const answer = await request("POST", "/positions", { body }).catch(explain);
      if (!stands()) return;
      if (typeof answer === "string") this.#objection = answer;
      else this.preview = answer.last_move;
      this.owner.redraw();
    };
    if (tiles.length) setTimeout(() => stands() && ask(), SETTLE);
  }
}
