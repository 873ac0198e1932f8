/** One seat's chance of winning, turn by turn. */

import { h, set, svg } from "../ui/dom.js";
import { percent } from "../ui/words.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 100, 6];

/** A chance to a tenth of a percent, as a search gives it. @param {number} share */
export const finePercent = (share) => `${(share * 100).toFixed(1)}%`;

/** @typedef {{before: number, after: number, searched: boolean, mistake: boolean}} Point */

/** @param {Point} point @param {number} chance */
const written = ({ searched }, chance) => (searched ? finePercent : percent)(chance);

/**
 * A move is an upright step, from the chance with the best move to the chance with the one made. The slope
 * to the next turn is what came to light in between, such as the tiles drawn.
 * @param {string} name of the seat
 * @param {Point[]} points one for each turn
 * @param {number | null} result the seat's share of the win, if the game had a winner
 * @param {(index: number) => void} choose
 */
export function createChart(name, points, result, choose) {
  const last = Math.max(points.length - (result === null ? 1 : 0), 1);
  const x = (/** @type {number} */ index) => MARGIN + ((WIDTH - 2 * MARGIN) * index) / last;
  const y = (/** @type {number} */ chance) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const steps = points.map(({ before, after }, index) => `${x(index)},${y(before)} ${x(index)},${y(after)}`);
  const curve = [...steps, ...(result === null ? [] : [`${x(last)},${y(result)}`])].join(" ");
  const now = svg("line", { class: "now", y1: 0, y2: HEIGHT });
  const caption = h("figcaption", { class: "soft" });
  /** @param {MouseEvent} event */
  function onclick(event) {
    const box = chart.getBoundingClientRect();
    const index = Math.round((((event.clientX - box.left) / box.width) * WIDTH - MARGIN) / (x(1) - x(0)));
    choose(Math.min(Math.max(index, 0), points.length - 1));
  }
  const label = `${name}’s chance of winning after each turn: ${points.map((point) => written(point, point.after)).join(", ")}`;
  const area = `${x(0)},${y(0.5)} ${curve} ${x(points.length > 1 || result !== null ? last : 0)},${y(0.5)}`;
  /** A nested picture crops the area to one half. @param {string} style @param {number} top */
  const half = (style, top) =>
    svg(
      "svg",
      { class: style, y: top, height: HEIGHT / 2, viewBox: `0 ${top} ${WIDTH} ${HEIGHT / 2}` },
      svg("polygon", { class: "area", points: area }),
    );
  const chart = svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
      onclick,
    },
    half("ahead", 0),
    half("behind", HEIGHT / 2),
    svg("line", { class: "even", x1: 0, x2: WIDTH, y1: y(0.5), y2: y(0.5) }),
    svg("polyline", { class: "curve", points: curve }),
    now,
    points.map(
      ({ mistake }, index) => mistake && svg("polyline", { class: "mistake", points: steps[index] }),
    ),
  );
  return {
    element: h("figure", {}, chart, caption),
    /** @param {number} index -1 for no turn */
    mark(index) {
      const point = points[index];
      set(now, { x1: x(index), x2: x(index), visibility: point ? null : "hidden" });
      caption.textContent = `${name}’s chance of winning${point ? `: ${change(point)}` : ". Red marks what a mistake changed."}`;
    },
  };
}

/** @param {Point} point */
function change(point) {
  const [before, after] = [written(point, point.before), written(point, point.after)];
  return before === after ? after : `${before} before this move, ${after} after`;
}
