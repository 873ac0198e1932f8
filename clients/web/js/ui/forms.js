/** Labelled controls, and forms that show why they were refused. */

import { reconnection } from "../api/follow.js";
import { explain, Problem } from "../api/http.js";
import { classes, fill, h, set } from "./dom.js";
import { icon } from "./icons.js";
import { controlsOf, keepTyped, labelOf } from "./typed.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {{value: string, label: string, note?: string, about?: string, icon?: IconName}} Choice */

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
    return h(
      "label",
      { class: "chip" },
      input,
      choice.icon && icon(choice.icon),
      choice.label,
      choice.note && h("small", {}, " ", choice.note),
    );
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

/**
 * If `onclick` gives a promise, the button does nothing more until that settles, unless it is `repeatable`.
 * @param {Child | Child[]} label @param {() => unknown} onclick @param {string} [style]
 */
export const button = (label, onclick, style) =>
  h("button", { type: "button", class: classes("button", style), onclick: oneAtATime(onclick) }, label);

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {string} [style] */
export const iconButton = (name, label, onclick, style = "quiet") =>
  set(button(icon(name), onclick, style), { "aria-label": label, title: label });

/** Unlike `disabled`, this leaves the keyboard's focus where it is. @template {Element} E @param {E} control @param {boolean} enabled */
export const enable = (control, enabled) => set(control, { "aria-disabled": enabled ? null : true });

/** @param {() => unknown} action @returns {(event: Event) => unknown} */
const oneAtATime = (action) => (event) => {
  const control = /** @type {Element} */ (event.currentTarget);
  if (control.matches("[aria-disabled=true], [data-busy]:not([data-repeatable])")) return;
  const result = action();
  if (result instanceof Promise) return whileBusy(control, result);
};

/** @param {Element} element @param {Promise<unknown>} work */
function whileBusy(element, work) {
  set(element, { "data-busy": true });
  return work.finally(() => set(element, { "data-busy": false }));
}

export const RECONNECTED = "The connection is back. Try again.";

/** A line for refusals; `report`, which puts one there; and `run`, which does one thing at a time and reports. */
export function attempts() {
  const problem = h("p", { class: "problem", role: "alert" });
  let busy = false;

  /** @param {unknown} error */
  function report(error) {
    const form = problem.closest("form");
    const controls = form ? controlsOf(form) : [];
    const labels = Object.fromEntries(controls.map((control) => [control.name, labelOf(control)]));
    const text = explain(error, labels);
    problem.textContent = text;
    if (error instanceof Problem && error.outage)
      reconnection().then(() => problem.textContent === text && fill(problem, RECONNECTED));
  }

  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (busy) return;
    busy = true;
    problem.textContent = "";
    try {
      await work();
    } catch (error) {
      report(error);
    } finally {
      busy = false;
    }
  }
  return { problem, report, run };
}

/** @param {() => unknown} submit @param {Props} props @param {(Child | Child[])[]} children */
function formElement(submit, props, children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { ...props, onsubmit }, ...children);
}

/**
 * A form that is submitted once at a time, and laid out by its maker, who places `attempt.problem` in it.
 * @param {ReturnType<typeof attempts>} attempt @param {() => Promise<unknown>} submit
 * @param {Props} props @param {...(Child | Child[])} children
 */
export function customForm({ run }, submit, props, ...children) {
  /** @type {HTMLFormElement} */
  const element = formElement(() => run(() => whileBusy(element, submit())), props, children);
  return element;
}

/**
 * Fields over one button. Give a control the `name` of its field in the API, and a refusal uses its label.
 * @param {string} verb @param {() => Promise<unknown>} submit @param {...(Child | Child[])} children
 */
export function form(verb, submit, ...children) {
  const attempt = attempts();
  const send = h("button", { class: "button primary large" }, verb);
  const submitted = async () => {
    await submit();
    forget();
  };
  const element = customForm(attempt, submitted, { class: "stack" }, ...children, attempt.problem, send);
  const forget = keepTyped(element, verb);
  return element;
}

/**
 * One line after another, as in a chat. Each leaves the field at once, and they are sent in order.
 * If one is refused, it comes back with any that waited behind it.
 * @param {string} verb @param {HTMLInputElement} input @param {(text: string) => Promise<unknown>} send
 * @param {string} [label] shown above the field
 */
export function lineForm(verb, input, send, label) {
  const { problem, report } = attempts();
  /** @type {string[]} */
  const unsent = [];

  /** @param {string} text */
  function put(text) {
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  async function submit() {
    input.focus({ preventScroll: true }); // whoever has clicked the button goes on typing here
    if (!input.value.trim()) return;
    const idle = unsent.push(input.value) === 1;
    put("");
    if (!idle) return;
    problem.textContent = "";
    try {
      for (; unsent.length; unsent.shift()) await whileBusy(element, send(unsent[0]));
    } catch (error) {
      put([...unsent.splice(0), input.value].filter(Boolean).join(" "));
      report(error);
    }
  }
  const line = h(
    "div",
    { class: "inline-form" },
    label ? field(label, input) : input,
    h("button", { class: "button" }, verb),
  );
  const element = formElement(submit, { class: "line-form" }, [line, problem]);
  keepTyped(element, verb);
  return element;
}

/** Text to pass on, with a button that copies it. @param {string} label @param {string} text @param {() => void} [copied] */
export function copyField(label, text, copied) {
  /** @type {HTMLInputElement} */
  const input = h("input", { readonly: true, value: text, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    input.select();
    // The clipboard API is withheld from pages served over plain HTTP, as on a home network.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else document.execCommand("copy");
    copy.textContent = "Copied";
    copied?.();
  });
  return h("div", { class: "inline-form" }, field(label, input), copy);
}
