/** A second try at a turn that went wrong, with the answer hidden. The engine judges each try. */

import { get, Problem, post } from "../api/http.js";
import { withName } from "../lobby/sign-up.js";
import { Mover } from "../study/mover.js";
import { search } from "../study/search.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { percent, plural } from "../ui/words.js";

/** @import { ReviewedTurn } from "../api/types" */
/** @import { Wanted } from "../study/mover.js" */
/** @import { Analysis, Position, ScoredMove } from "../study/types" */
/** @import { Replay } from "./replay.js" */
/** @typedef {{solved: boolean, text: string}} Verdict */

// A try that comes this near the best move has found the answer: in points, and in the chance of winning.
const NEAR = { points: 2, chance: 0.01 };

/**
 * Puts the rack under the board until the signal aborts.
 * @param {Replay} replay @param {ReviewedTurn} turn @param {string} level of the review
 * @param {(praise: string) => void} found @param {AbortSignal} signal
 */
export async function retry({ stage, feed }, turn, level, found, signal) {
  const version = turn.version - 1;
  /** @type {Position} */
  const position = await get(`${feed.path}/position`, { version }, signal);
  const { board, dock } = stage;

  /** @param {Wanted} wanted */
  async function submit(wanted) {
    /** @type {ScoredMove} */
    const made = (await post("/positions", { position: position.cgp, ...wanted })).last_move;
    const pairs = board.tiles.remarkOnPairs(made.tiles, position.board);
    const verdict = knownVerdict(turn, made, pairs) ?? (await withName("Judge the move", () => judge(made)));
    if (!verdict || signal.aborted) return;
    if (!verdict.solved) throw new Problem(verdict.text);
    found(verdict.text);
  }
  /** @param {ScoredMove} made */
  async function judge(made) {
    const body = { game: feed.game.id, version, level, seconds: 1, count: 1, also: [made.move] };
    /** @type {Verdict | undefined} */
    let verdict;
    mover.note.textContent = "Judging…";
    const report = (/** @type {Analysis} */ analysis) => {
      if (analysis.status === "done") verdict = compared(analysis, made);
    };
    await search(body, report, signal);
    return verdict;
  }
  function redraw() {
    mover.draw(true);
    board.draw({ squares: position.board, ...mover.picture });
  }
  const mover = new Mover(board, position, { redraw, submit }, signal);
  const { exchange, pass, play } = mover.buttons;
  const replaced = [...dock.children];
  mover.advice = "Find a better move.";
  play.textContent = "Try this";
  fill(dock, mover.note, mover.rackRow, h("div", { class: "moves" }, exchange, pass, play));
  board.grid.classList.add("playable");
  signal.addEventListener("abort", () => {
    fill(dock, replaced);
    board.grid.classList.remove("playable");
  });
  redraw();
  board.focus(board.current);
  board.element.scrollIntoView({ block: "nearest" });
  announce(mover.advice);
}

/** What can be said without a search. @param {ReviewedTurn} turn @param {ScoredMove} made @param {string} pairs a remark on tiles of two letters @returns {Verdict | null} */
function knownVerdict({ better, played }, { move, phonies }, pairs) {
  if (phonies.length)
    return { solved: false, text: `${pairs || `${phonies[0]} is not in the dictionary.`} Try again.` };
  if (move === better[0]?.move) return { solved: true, text: "That is the best move." };
  return move === played.move
    ? { solved: false, text: "That is the move that was made. Try another." }
    : null;
}

/** @param {Analysis} analysis @param {ScoredMove} made @returns {Verdict} */
function compared({ moves, spread_gain }, made) {
  const [best] = moves;
  const tried = moves.find(({ move }) => move === made.move) ?? moves[moves.length - 1];
  const points = best.equity - tried.equity;
  const chance = best.win_chance === null ? null : best.win_chance - (tried.win_chance ?? 0);
  const nearInPoints = points <= NEAR.points;
  // Once the result of an endgame is certain, the points still count.
  if (chance === null ? nearInPoints : chance <= NEAR.chance && (nearInPoints || spread_gain === null))
    return { solved: true, text: "That is as good as the best move." };
  const cost =
    chance && chance > NEAR.chance ? `${percent(chance)} of a win` : plural(Math.round(points), "point");
  return { solved: false, text: `That gives up ${cost}. There is a better move.` };
}
