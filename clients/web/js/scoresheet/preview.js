/** The board as a scoresheet's turn began, with the move that is being typed laid on it. */

import { follow } from "../api/follow.js";
import { explain } from "../api/http.js";
import { startOf } from "../study/notation.js";
import { describeScore, withTiles } from "../study/surface.js";
import { classes, fill, h, set } from "../ui/dom.js";
import { score } from "./sheet.js";

/** @import { Board } from "../board/board.js" */
/** @import { ScoredTurn, SheetTurn } from "../study/types" */
/** @import { Sheet } from "./sheet.js" */

const SETTLE = 150;

export class Preview {
  note = h("p", { class: "note", role: "status" });
  #question = "";
  /** The move as the service scored it, or why it would not. @type {ScoredTurn | string} */
  #answer = "";
  #redraw = () => {};

  /** @param {Sheet} sheet @param {Board} board @param {AbortSignal} signal */
  constructor(sheet, board, signal) {
    this.sheet = sheet;
    this.board = board;
    this.signal = signal;
  }

  /** @param {number} index @param {SheetTurn | null} turn null once the game is over */
  draw(index, turn) {
    const { entered, known, scored } = this.sheet;
    const typed = turn && /^-|\s\S\S/.test(turn.move) ? turn : null;
    this.#redraw = () => this.draw(index, turn);
    this.#ask(typed && { ...entered, turns: [...entered.turns.slice(0, index), typed] });
    const earlier = known.slice(0, index).filter((_, each) => entered.turns[each].challenge !== "upheld");
    const squares = withTiles(
      scored.board.map((row) => row.map(() => null)),
      earlier.flatMap(({ tiles }) => tiles),
    );
    const answer = this.#answer;
    const [made, objection] = typeof answer === "string" ? [null, answer] : [answer, answer.problem];
    this.board.draw(
      made?.tiles.length
        ? { squares, draft: made.tiles, points: made.score }
        : { squares, last: earlier.at(-1)?.tiles, cursor: turn && startOf(turn.move) },
    );
    const advice = turn && !typed ? "Type the move, or pick its first square. Pick it again to go down." : "";
    const text = objection || (made ? describeScore(made) : advice);
    set(this.note, { class: classes("note", made && !objection && "scored") });
    if (this.note.textContent !== text) fill(this.note, text);
  }

  /** The last answer stays on show while the next is awaited. @param {import("../study/types").Entered | null} entered */
  #ask(entered) {
    const question = JSON.stringify(entered);
    if (question === this.#question) return;
    const earlier = (/** @type {string} */ asked) => JSON.parse(asked || "null")?.turns.length;
    if (earlier(question) !== earlier(this.#question)) this.#answer = "";
    this.#question = question;
    const stands = () => question === this.#question && !this.signal.aborted;
    /** @param {ScoredTurn | string} answer */
    const take = (answer) => {
      if (!stands()) return;
      this.#answer = answer;
      this.#redraw();
    };
    const ask = async () => {
      if (entered && stands()) take((await score(entered)).turns[entered.turns.length - 1]);
      return false;
    };
    if (entered) setTimeout(() => follow(ask, this.signal).catch((error) => take(explain(error))), SETTLE);
  }
}
