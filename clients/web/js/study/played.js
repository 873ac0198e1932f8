/** The list of the moves played on the analysis board, and the arrows that step through it. */

import { fill, h, soft, spoken } from "../ui/dom.js";
import { enable, iconButton } from "../ui/forms.js";
import { repeatable } from "../ui/input.js";
import { signed } from "../ui/words.js";
import { moveLabel } from "./surface.js";
import { endOf, nameOf, rootOf } from "./tree.js";

/** @import { Branch } from "./types" */

/** @param {() => Branch} current @param {(branch: Branch) => void} choose */
export function playedCard(current, choose) {
  const list = h("ol", { class: "tree", "aria-label": "Moves played" });
  const arrows = {
    Home: iconButton("first", "Start", () => choose(rootOf(current()))),
    ArrowLeft: iconButton("previous", "Back", () => choose(current().parent ?? current())),
    ArrowRight: iconButton("next", "Forward", () => choose(current().children[0])),
    End: iconButton("last", "End", () => choose(endOf(current()))),
  };
  const steps = h("div", { class: "steps" }, Object.values(arrows).map(repeatable));
  return {
    /** By their keys. */
    arrows,
    element: h(
      "section",
      { class: "card" },
      h("div", { class: "spread" }, h("h2", {}, "Moves played"), steps),
      list,
    ),
    draw() {
      const branch = current();
      drawTree(list, branch, choose);
      for (const control of [arrows.Home, arrows.ArrowLeft]) enable(control, Boolean(branch.parent));
      for (const control of [arrows.ArrowRight, arrows.End]) enable(control, branch.children.length > 0);
    },
  };
}

/** @param {HTMLElement} list @param {Branch} current @param {(branch: Branch) => void} choose */
function drawTree(list, current, choose) {
  const focused = list.contains(document.activeElement);
  /** @param {Branch} branch */
  function item(branch) {
    const { last_move: move, board } = branch.position;
    const cells = move
      ? [
          soft(nameOf(branch, branch.parent?.seat ?? 0), spoken(" ")),
          h(
            "span",
            {},
            moveLabel(move, board),
            move.phonies.length > 0 && h("span", { class: "tag bad" }, spoken(" "), "phony"),
          ),
          h("span", { class: "number" }, spoken(" "), signed(move.score)),
        ]
      : [h("span", { class: "soft whole" }, branch.parent ? "Set up by hand" : "Start")];
    const props = { class: "line", "aria-current": branch === current ? "step" : null };
    return h("li", {}, h("button", { ...props, onclick: () => choose(branch) }, cells));
  }
  /** A side line follows the move that it replaces. @param {Branch} first @returns {HTMLElement[]} */
  function line(first) {
    const items = [item(first)];
    for (let branch = first; branch.children.length; branch = branch.children[0]) {
      const [main, ...others] = branch.children;
      items.push(
        item(main),
        ...others.map((other) => h("li", {}, h("ol", { "aria-label": "Side line" }, line(other)))),
      );
    }
    return items;
  }
  const marked = fill(list, line(rootOf(current))).querySelector("[aria-current]");
  if (!(marked instanceof HTMLElement)) return;
  list.scrollTop = marked.offsetTop - list.clientHeight / 2;
  if (focused) marked.focus({ preventScroll: true });
}
