/** Tables of results, with error bars. */

import { h, svg } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @template Row
 * @param {string} label
 * @param {[heading: string, cell: (row: Row) => Child | Child[], style?: string][]} columns
 * @param {Row[]} rows
 */
export const table = (label, columns, rows) =>
  scroller(
    label,
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          columns.map(([heading, , style]) => h("th", { class: style, scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row) =>
          h(
            "tr",
            {},
            columns.map(([, cell, style]) => h("td", { class: style }, cell(row))),
          ),
        ),
      ),
    ),
  );

/** A frame in which something wide scrolls sideways, by keyboard too. @param {string} label @param {Child} content */
export const scroller = (label, content) =>
  h("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 }, content);

/**
 * Makes error bars that share one scale.
 * @template Row
 * @param {Row[]} rows @param {(row: Row) => [value: number, error: number]} measure @param {number} par where the axis is
 * @returns {(row: Row) => Child}
 */
export function errorBars(rows, measure, par) {
  const ends = rows.map(measure).flatMap(([value, error]) => [value - error, value + error]);
  const [low, high] = [Math.min(par - 1, ...ends), Math.max(par + 1, ...ends)];
  const x = (/** @type {number} */ value) => `${(100 * (value - low)) / (high - low)}%`;
  return (row) => {
    const [value, error] = measure(row);
    const [from, to] = [value - error, value + error];
    return svg(
      "svg",
      { class: "error-bar", role: "img", "aria-label": `${Math.round(from)} to ${Math.round(to)}` },
      svg("line", { class: "axis", x1: x(par), x2: x(par), y1: -11, y2: 25 }),
      svg("line", { x1: x(from), x2: x(to), y1: 7, y2: 7 }),
      [from, to].map((end) => svg("line", { x1: x(end), x2: x(end), y1: 3, y2: 11 })),
      svg("circle", { cx: x(value), cy: 7, r: 4 }),
    );
  };
}

/** @param {string} id of a player, or `computer:LEVEL` with perhaps a copy's number @param {string} name */
export const playerLink = (id, name) => h("a", { href: `/players/${id.split(":", 2).join(":")}` }, name);
