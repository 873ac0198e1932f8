/** The word judge and the anagram finder. */

import { get } from "../api/http.js";
import { card, fill, h, soft } from "../ui/dom.js";
import { attempts, button, checkbox, customForm, field, select } from "../ui/forms.js";
import { keepTyped } from "../ui/typed.js";
import { plural, titled } from "../ui/words.js";
import { TILE_TEXT } from "./surface.js";

/** @import { Child } from "../ui/dom.js" */

const PAGE = 500;
const ORDERS = [
  { value: "longest", label: "Longest first" },
  { value: "probability", label: "Longest first, then likeliest to be drawn" },
  { value: "alphabetical", label: "Alphabetical" },
];

/** @param {string} label @param {string} placeholder @param {string} verb @param {(text: string) => Promise<Child[]>} look @param {Child[]} [options] */
function lookUp(label, placeholder, verb, look, options) {
  const input = h("input", { ...TILE_TEXT, class: "tiles", required: true, placeholder });
  const answer = h("div", { class: "found", role: "status" });
  const attempt = attempts();
  const submit = async () => fill(fill(answer), await look(input.value.trim()));
  const line = h(
    "div",
    { class: "inline-form" },
    field(label, input),
    h("button", { class: "button" }, verb),
  );
  const form = customForm(attempt, submit, {}, line, options);
  keepTyped(form, verb);
  return [form, attempt.problem, answer];
}

/** @param {() => string} lexicon the name of the list in use */
export function wordTools(lexicon) {
  /** @param {string} tool */
  const path = (tool) => `/lexicons/${encodeURIComponent(lexicon())}/${tool}`;
  const shorter = checkbox("Shorter words too");
  /** @type {HTMLSelectElement} */
  const order = select(ORDERS, "longest");

  /** @param {string} words */
  async function judge(words) {
    /** @type {{words: {word: string, valid: boolean, definition: string | null, credit: string | null}[]}} */
    const judgement = await get(path("judgement"), { words });
    return judgement.words.map(({ word, valid, definition, credit }) =>
      h(
        "p",
        {},
        h("strong", {}, word),
        " ",
        h(
          "span",
          { class: valid ? "tag good" : "tag bad" },
          `${valid ? "in" : "not in"} ${titled(lexicon())}`,
        ),
        definition && soft(" ", definition),
        credit && h("small", { class: "credit" }, credit),
      ),
    );
  }

  /** @param {string} rack */
  async function anagrams(rack) {
    const [url, name] = [path("search"), titled(lexicon())];
    const query = { rack: rack.replaceAll(" ", ""), whole_rack: !shorter.input.checked, order: order.value };
    const count = h("p", { class: "soft" });
    // Only the count is read out, as the list may run to thousands of words.
    const list = h("p", { class: "word-list", "aria-live": "off", tabindex: -1 });
    const { problem, run } = attempts();
    const more = button("Show more", () => run(load));
    let found = 0;
    /** @type {string | null} */
    let cursor = null;
    async function load() {
      /** @type {{words: string[], next: string | null}} */
      const { words, next } = await get(url, { ...query, cursor, limit: PAGE });
      list.append(words.map((word) => `${word} `).join(""));
      [found, cursor] = [found + words.length, next];
      count.textContent = `${next ? "The first " : ""}${found ? plural(found, "word") : "No word"} in ${name}.`;
      if (!next && document.activeElement === more) list.focus({ preventScroll: true });
      more.hidden = !next;
    }
    await load();
    return [count, list, more, problem];
  }

  return h(
    "div",
    { class: "stack" },
    card("Word judge", lookUp("Words", "QI ZAX", "Judge", judge)),
    card(
      "Anagram finder",
      lookUp("Tiles, with ? for a blank", "AEINST?", "Find", anagrams, [
        shorter.element,
        field("Order", order),
      ]),
    ),
  );
}
