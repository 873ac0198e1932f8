/** How the final scores came about. */

import { spell } from "../board/tiles.js";
import { h } from "../ui/dom.js";
import { figure, listed, signed } from "../ui/words.js";
import { seatNames } from "./names.js";

/** @import { Game, Result } from "../api/types" */

/** @param {Game} game @param {Result} result */
function explanation(game, result) {
  const names = seatNames(game);
  const left = listed(
    game.seats.flatMap(({ rack }, seat) => (rack?.length ? `${names[seat]} with ${spell(rack)}` : [])),
  );
  if (result.reason === "passes")
    return `Nobody could or would play on, so each loses the value of their rack: ${left}.`;
  if (result.reason !== "out") return "";
  const out = names[game.last_move?.seat ?? 0];
  if (!left) return `${out} used the last tile.`;
  const gain =
    game.rules.ending === "double" ? `${out} gains twice that value` : `That value moves to ${out}`;
  return `${out} went out, leaving ${left}. ${gain}.`;
}

/** @param {Game} game */
export function resultTable(game) {
  const { result, seats } = game;
  if (!result) return [];
  const names = seatNames(game);
  /** @type {[string, number[]][]} */
  const changes = [
    ["Racks", result.racks],
    ["Time", result.overtime],
  ];
  const columns = changes.filter(([, points]) => points.some(Boolean));
  const story = explanation(game, result);
  return [
    story && h("p", { class: "soft" }, story),
    h(
      "table",
      { class: "result" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { class: "text" }, "Player"),
          h("th", {}, "Plays"),
          columns.map(([name]) => h("th", {}, name)),
          h("th", {}, "Final"),
        ),
      ),
      h(
        "tbody",
        {},
        seats.map(({ score }, seat) =>
          h(
            "tr",
            {},
            h("th", { class: "text", scope: "row" }, names[seat]),
            h("td", {}, figure(score - result.adjustments[seat])),
            columns.map(([, points]) => h("td", {}, signed(points[seat]))),
            h("td", {}, h("strong", {}, figure(score))),
          ),
        ),
      ),
    ),
  ];
}
