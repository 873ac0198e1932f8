/** Labelled controls, and forms that show why they were refused. */

import { explain } from "../api/http.js";
import { classes, h, set } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {{value: string, label: string, about?: string, icon?: IconName}} Choice */

let serial = 0;

/** @param {string} label @param {HTMLElement} control @param {Child} [after] */
export function field(label, control, after) {
  control.id = `field-${++serial}`;
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, after);
}

/** @param {Choice[]} choices @param {string} [chosen] @param {Props} [props] */
export const select = (choices, chosen, props = {}) =>
  h(
    "select",
    props,
    choices.map(({ value, label }) => h("option", { value, selected: value === chosen }, label)),
  );

/** @param {string} label @param {boolean} [checked] */
export function checkbox(label, checked = false) {
  const input = h("input", { type: "checkbox", checked });
  return { input, element: h("label", { class: "check" }, input, label) };
}

/**
 * Radio buttons drawn as chips, with a line about the one chosen.
 * @param {string} legend @param {Choice[]} choices @param {string} chosen @param {string} [style]
 */
export function chips(legend, choices, chosen, style = "") {
  const name = `chips-${++serial}`;
  let current = choices.find((choice) => choice.value === chosen) ?? choices[0];
  const about = h("p", { class: "soft", id: name, hidden: !current.about }, current.about);
  const labels = choices.map((choice) => {
    const onchange = () => {
      current = choice;
      about.textContent = choice.about ?? "";
    };
    const input = h("input", { type: "radio", name, checked: choice === current, onchange });
    return h("label", { class: "chip" }, input, choice.icon && icon(choice.icon), choice.label);
  });
  const element = h(
    "fieldset",
    { class: style, "aria-describedby": name },
    h("legend", {}, legend),
    h("div", { class: "chips" }, labels),
    about,
  );
  return { element, value: () => current.value };
}

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {string} [style] */
export const button = (label, onclick, style) =>
  h("button", { type: "button", class: classes("button", style), onclick: unlessDisabled(onclick) }, label);

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {string} [style] */
export const iconButton = (name, label, onclick, style = "quiet") =>
  set(button(icon(name), onclick, style), { "aria-label": label, title: label });

/** Unlike `disabled`, this leaves the keyboard's focus where it is. @param {Element} control @param {boolean} enabled */
export const enable = (control, enabled) => set(control, { "aria-disabled": enabled ? null : true });

/** @param {() => unknown} action @returns {(event: Event) => unknown} */
const unlessDisabled = (action) => (event) =>
  /** @type {Element} */ (event.currentTarget).ariaDisabled !== "true" && action();

/** A line for refusals, and `run`, which does one thing at a time and reports there. */
export function attempts() {
  const problem = h("p", { class: "problem", role: "alert" });
  let busy = false;
  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (busy) return;
    busy = true;
    problem.textContent = "";
    try {
      await work();
    } catch (error) {
      problem.textContent = explain(error);
    } finally {
      busy = false;
    }
  }
  return { problem, run };
}

/** @param {string} verb @param {() => Promise<unknown>} submit @param {...(Child | Child[])} children */
export function form(verb, submit, ...children) {
  const { problem, run } = attempts();
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    run(submit);
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    ...children,
    problem,
    h("button", { class: "button primary large" }, verb),
  );
}

/** Text to pass on, with a button that copies it. @param {string} label @param {string} text */
export function copyField(label, text) {
  /** @type {HTMLInputElement} */
  const input = h("input", { readonly: true, value: text, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    input.select();
    // The clipboard API is withheld from pages served over plain HTTP, as on a home network.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else document.execCommand("copy");
    copy.textContent = "Copied";
  });
  return h("div", { class: "inline-form" }, field(label, input), copy);
}
