/** Builds elements. Strings become text nodes and never markup, so players' names are safe anywhere. */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props] attributes, and listeners named as `onclick`
 * @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  return fill(set(document.createElement(tag), props), ...children);
}

/** @param {string} tag @param {Props} [props] @param {...(Child | Child[])} children */
export function svg(tag, props = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), props), ...children);
}

/** @template {Element} E @param {E} element @param {Props} props */
export function set(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replaces an element's children. Those that stay are not moved, so they keep their focus and their scroll.
 * If the focus was on a control that is drawn afresh, its successor gets it.
 * @template {Element} E @param {E} element @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  const nodes = present.map((child) => (child instanceof Node ? child : new Text(String(child))));
  const focused = document.activeElement;
  const held = focused instanceof HTMLElement && element.contains(focused) && !element.isSameNode(focused);
  const staying = new Set(nodes);
  for (const old of [...element.childNodes]) if (!staying.has(old)) old.remove();
  let place = element.firstChild;
  for (const node of nodes) {
    // Others go round the one that has the focus.
    if (node === place || (held && node.parentNode === element && node.contains(focused)))
      place = clearUpTo(node, place);
    else element.insertBefore(node, place);
  }
  if (held && focused !== document.activeElement) successor(focused, element)?.focus({ preventScroll: true });
  return element;
}

/** Takes out the siblings from `first` up to `node`, to be put back after it. @param {Node} node @param {ChildNode | null} first */
function clearUpTo(node, first) {
  for (let each = first; each && each !== node; ) {
    const passed = each;
    each = each.nextSibling;
    passed.remove();
  }
  return node.nextSibling;
}

/** @param {Element} control */
const identityOf = (control) =>
  ["data-key", "href", "aria-label"].map((name) => control.getAttribute(name)).find(Boolean) ??
  control.textContent;

/** @param {HTMLElement} control @param {Element} area */
function successor(control, area) {
  if (control.isConnected) return control;
  const others = /** @type {HTMLElement[]} */ ([...area.querySelectorAll(control.localName)]);
  const same = others.filter((other) => identityOf(other) === identityOf(control));
  return same.length === 1 ? same[0] : null;
}

/**
 * Call it before a redraw, and what it returns after. If the control that had the focus has gone from the area,
 * the area's first button gets it.
 * @param {Element | null} area
 */
export function holdFocus(area) {
  const focused = document.activeElement;
  const held = focused instanceof HTMLElement && area?.contains(focused);
  return () => {
    // To focus a date's field again would take the caret back to its first part.
    if (!held || (focused === document.activeElement && focused.checkVisibility())) return;
    const controls = [focused, ...(area?.querySelectorAll("button") ?? []), byId("page")];
    controls.find((control) => control.checkVisibility())?.focus({ preventScroll: true });
  };
}

/** Has the browser save a file. @param {Blob} content @param {string} name */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The class names whose condition holds. @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {string} title @param {...(Child | Child[])} children */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), ...children);

/** @param {...Child} children */
export const soft = (...children) => h("span", { class: "soft" }, ...children);

/** Words for screen readers alone. @param {string} text */
export const spoken = (text) => h("span", { class: "unseen-text" }, text);

/** @param {[Child, Child][]} pairs */
export const facts = (pairs) =>
  h(
    "dl",
    { class: "facts" },
    pairs.flatMap(([term, fact]) => [h("dt", {}, term), h("dd", {}, fact)]),
  );

/** @param {string} id of an element in index.html */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
