/** The review of a finished game: each turn beside the engine's best. */

import { get, Problem, post } from "../api/http.js";
import { candidateList } from "../game/candidates.js";
import { ownSeat, seatNames } from "../game/names.js";
import { tag } from "../lobby/game-list.js";
import { table } from "../tournaments/table.js";
import { fill, h } from "../ui/dom.js";
import { listed, plural } from "../ui/words.js";
import { createChart } from "./chart.js";

/** @import { Game, Review, ReviewedTurn } from "../api/types" */
/** @import { Replay } from "./replay.js" */

// A turn that gives up this many points of equity is marked as a mistake.
const MISTAKE = 10;

/** @param {Game} game @param {(done: number) => void} progress @param {AbortSignal} signal @returns {Promise<Review>} */
export async function fetchReview(game, progress, signal) {
  const path = `/games/${game.id}/review`;
  let review = await post(path);
  while (review.status !== "done") {
    if (review.status === "failed") throw new Problem("The computer could not review this game.");
    progress(review.progress);
    review = await get(path, { wait: 1 }, signal);
  }
  return review;
}

export class ReviewPanel {
  #detail = h("div");

  /** @param {HTMLElement} element @param {Review} review @param {Replay} replay */
  constructor(element, review, replay) {
    const { game } = replay.feed;
    const seat = ownSeat(game) ?? 0;
    this.review = review;
    this.replay = replay;
    this.names = seatNames(game);
    const points = review.turns.map((turn) => ({
      chance: turn.win_chances[seat],
      slip: turn.equity_lost >= MISTAKE,
    }));
    const choose = (/** @type {number} */ index) =>
      replay.goTo(replay.turns.findIndex(({ event }) => event.version === review.turns[index].version));
    this.chart = game.seats.length > 1 ? createChart(this.names[seat], points, choose) : null;
    fill(element, h("h2", {}, "Review"), this.chart?.element, this.#detail);
  }

  /** @param {number} [version] */
  #turnAt(version) {
    return this.review.turns.find((turn) => turn.version === version);
  }

  /** The mark that a turn gets in the list of moves. @param {import("../game/history.js").Turn} turn */
  remark({ event }) {
    const lost = this.#turnAt(event.version)?.equity_lost ?? 0;
    return lost >= MISTAKE && tag(`−${Math.round(lost)}`, "bad");
  }

  draw() {
    const { turns, index, before } = this.replay;
    const turn = this.#turnAt(turns[index]?.event.version);
    this.chart?.mark(turn ? this.review.turns.indexOf(turn) : -1);
    fill(this.#detail, turn && before ? this.#comparison(turn, before) : this.#totals());
  }

  /** @param {ReviewedTurn} turn @param {Game} before */
  #comparison(turn, before) {
    const { played, better, equity_lost, missed_bingo, phonies } = turn;
    const verdict = [
      better.length ? `This gave up ${plural(Math.round(equity_lost), "point")}.` : "The best move.",
      missed_bingo && "There was a bingo.",
      phonies.length > 0 && `Not in the dictionary: ${listed(phonies)}.`,
    ];
    /** @param {import("../api/types").Candidate} move */
    const choose = (move) => this.replay.suggest(move);
    return [
      h("p", { class: "verdict" }, verdict.filter(Boolean).join(" ")),
      candidateList([...better.slice(0, 4), played], before.board, choose, played),
    ];
  }

  #totals() {
    return table(
      "Review totals",
      [
        ["Player", (seat) => this.names[seat], "text"],
        ["Given up", (seat) => Math.round(this.review.seats[seat].equity_lost)],
        ["Bingos missed", (seat) => this.review.seats[seat].missed_bingos],
        ["Phonies", (seat) => this.review.seats[seat].phonies],
      ],
      [...this.names.keys()],
    );
  }
}
