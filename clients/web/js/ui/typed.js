/** Keeps what has been entered in a form, through Back and reload, until it has been submitted. */

import { thisTab } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** What a person knows a control by. @param {Control} control */
export const labelOf = (control) => control.labels?.[0]?.textContent ?? control.ariaLabel ?? "";

/** @param {Control} control @returns {control is HTMLInputElement} */
const isTicked = (control) => control.type === "checkbox" || control.type === "radio";

/** @param {HTMLFormElement} form */
export const controlsOf = (form) =>
  /** @type {Control[]} */ ([...form.querySelectorAll("input, select, textarea")]);

/**
 * A control that has `data-secret` is never kept. Nor is a dialog's form, which is about the moment.
 * @param {HTMLFormElement} form @param {string} name tells it from the page's other forms
 * @returns {() => void} forgets what was kept
 */
export function keepTyped(form, name) {
  const key = `typed.${location.pathname}.${name}`;
  /** @type {Set<Control>} */
  const changed = new Set();

  /** @param {Event} event */
  function keep(event) {
    const control = /** @type {Control} */ (event.target);
    if (control.matches("[data-secret], [type=file]")) return;
    changed.add(control);
    const values = [...changed].map((each) => [labelOf(each), isTicked(each) ? each.checked : each.value]);
    thisTab.remember(key, Object.fromEntries(values));
  }

  // By then its maker has added the listeners that must hear of what is put back.
  queueMicrotask(() => {
    if (form.closest("dialog")) return;
    const kept = thisTab.recall(key, /** @type {Record<string, string | boolean>} */ ({}));
    form.addEventListener("input", keep);
    for (const control of controlsOf(form)) {
      if (!restore(control, kept[labelOf(control)])) continue;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
  return () => {
    changed.clear();
    thisTab.remember(key, null);
  };
}

/** Whether it was put back. @param {Control} control @param {string | boolean | undefined} value */
function restore(control, value) {
  if (value === undefined || (control.type === "radio" && !value)) return false;
  if (control instanceof HTMLSelectElement && ![...control.options].some((each) => each.value === value))
    return false;
  if (isTicked(control)) control.checked = Boolean(value);
  else control.value = String(value);
  return true;
}
