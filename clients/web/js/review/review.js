/** The review of a finished game: each turn beside the engine's best. */

import { follow } from "../api/follow.js";
import { get, Problem, post } from "../api/http.js";
import { identity } from "../api/identity.js";
import { candidateList } from "../game/candidates.js";
import { ownSeat, seatNames } from "../game/names.js";
import { tag } from "../lobby/game-list.js";
import { withName } from "../lobby/sign-up.js";
import { table } from "../tournaments/table.js";
import { fill, h } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { announce } from "../ui/notices.js";
import { thisTab } from "../ui/storage.js";
import { listed, plural } from "../ui/words.js";
import { createChart, finePercent } from "./chart.js";
import { hidesTiles, isMistake, verdict } from "./verdicts.js";

/** @import { Game, Review, ReviewedTurn } from "../api/types" */
/** @import { Replay } from "./replay.js" */

const SHOWN = 3;
export const REVIEW_LEVELS = [
  { value: "strong", label: "Quick", about: "Strong judges each turn in points, at once." },
  {
    value: "expert",
    label: "Deep",
    about: "Expert judges by the chance of winning, in about a second a turn.",
  },
];

/**
 * @param {Game} game @param {string} level @param {(review: Review) => void} progress @param {AbortSignal} signal
 * @returns {Promise<Review | null>} null if the player thought better of it
 */
export async function fetchReview(game, level, progress, signal) {
  const path = `/games/${game.id}/review`;
  // Anyone may read a review, but it takes a player to ask for one.
  /** @type {Review} */
  let review = identity()
    ? await post(path, { level })
    : await get(path, { level }, signal).catch(() => withName("Review", () => post(path, { level })));
  if (!review) return null;
  await follow(async (wait) => {
    if (review.status === "failed") throw new Problem("The computer could not review this game.");
    if (review.status === "done") return false;
    progress(review);
    review = await get(path, { level, after: review.done, wait }, signal);
    return true;
  }, signal);
  return signal.aborted ? null : review;
}

export class ReviewPanel {
  #detail = h("div", { class: "findings" });
  #retrying = new AbortController();
  #attempts = attempts();

  /** @param {Review} review @param {Replay} replay */
  constructor(review, replay) {
    const { game } = replay.feed;
    const seat = ownSeat(game) ?? 0;
    this.review = review;
    this.replay = replay;
    this.names = seatNames(game);
    const points = review.turns.map((turn) => ({
      before: turn.win_chances_before[seat] ?? turn.win_chances[seat],
      after: turn.win_chances[seat],
      searched: turn.played.win_chance !== null,
      mistake: isMistake(turn),
    }));
    const winners = game.result?.winners ?? [];
    const result = winners.length ? Number(winners.includes(seat)) / winners.length : null;
    const choose = (/** @type {number} */ index) => this.#goTo(review.turns[index]);
    /** Those that the viewer is to try again: their own, or everybody's if they did not play. */
    this.mistakes = review.turns.filter(
      (turn) => isMistake(turn) && (!game.my_seats.length || game.my_seats.includes(turn.seat)),
    );
    this.chart = game.seats.length > 1 ? createChart(this.names[seat], points, result, choose) : null;
    this.parts = [this.chart?.element, this.#detail, this.#attempts.problem];
  }

  get #key() {
    return `answered.${this.replay.feed.game.id}.${this.review.level}`;
  }

  /** The mistakes whose answers have been shown, by version, with what was said of the last try. @returns {Record<number, string>} */
  get #answered() {
    return thisTab.recall(this.#key, {});
  }

  /** @param {ReviewedTurn} turn */
  #isOpen(turn) {
    return this.mistakes.includes(turn) && !(turn.version in this.#answered);
  }

  /** @param {ReviewedTurn} turn */
  #goTo({ version }) {
    return this.replay.goTo(this.replay.turns.findIndex(({ event }) => event.version === version));
  }

  /** @param {number} [version] */
  #turnAt(version) {
    return this.review.turns.find((turn) => turn.version === version);
  }

  /** The mark that a turn gets in the list of moves. @param {import("../game/history.js").Turn} turn */
  remark({ event }) {
    const turn = this.#turnAt(event.version);
    if (!turn || !isMistake(turn)) return null;
    return tag(`−${turn.win_lost ? finePercent(turn.win_lost) : Math.round(turn.equity_lost ?? 0)}`, "bad");
  }

  draw() {
    const { turns, index, before } = this.replay;
    const turn = this.#turnAt(turns[index]?.event.version);
    this.chart?.mark(turn ? this.review.turns.indexOf(turn) : -1);
    this.stopRetrying();
    if (!turn || !before) this.#show(this.#totals());
    else if (this.#isOpen(turn)) this.#show(this.#retryPrompt(turn));
    else this.#show(this.#comparison(turn, before));
  }

  stopRetrying() {
    this.#retrying.abort();
  }

  /** The focus stays in the panel when the button that had it goes. @param {import("../ui/dom.js").Child[]} parts */
  #show(parts) {
    const focused = this.#detail.contains(document.activeElement);
    fill(this.#detail, parts);
    if (focused) this.#detail.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {ReviewedTurn} turn */
  #retryPrompt(turn) {
    return [
      h("p", { class: "verdict" }, verdict(turn), " Can you find a better move?"),
      h(
        "div",
        { class: "row" },
        button("Try again", () => this.#retry(turn), "primary"),
        this.#answerButton(turn),
      ),
    ];
  }

  /** @param {ReviewedTurn} turn */
  #answerButton(turn) {
    return button("Show the answer", () => this.#answer(turn, ""));
  }

  /** @param {ReviewedTurn} turn @param {string} feedback */
  async #answer(turn, feedback) {
    thisTab.remember(this.#key, { ...this.#answered, [turn.version]: feedback });
    await this.#goTo(turn);
    announce(feedback);
  }

  /** @param {ReviewedTurn} turn */
  #retry(turn) {
    return this.#attempts.run(async () => {
      const { retry } = await import("./retry.js").catch(() =>
        Promise.reject(new Problem("This could not be loaded. Reload to try again.")),
      );
      await this.#goTo(turn);
      this.#retrying = new AbortController();
      const signal = AbortSignal.any([this.#retrying.signal, this.replay.signal]);
      const said = h("p", { class: "verdict" }, verdict(turn), " Lay a better move on the board.");
      await retry(this.replay, turn, this.review.level, (feedback) => this.#answer(turn, feedback), signal);
      if (signal.aborted) return;
      if (this.replay.before) this.replay.stage.scoreboard.draw(this.replay.before, false);
      this.#show([said, h("div", { class: "row" }, this.#answerButton(turn))]);
    });
  }

  /** @param {ReviewedTurn} [after] */
  #nextMistake(after) {
    const left = this.mistakes.filter((turn) => this.#isOpen(turn));
    const next = left.find(({ version }) => version > (after?.version ?? 0)) ?? left[0];
    const label = after ? "Next mistake" : `Retry ${plural(left.length, "mistake")}`;
    return (
      next &&
      h(
        "div",
        { class: "row" },
        button(label, () => this.#retry(next)),
      )
    );
  }

  /** @param {ReviewedTurn} turn @param {Game} before */
  #comparison(turn, before) {
    const { played, better, rival, missed_bingo, phonies } = turn;
    const feedback = this.#answered[turn.version];
    const remarks = [
      verdict(turn),
      hidesTiles(turn) &&
        "The tiles are not known, so it is judged as the best exchange that it could have been.",
      missed_bingo && `Missed bingo: ${missed_bingo.words?.[0]} for ${missed_bingo.score}.`,
      phonies.length > 0 && `Not in the dictionary: ${listed(phonies)}.`,
    ];
    const moves = [...(rival ? [rival] : better.slice(0, SHOWN)), played];
    if (missed_bingo && !moves.some(({ move }) => move === missed_bingo.move)) moves.push(missed_bingo);
    moves.sort((a, b) => (b.win_chance ?? 0) - (a.win_chance ?? 0) || (b.equity ?? 0) - (a.equity ?? 0));
    return [
      feedback && h("p", { class: "verdict solved" }, feedback),
      h("p", { class: "verdict" }, remarks.filter(Boolean).join(" ")),
      candidateList(moves, before.board, (move) => this.replay.suggest(move, move === played), played),
      feedback !== undefined && this.#nextMistake(turn),
    ];
  }

  #totals() {
    const { seats, level } = this.review;
    const deep = level === "expert";
    const again = button("Retry the mistakes again", () => {
      thisTab.remember(this.#key, null);
      return this.#retry(this.mistakes[0]);
    });
    return [
      table(
        "Review totals",
        [
          ["Player", (seat) => this.names[seat], "text"],
          ["Best", (seat) => `${seats[seat].best_moves}/${seats[seat].turns}`],
          [
            "Lost",
            (seat) => (deep ? finePercent(seats[seat].win_lost ?? 0) : Math.round(seats[seat].equity_lost)),
          ],
          ["Missed", (seat) => seats[seat].missed_bingos],
          ["Phonies", (seat) => seats[seat].phonies],
        ],
        [...this.names.keys()],
      ),
      h(
        "p",
        { class: "soft" },
        `Best moves found, ${deep ? "chances of winning" : "points"} lost to better ones, and bingos missed. Pick a move to study it.`,
      ),
      this.#nextMistake() ?? (this.mistakes.length > 0 && h("div", { class: "row" }, again)),
    ];
  }
}
