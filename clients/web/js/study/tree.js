/** The positions that have been reached on the analysis board, with their side lines. */

/** @import { Branch, Position } from "./types" */

/** @typedef {Pick<Branch, "seat" | "names">} Sides */

/** @param {Position} position @param {Branch | null} parent @param {Sides} sides @returns {Branch} */
function sprout(position, parent, { seat, names }) {
  /** @type {Branch} */
  const branch = { position, seat: seat % position.racks.length, names, parent, children: [], own: [] };
  parent?.children.push(branch);
  return branch;
}

/** A tree of one position. @param {Position} position @param {number} seat @param {string[]} names */
export const plant = (position, seat, names) => sprout(position, null, { seat, names });

/** @param {Branch} branch @param {number} seat */
export const nameOf = ({ names }, seat) => names[seat] || `Player ${seat + 1}`;

/** A move that was made before leads where it led then. @param {Branch} branch @param {Position} after */
export const afterMove = (branch, after) =>
  branch.children.find(({ position }) => position.last_move?.move === after.last_move?.move) ??
  sprout(after, branch, { seat: branch.seat + 1, names: branch.names });

/**
 * A change by hand is a step of its own, so that it loses no move. Changes in a row make one step.
 * @param {Branch} branch @param {Position} edited @param {Sides} [sides]
 */
export function afterEdit(branch, edited, sides = branch) {
  if (branch.children.length || branch.position.last_move) return sprout(edited, branch, sides);
  const { parent } = branch;
  if (parent) parent.children = parent.children.filter((each) => each !== branch);
  return sprout(edited, parent, sides);
}

/** The same place in a copy of the tree, which later changes leave alone. @param {Branch} current */
export function copyAt(current) {
  let found = current;
  /** @param {Branch} branch @param {Branch | null} parent @returns {Branch} */
  function copy(branch, parent) {
    const twin = { ...branch, parent };
    twin.children = branch.children.map((child) => copy(child, twin));
    if (branch === current) found = twin;
    return twin;
  }
  copy(rootOf(current), null);
  return found;
}

/** @param {Branch} branch @returns {Branch} */
export const rootOf = (branch) => (branch.parent ? rootOf(branch.parent) : branch);

/** @param {Branch} branch @returns {Branch} */
export const endOf = (branch) => (branch.children.length ? endOf(branch.children[0]) : branch);
