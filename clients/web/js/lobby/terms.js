/** The choices that games and tournaments share: dictionary, board, rules and clock. */

import { get } from "../api/http.js";
import { CHALLENGES, describeClock } from "../game/help.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { recall } from "../ui/storage.js";
import { plural, titled } from "../ui/words.js";

/** @import { Clock, Layout, Level, Lexicon, Rules } from "../api/types" */
/** @typedef {{levels: Level[], lexicons: Lexicon[], presets: Rules[], layouts: Layout[]}} Catalogue */
/** @typedef {{lexicon: string, preset: string, clock: string}} Terms */

/** @type {Record<string, Clock | null>} */
export const CLOCKS = {
  none: null,
  blitz: { bank_seconds: 180, increment_seconds: 5 },
  rapid: { bank_seconds: 600, increment_seconds: 10 },
  club: { bank_seconds: 1500, overtime_minutes: 10 },
  bots: { move_seconds: 5 },
  minute: { move_seconds: 60 },
  day: { move_seconds: 86400 },
  days: { move_seconds: 3 * 86400 },
};

// Casual rules refuse a misspelling at no cost, which is what someone new to the game expects.
const FIRST_GAME = { mode: "computer", level: "casual", lexicon: "english", preset: "casual", clock: "none" };

/** What the player chose for their last new game. */
export const usualGame = () => ({ ...FIRST_GAME, ...recall("new-game", {}) });

/** @param {AbortSignal} signal @returns {Promise<Catalogue>} */
export async function loadCatalogue(signal) {
  const [levels, lexicons, rules] = await Promise.all(
    ["/levels", "/lexicons", "/rules"].map((path) => get(path, {}, signal)),
  );
  return { levels: levels.items, lexicons: lexicons.items, presets: rules.presets, layouts: rules.layouts };
}

/**
 * @param {Catalogue} catalogue @param {Terms} chosen @param {string} omitted a clock not to offer
 * @param {{clock: Clock | null, layout: Layout}} [old] what is being changed, which starts as the choice
 */
export function termsFields({ lexicons, presets, layouts }, chosen, omitted, old) {
  const lexicon = select(
    lexicons.map(({ name }) => ({ value: name, label: titled(name) })),
    chosen.lexicon,
  );
  const board = select(
    [
      { value: "", label: "The dictionary’s own" },
      ...layouts.map(({ name, rows }) => ({
        value: name,
        label: `${titled(name)}, ${rows.length} × ${rows.length}`,
      })),
    ],
    old?.layout.name,
  );
  const preset = select(
    presets.map((rules) => ({ value: rules.preset, label: titled(rules.preset) })),
    chosen.preset,
  );
  /** @type {typeof CLOCKS} */
  const offered = old ? { old: old.clock, ...CLOCKS } : CLOCKS;
  const clocks = Object.entries(offered).filter(([name]) => name !== omitted);
  const clock = select(
    clocks.map(([value, each]) => ({ value, label: describeClock(each) })),
    old ? "old" : chosen.clock,
  );
  const [size, challenge] = [h("p", { class: "soft" }), h("p", { class: "soft" })];
  const explain = () => {
    size.textContent = plural(lexicons[lexicon.selectedIndex].word_count, "word");
    challenge.textContent = CHALLENGES[presets[preset.selectedIndex].challenge];
  };
  for (const control of [lexicon, preset]) control.addEventListener("change", explain);
  explain();
  return {
    element: h(
      "div",
      { class: "stack" },
      h("div", { class: "fields" }, field("Dictionary", lexicon, size), field("Clock", clock)),
      field("Rules", preset, challenge),
      field("Board", board),
    ),
    /** @returns {Terms} */
    chosen: () => ({ lexicon: lexicon.value, preset: preset.value, clock: clock.value }),
    /** As the API takes them. */
    body: () => ({
      lexicon: lexicon.value,
      layout: board.value || undefined,
      rules: { preset: preset.value },
      clock: offered[clock.value],
    }),
    layout: () => layouts.find(({ name }) => name === board.value),
    rules: () => presets[preset.selectedIndex],
  };
}
