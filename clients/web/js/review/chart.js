/** One seat's chance of winning, turn by turn. */

import { h, set, svg } from "../ui/dom.js";
import { percent } from "../ui/words.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 100, 6];

/**
 * @param {string} name of the seat
 * @param {{chance: number, slip: boolean}[]} points one for each turn
 * @param {(index: number) => void} choose
 */
export function createChart(name, points, choose) {
  const last = Math.max(points.length - 1, 1);
  const x = (/** @type {number} */ index) => MARGIN + ((WIDTH - 2 * MARGIN) * index) / last;
  const y = (/** @type {number} */ chance) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const curve = points.map(({ chance }, index) => `${x(index)},${y(chance)}`).join(" ");
  const now = svg("line", { class: "now", y1: 0, y2: HEIGHT });
  const caption = h("figcaption", { class: "soft" });
  /** @param {MouseEvent} event */
  function onclick(event) {
    const box = chart.getBoundingClientRect();
    const index = Math.round((((event.clientX - box.left) / box.width) * WIDTH - MARGIN) / (x(1) - x(0)));
    choose(Math.min(Math.max(index, 0), points.length - 1));
  }
  const label = `${name}’s chance of winning after each turn: ${points.map(({ chance }) => percent(chance)).join(", ")}`;
  const area = `${x(0)},${y(0.5)} ${curve} ${x(points.length - 1)},${y(0.5)}`;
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
      ({ chance, slip }, index) => slip && svg("path", { class: "slip", d: `M${x(index)},${y(chance)}h.01` }),
    ),
  );
  return {
    element: h("figure", {}, chart, caption),
    /** @param {number} index -1 for no turn */
    mark(index) {
      const point = points[index];
      set(now, { x1: x(index), x2: x(index), visibility: point ? null : "hidden" });
      caption.textContent = `${name}’s chance of winning${point ? `: ${percent(point.chance)}` : ". Dots mark mistakes."}`;
    },
  };
}
