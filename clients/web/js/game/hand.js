/** What a player has under the board: the rack, a note on the tiles laid, and the buttons that take a turn. */

import { reconnection } from "../api/follow.js";
import { explain, Problem } from "../api/http.js";
import { squareName } from "../board/board.js";
import { chooseExchange } from "../board/choosers.js";
import { Composer } from "../board/composer.js";
import { answers, ask, confirm, dismissDialogs } from "../ui/dialog.js";
import { classes, fill, h, set } from "../ui/dom.js";
import { button, checkbox, enable, iconButton, RECONNECTED } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { repeatable, shortcuts } from "../ui/input.js";
import { recall, remember } from "../ui/storage.js";
import { listed, plural } from "../ui/words.js";
import { candidateList, exchanged } from "./candidates.js";
import { CHALLENGES } from "./help.js";
import { fetchHints } from "./hints.js";
import { seatNames, sharesDevice } from "./names.js";
import { Previewer } from "./preview.js";

/** @import { Candidate } from "../api/types" */
/** @import { Board } from "../board/board.js" */
/** @import { Feed } from "./feed.js" */

const LAST_CHANCE = "A pass, or any turn that scores nothing, ends the game.";

/** @param {string} id of a game that is over */
export function forgetDrafts(id) {
  for (const seat of [0, 1, 2, 3]) remember(`draft.${id}.${seat}`, null);
}

export class Hand {
  /** The seat being played. */
  seat = -1;
  /** In pass-and-play, whether the rack waits for the device to change hands. */
  covered = false;
  #busy = false;
  #complaint = "";
  #note = h("p", { class: "note", role: "status" });
  hints = h("section", { class: "card", hidden: true });

  /** @param {Feed} feed @param {Board} board @param {() => void} redraw @param {AbortSignal} signal */
  constructor(feed, board, redraw, signal) {
    this.feed = feed;
    this.board = board;
    this.redraw = redraw;
    this.signal = signal;
    this.previewer = new Previewer(feed.path, redraw, signal);
    this.composer = new Composer(
      board,
      {
        changed: () => this.#complain(""),
        submit: () => this.#play(),
        complain: (text) => this.#complain(text),
      },
      signal,
    );
    this.draft = this.composer.draft;
    signal.addEventListener("abort", dismissDialogs); // once the game is over, there is nothing to pass or resign
    this.buttons = {
      shuffle: iconButton("shuffle", "Shuffle", () => this.composer.edit((draft) => draft.shuffle())),
      exchange: button("Exchange", () => this.#exchange()),
      pass: button("Pass", () => this.#pass()),
      challenge: button("Challenge", () => this.#challenge()),
      hint: button("Hint", () => this.#hint()),
      play: button("Play", () => this.#play(), "primary"),
      recall: iconButton("recall", "Recall tiles", () => this.composer.edit((draft) => draft.recall())),
      resign: button([icon("flag"), "Resign"], () => this.#resign(), "quiet"),
      callOff: button("Call off", () => this.#callOff(), "quiet"),
      uncover: button("", () => this.#uncover(), "primary large curtain"),
    };
    const { shuffle, exchange, pass, challenge, hint, play, recall: back, uncover } = this.buttons;
    this.rackRow = h("div", { class: "rack-row" }, shuffle, this.composer.rack, back);
    this.parts = [
      this.#note,
      this.rackRow,
      uncover,
      h("div", { class: "moves" }, exchange, pass, challenge, hint, play),
    ];
    shortcuts({ 1: repeatable(shuffle), 2: exchange, 3: pass, 4: challenge, 5: hint }, signal);
  }

  /** Updates from a new state of the game. */
  update() {
    const { game } = this.feed;
    const next =
      game.my_seats.find((seat) => seat >= (game.turn ?? 0) && !game.seats[seat].retired) ?? game.my_seats[0];
    if (next !== this.seat) {
      this.seat = next;
      this.covered = sharesDevice(game);
      this.draft.recall();
      this.draft.pieces = recall(this.#storageKey, []);
    }
    const lost = this.draft.update(game.seats[next].rack ?? [], game.board);
    const [squares, tiles] = [listed(lost.map(squareName)), lost.length > 1 ? "tiles are" : "tile is"];
    this.hints.hidden = true;
    // A player's own move covers squares too, and may draw the very tiles that it used.
    this.#complaint =
      lost.length && !this.#busy ? `A play has covered ${squares}, so your ${tiles} back on the rack.` : "";
  }

  get #storageKey() {
    return `draft.${this.feed.game.id}.${this.seat}`;
  }

  /** What the board should show of the move in hand. */
  get picture() {
    const { placed, cursor } = this.draft;
    return this.covered
      ? {}
      : { draft: placed, cursor, ...(placed.length && { points: this.previewer.preview?.score }) };
  }

  draw() {
    const { game } = this.feed;
    const { buttons, composer, covered } = this;
    const placed = covered ? [] : this.draft.placed;
    const may = (/** @type {string} */ action) => game.actions.includes(action) && !this.#busy;
    remember(this.#storageKey, this.draft.pieces);
    this.previewer.ask(this.draft.undecided ? [] : placed, this.seat, game.version);
    composer.enabled = !covered && !this.#busy;
    if (covered) fill(composer.rack);
    else composer.drawRack();

    this.rackRow.hidden = covered;
    set(buttons.uncover, { hidden: !covered }).textContent = `Show ${seatNames(game)[this.seat]}’s tiles`;
    enable(buttons.recall, placed.length > 0);
    enable(buttons.play, may("move") && placed.length > 0);
    enable(buttons.exchange, may("exchange") && !covered);
    enable(buttons.pass, may("pass") && !covered).textContent = this.#goingOut ? "Accept" : "Pass";
    set(enable(buttons.challenge, may("challenge")), { hidden: game.rules.challenge === "void" });
    set(enable(buttons.hint, may("move") && !covered), { hidden: !game.assistance });
    set(buttons.resign, { hidden: !game.actions.includes("resign") });
    set(buttons.callOff, { hidden: !game.can_call_off });

    const { preview, objection } = this.previewer;
    const fresh =
      game.seats.every(({ score }) => !score) ||
      !this.feed.events.some(({ type, seat }) => type === "move" && seat === this.seat);
    const advice = covered
      ? "Pass the device on."
      : this.#lastChance
        ? LAST_CHANCE
        : fresh && !placed.length
          ? "Drag tiles, or pick a square and tap or type."
          : "";
    // Under the void rule, a play that has a score is good.
    const remark = game.rules.challenge !== "void" && this.board.tiles.remarkOnPairs(placed, game.board);
    const score = preview && `${preview.words.join(", ")} for ${plural(preview.score, "point")}`;
    const text =
      this.#complaint || (score && (remark ? `${score}. ${remark}` : score)) || objection || advice;
    this.#note.className = classes("note", this.#complaint ? "refused" : preview && "scored");
    if (this.#note.textContent !== text) this.#note.textContent = text;
  }

  /** Whether a play has gone out, and can only be accepted or challenged. */
  get #goingOut() {
    const { last_move, seats } = this.feed.game;
    return Boolean(last_move && !seats[last_move.seat].tile_count && !seats[last_move.seat].retired);
  }

  get #lastChance() {
    const { pass_ends_game, actions } = this.feed.game;
    return pass_ends_game && actions.includes("move");
  }

  /** @param {string} text */
  #complain(text) {
    this.#complaint = text;
    this.redraw();
  }

  #uncover() {
    this.covered = false;
    this.redraw();
    this.board.focus(this.board.current);
  }

  /** Ignores calls while one is running. A refusal is shown, and the tiles stay where they are. @param {() => Promise<void>} work */
  async #attempt(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#complain("");
    try {
      await work();
    } catch (error) {
      const text = explain(error);
      this.#complaint = text;
      if (error instanceof Problem && error.outage)
        reconnection().then(() => this.#complaint === text && this.#complain(RECONNECTED));
    } finally {
      this.#busy = false;
      if (!this.signal.aborted) this.redraw();
    }
  }

  /** @param {string} kind @param {object} [body] @param {number} [version] as it was when the player decided */
  #act(kind, body = {}, version = this.feed.game.version) {
    return this.#attempt(async () => {
      const { seat, draft } = this;
      await this.feed.act(kind, { seat, ...body }, version);
      // The computer may already have challenged the play off again, and left its squares free.
      if (kind !== "challenges" && seat === this.seat) draft.recall();
      else if (seat !== this.seat) remember(`draft.${this.feed.game.id}.${seat}`, null);
    });
  }

  #play() {
    return this.#act("moves", { tiles: this.draft.placed });
  }

  /** @param {string[]} [suggested] */
  async #exchange(suggested) {
    const rack = this.draft.pieces.map(({ tile }) => tile);
    const { version } = this.feed.game;
    const tiles = await chooseExchange(this.board.tiles, rack, this.feed.game.bag, suggested);
    if (tiles) await this.#act("exchanges", { tiles }, version);
  }

  async #pass() {
    const { version } = this.feed.game;
    const outcome = this.#lastChance ? "This pass ends the game." : "You keep your tiles and score nothing.";
    if (this.#goingOut || (await confirm("Pass your turn?", outcome, "Pass"))) {
      await this.#act("passes", {}, version);
    }
  }

  async #challenge() {
    const { version, last_move, rules } = this.feed.game;
    const formed = [...new Set(last_move?.words)];
    const boxes = formed.map((word) => checkbox(word, true));
    const ticked = () => formed.filter((_, index) => boxes[index].input.checked);
    const words = await ask(
      formed.length > 1 ? "Challenge these words?" : `Challenge ${formed[0]}?`,
      (answer) => [
        formed.length > 1 &&
          h(
            "div",
            {},
            boxes.map(({ element }) => element),
          ),
        h("p", {}, CHALLENGES[rules.challenge]),
        answers(
          "Challenge",
          () => ticked().length && answer(ticked()),
          () => answer(null),
        ),
      ],
    );
    if (words) await this.#act("challenges", { words }, version);
  }

  async #resign() {
    const who = sharesDevice(this.feed.game) ? seatNames(this.feed.game)[this.seat] : "You";
    if (
      await confirm("Resign this game?", `${who} will be out of the game. This cannot be undone.`, "Resign")
    ) {
      await this.#act("resignations");
    }
  }

  async #callOff() {
    if (await confirm("Call this game off?", "It ends with no winner, and no rating changes.", "Call off"))
      await this.#act("cancellations");
  }

  #hint() {
    return this.#attempt(async () => {
      const { game } = this.feed;
      const candidates = await fetchHints(game, this.seat, this.signal);
      if (game !== this.feed.game) return;
      const list = candidateList(candidates, game.board, (candidate) => this.#take(candidate));
      fill(set(this.hints, { hidden: false }), h("h2", {}, "Hints"), list);
      const [best] = candidates;
      if (best.move.startsWith("-"))
        this.#complaint =
          best.move === "-"
            ? "The computer would pass."
            : `The computer would exchange ${best.move.slice(1)}.`;
      else this.draft.layAll(best.tiles);
      set(list.children[1], { "aria-pressed": true });
    });
  }

  /** @param {Candidate} candidate */
  #take(candidate) {
    if (candidate.move === "-") this.#pass();
    else if (candidate.move.startsWith("-")) this.#exchange(exchanged(candidate));
    else this.composer.edit((draft) => draft.layAll(candidate.tiles));
  }
}
