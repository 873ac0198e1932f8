/** Keys on the screen for the tiles that a keyboard may lack. */

import { spell } from "../board/tiles.js";
import { h } from "../ui/dom.js";
import { checkbox } from "../ui/forms.js";
import { repeatable } from "../ui/input.js";

/**
 * They type into the field for tiles that had the focus last, or else the first.
 * @param {import("../board/tiles.js").Tiles} tiles @param {HTMLElement} area holds the fields
 */
export function letterKeys(tiles, area) {
  const letters = tiles.letters.filter((letter) => !/^[A-Z]$/.test(letter));
  if (!letters.length) return null;
  const fields = () => [...area.querySelectorAll("input")].filter((input) => "tiles" in input.dataset);
  const blank = checkbox("As a blank");
  /** @type {EventTarget | null} */
  let focused = null;
  area.addEventListener("focusin", ({ target }) => {
    if (fields().some((input) => input === target)) focused = target;
  });
  /** @param {string} letter */
  function type(letter) {
    const input = fields().find((each) => each === focused) ?? fields()[0];
    if (!input) return;
    const text = spell([blank.input.checked ? tiles.blankFor(letter) : letter]);
    blank.input.checked = false;
    input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.focus({ preventScroll: true });
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const keys = letters.map((letter) =>
    tiles.draw(letter, "", { type: "button", "aria-label": letter, onclick: () => type(letter) }),
  );
  return h(
    "details",
    { class: "card" },
    h("summary", {}, "More letters"),
    h("div", { class: "stack" }, repeatable(h("div", { class: "tile-choices" }, keys)), blank.element),
  );
}
