/** Guards for the whole document, so that a tap or a key acts once, and only on what it was meant for. */

import { set } from "./dom.js";

// Safari on a phone does not count a finger's taps, so they are counted here.
const DOUBLE_TAP = { milliseconds: 450, pixels: 20 };
const REPEATABLE = "[data-repeatable]";
/** While the focus is in one of these, keys are not shortcuts. */
const TYPING = "dialog, form, input, select, textarea";

/**
 * Marks a control, or an area of them, where each of several quick taps counts, such as "Next turn".
 * @template {Element} E @param {E} element
 */
export const repeatable = (element) => set(element, { "data-repeatable": true });

/** @param {EventTarget | null} target @param {string} selector */
export const within = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

const UNATTENDED_MILLISECONDS = 600_000;
let lastInput = Date.now();

/** Whether the page is hidden, or has been left alone for long. */
export const isUnattended = () => document.hidden || Date.now() > lastInput + UNATTENDED_MILLISECONDS;

/** Drops the second tap of a double tap, whatever is under it by then, and the repeats of a held key. */
export function guardInput() {
  /** @type {{x: number, y: number, at: number, area: Element | null} | undefined} */
  let last;
  let touchedAgain = false;
  /** @type {Element | null} */
  let pressed = null;

  /** @param {PointerEvent} event */
  function press({ pointerType, clientX, clientY, timeStamp, target }) {
    pressed = within(target, REPEATABLE);
    touchedAgain =
      pointerType !== "mouse" &&
      last !== undefined &&
      timeStamp - last.at < DOUBLE_TAP.milliseconds &&
      Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP.pixels;
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!event.detail) return; // it came from a key or a script
    const meant = pressed && pressed === last?.area;
    if (!meant && (touchedAgain || event.detail > 1)) drop(event);
    else last = { x: event.clientX, y: event.clientY, at: event.timeStamp, area: pressed };
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const activates = event.key === "Enter" || (event.key === " " && within(event.target, "button"));
    if (event.repeat && activates && !within(event.target, `button${REPEATABLE}, textarea`)) drop(event);
  }

  const attended = () => {
    lastInput = Date.now();
  };
  for (const type of ["pointerdown", "pointermove", "keydown", "visibilitychange"])
    window.addEventListener(type, attended, true);
  window.addEventListener("pointerdown", press, true);
  window.addEventListener("click", click, true);
  window.addEventListener("keydown", key, true);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether Ctrl or Cmd is down. AltGr, which types accented letters, is Ctrl and Alt on Windows. @param {KeyboardEvent} event */
const withControl = (event) => event.metaKey || (event.ctrlKey && !event.altKey);

/** @param {(event: KeyboardEvent) => unknown} listener @param {AbortSignal} signal */
function onKeyOutsideForms(listener, signal) {
  /** @param {KeyboardEvent} event */
  function heard(event) {
    const elsewhere = within(event.target, TYPING) || document.querySelector("dialog[open]");
    if (!event.defaultPrevented && !elsewhere) listener(event);
  }
  document.addEventListener("keydown", heard, { signal });
}

/**
 * Hears the keys that are meant for the page, and not for a form, a dialog or the browser.
 * @param {(event: KeyboardEvent) => void} listener @param {AbortSignal} signal
 */
export function onPageKey(listener, signal) {
  onKeyOutsideForms((event) => withControl(event) || listener(event), signal);
}

/**
 * Makes each key press its button.
 * @param {Record<string, HTMLElement>} buttons by key, such as `Home` or `Control+Shift+Z` @param {AbortSignal} signal
 * @param {(event: KeyboardEvent) => unknown} [applies]
 */
export function shortcuts(buttons, signal, applies = () => true) {
  for (const [key, control] of Object.entries(buttons)) set(control, { "aria-keyshortcuts": key });
  onKeyOutsideForms((event) => {
    const { key, shiftKey } = event;
    const control =
      buttons[withControl(event) ? `Control+${shiftKey ? "Shift+" : ""}${key.toUpperCase()}` : key];
    if (!control || control.hidden || event.altKey || !applies(event)) return;
    event.preventDefault();
    if (!event.repeat || control.matches(REPEATABLE)) control.click();
  }, signal);
}
