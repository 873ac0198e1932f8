import { h } from "./dom.js";
import { iconButton } from "./forms.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a modal dialog until it is answered or dismissed.
 * @template T
 * @param {string} title
 * @param {(answer: (value: T | null) => void, dialog: HTMLDialogElement) => Child[]} build
 * @returns {Promise<T | null>} null if it was dismissed
 */
export function ask(title, build) {
  return new Promise((resolve) => {
    const dialog = h("dialog", { "aria-label": title });
    /** @param {T | null} value */
    const answer = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const head = h(
      "div",
      { class: "spread" },
      h("h2", {}, title),
      iconButton("close", "Close", () => answer(null)),
    );
    dialog.append(h("div", { class: "stack" }, head, build(answer, dialog)));
    dialog.addEventListener("close", () => answer(null));
    // A stray tap beside it must not lose what was typed or ticked, or a code that it shows.
    if (!dialog.querySelector("form, input, [aria-pressed]"))
      dialog.addEventListener("click", (event) => event.target === dialog && answer(null));
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * The focus starts on Cancel, so that a stray space or Enter decides nothing.
 * @param {string} verb @param {() => void} yes @param {() => void} no
 */
export const answers = (verb, yes, no) =>
  h(
    "div",
    { class: "answers" },
    h("button", { class: "button", autofocus: true, onclick: no }, "Cancel"),
    h("button", { class: "button primary", onclick: yes }, verb),
  );

/** @param {string} title @param {string} text @param {string} verb @returns {Promise<boolean | null>} */
export const confirm = (title, text, verb) =>
  ask(title, (answer) => [
    h("p", {}, text),
    answers(
      verb,
      () => answer(true),
      () => answer(null),
    ),
  ]);

export function dismissDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
