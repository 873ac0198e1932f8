/** Changes to a sheet's turns. The players alternate, so a gap holds the place of a turn that is missing. */

import { Problem } from "../api/http.js";
import { startedAt, startOf } from "../study/notation.js";

/** @import { SheetTurn } from "../study/types" */

const GAP = { move: "?" };

/** @param {SheetTurn} [turn] */
export const isGap = (turn) => turn?.move === GAP.move;

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Later turns keep their players: it leaves a gap, unless it was the last or lay beside one. @param {SheetTurn[]} turns @param {number} index */
export function withoutTurn(turns, index) {
  const beside = [index - 1, index + 1].find((each) => isGap(turns[each]));
  const left = beside === undefined ? turns.with(index, GAP) : turns.toSpliced(Math.min(index, beside), 2);
  return left.slice(0, left.findLastIndex((turn) => !isGap(turn)) + 1);
}

/** Later turns keep their players, so a gap follows it. @param {SheetTurn[]} turns @param {number} index @param {SheetTurn} turn */
export const withTurnBefore = (turns, index, turn) => turns.toSpliced(index, 0, turn, GAP);

/** @param {SheetTurn[]} turns @param {number} index */
export const swappedWithNext = (turns, index) => turns.toSpliced(index, 2, turns[index + 1], turns[index]);

/** Whether a correction puts a play elsewhere, with plays after it. @param {SheetTurn[]} turns @param {number} index @param {SheetTurn} turn */
export function movesPlay(turns, index, turn) {
  const [from, to] = [startOf(turns[index]?.move ?? ""), startOf(turn.move)];
  return Boolean(from && to && !same(from, to) && turns.slice(index + 1).some(({ move }) => startOf(move)));
}

/**
 * The correction, with each later play where it lay in relation to that one.
 * @param {SheetTurn[]} turns @param {number} index @param {SheetTurn} turn @param {number} size of the board
 */
export function withPlaysMoved(turns, index, turn, size) {
  const [from, to] = [startOf(turns[index].move), startOf(turn.move)];
  return turns.with(index, turn).map((later, place) => {
    const start = startOf(later.move);
    if (place <= index || !start || !from || !to) return later;
    const turned = from.down !== to.down;
    const offsets = [start.row - from.row, start.col - from.col];
    const [rows, cols] = turned ? offsets.reverse() : offsets;
    const moved = { row: to.row + rows, col: to.col + cols, down: start.down !== turned };
    if (Math.min(moved.row, moved.col) < 0 || Math.max(moved.row, moved.col) >= size)
      throw new Problem(`Turn ${place + 1} would then begin off the board.`);
    return { ...later, move: startedAt(later.move, moved) };
  });
}
