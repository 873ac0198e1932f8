/** A scoresheet's turns, each with its score or with what is wrong. */

import { moveLabel } from "../study/surface.js";
import { classes, fill, h, soft, spoken } from "../ui/dom.js";
import { figure, signed } from "../ui/words.js";
import { isGap } from "./turns.js";

/** @import { ScoredTurn, SheetTurn, Squares } from "../study/types" */
/** @import { Sheet } from "./sheet.js" */

/** @param {SheetTurn} written @param {ScoredTurn} [scored] */
export const problemOf = (written, scored) => (isGap(written) ? "This turn is missing." : scored?.problem);

/** @param {HTMLElement} list @param {Sheet} sheet @param {number} picked @param {(index: number) => void} pick */
export function drawTurns(list, { entered, known, scored }, picked, pick) {
  const lines = entered.turns.map((written, index) => {
    const problem = problemOf(written, known[index]);
    const props = {
      class: classes("line", problem && "wrong"),
      "data-key": index,
      "aria-current": index === picked ? "step" : null,
      onclick: () => pick(index),
    };
    return h(
      "button",
      props,
      soft(index + 1, spoken(" ")),
      soft(entered.players[index % 2], spoken(" ")),
      cells(written, isGap(written) ? undefined : known[index], scored.board),
      problem && h("span", { class: "reason" }, spoken(" "), problem),
    );
  });
  fill(
    list,
    lines.map((line) => h("li", {}, line)),
    !lines.length && h("li", { class: "line-note soft" }, "None yet. Pick a turn here later to correct it."),
  );
}

/** @param {SheetTurn} written @param {ScoredTurn | undefined} scored @param {Squares} squares */
function cells(written, scored, squares) {
  if (!scored || (scored.problem && !scored.words.length)) return [h("span", {}, written.move)];
  const withdrawn = written.challenge === "upheld";
  const style = classes(withdrawn && "withdrawn");
  const miscounted = written.score !== undefined && written.score !== scored.score;
  return [
    h(
      "span",
      {},
      scored.words.length
        ? [soft(scored.move.split(" ")[0], " "), h("strong", { class: style }, scored.words[0])]
        : moveLabel(scored, squares),
      withdrawn && spoken(" withdrawn"),
      miscounted && h("span", { class: "tag bad" }, spoken(" "), `worth ${scored.score}`),
    ),
    h("span", { class: classes("number", style) }, spoken(" "), signed(written.score ?? scored.score)),
    h("span", { class: "number soft" }, spoken(" "), figure(scored.total)),
  ];
}
