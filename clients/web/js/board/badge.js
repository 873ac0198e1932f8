/** Where to show a play's score so that it hides no letter. */

/** @import { Placed } from "../api/types" */
/** @import { Square } from "./board.js" */

/**
 * A word has an empty square at each end, unless it touches the board's edge. The badge lies on one.
 * @param {Placed[]} play in reading order @param {(string | null)[][]} squares
 * @returns {Square & {side: string}} the tile that carries it, and on which side
 */
export function badgePlace(play, squares) {
  const [{ row, col }, second] = play;
  const down = second ? second.col === col : !(squares[row][col - 1] || squares[row][col + 1]);
  /** @param {number} index */
  const along = (index) => (down ? { row: index, col } : { row, col: index });
  /** @param {Square} square */
  const covered = (square) =>
    squares[square.row]?.[square.col] ||
    play.some((tile) => tile.row === square.row && tile.col === square.col);
  let first = down ? row : col;
  let last = first;
  while (covered(along(first - 1))) first--;
  while (covered(along(last + 1))) last++;
  if (first > 0) return { ...along(first), side: down ? "above" : "before" };
  if (last < squares.length - 1) return { ...along(last), side: down ? "below" : "after" };
  return { row, col, side: down ? (col ? "before" : "after") : row ? "above" : "below" };
}
