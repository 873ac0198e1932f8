/** The review of a finished game: each turn beside the engine's best. */

import { get, Problem, post } from "../api/http.js";
import { identity } from "../api/identity.js";
import { candidateList } from "../game/candidates.js";
import { ownSeat, seatNames } from "../game/names.js";
import { tag } from "../lobby/game-list.js";
import { withName } from "../lobby/sign-up.js";
import { table } from "../tournaments/table.js";
import { fill, h } from "../ui/dom.js";
import { listed, plural } from "../ui/words.js";
import { createChart } from "./chart.js";

/** @import { Game, Review, ReviewedTurn } from "../api/types" */
/** @import { Replay } from "./replay.js" */

// A turn that gives up this many points of equity is marked as a mistake.
const MISTAKE = 10;
const SHOWN = 3;

/** @param {Game} game @param {(done: number) => void} progress @param {AbortSignal} signal @returns {Promise<Review | null>} null if the player thought better of it */
export async function fetchReview(game, progress, signal) {
  const path = `/games/${game.id}/review`;
  // Anyone may read a review, but it takes a player to ask for one.
  /** @type {Review} */
  let review = identity()
    ? await post(path)
    : await get(path, {}, signal).catch(() => withName("Review", () => post(path)));
  if (!review) return null;
  while (review.status !== "done") {
    if (review.status === "failed") throw new Problem("The computer could not review this game.");
    progress(review.done / (review.total || 1));
    review = await get(path, { after: review.done, wait: 10 }, signal);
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
      slip: (turn.equity_lost ?? 0) >= MISTAKE,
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
    const { played, better, missed_bingo, phonies } = turn;
    const remarks = [
      verdict(turn),
      missed_bingo && `Missed bingo: ${missed_bingo.words?.[0]}.`,
      phonies.length > 0 && `Not in the dictionary: ${listed(phonies)}.`,
    ];
    const moves = better.slice(0, SHOWN);
    if (missed_bingo && !moves.some(({ move }) => move === missed_bingo.move)) moves.push(missed_bingo);
    return [
      h("p", { class: "verdict" }, remarks.filter(Boolean).join(" ")),
      candidateList(
        [...moves, played],
        before.board,
        (move) => this.replay.suggest(move, move === played),
        played,
      ),
    ];
  }

  #totals() {
    const { seats } = this.review;
    return [
      table(
        "Review totals",
        [
          ["Player", (seat) => this.names[seat], "text"],
          ["Best", (seat) => `${seats[seat].best_moves}/${seats[seat].turns}`],
          ["Lost", (seat) => Math.round(seats[seat].equity_lost)],
          ["Missed", (seat) => seats[seat].missed_bingos],
          ["Phonies", (seat) => seats[seat].phonies],
        ],
        [...this.names.keys()],
      ),
      h(
        "p",
        { class: "soft" },
        "Best moves found, points lost to better ones, and bingos missed. Pick a move to study it.",
      ),
    ];
  }
}

/** @param {ReviewedTurn} turn */
function verdict({ better, equity_lost }) {
  if (equity_lost === null) return "The rack is not known, so this turn cannot be judged.";
  if (!better.length) return "The best move.";
  return equity_lost < 1
    ? "As good as the best move."
    : `This gave up ${plural(Math.round(equity_lost), "point")}.`;
}
