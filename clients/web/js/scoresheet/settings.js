/** Who played a scoresheet's game, and by which word list and rules. */

import { named } from "../study/surface.js";
import { card, h } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { FRESH } from "./sheet.js";

/** @import { Lexicon, Rules } from "../api/types" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Sheet} sheet @param {Lexicon[]} lexicons @param {Rules[]} presets */
export function settingsCard(sheet, lexicons, presets) {
  /** @param {number} seat */
  const nameOf = (seat) => names[seat].value.trim() || FRESH.players[seat];
  /** @type {HTMLInputElement[]} */
  const names = FRESH.players.map((placeholder, seat) =>
    h("input", {
      placeholder,
      maxlength: 40,
      oninput: () => sheet.change({ players: sheet.entered.players.with(seat, nameOf(seat)) }, placeholder),
    }),
  );
  const inUse = () => sheet.entered.lexicon ?? lexicons[0].name;
  /** @type {HTMLSelectElement} */
  const lexicon = select(named([...lexicons.map(({ name }) => name), inUse()]), undefined, {
    onchange: () => sheet.change({ lexicon: lexicon.value }),
  });
  /** @type {HTMLSelectElement} */
  const preset = select(named(presets.map((rules) => rules.preset)), undefined, {
    onchange: () => sheet.change({ rules: { preset: preset.value } }),
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const fields = [
    field("First player", names[0]),
    field("Second player", names[1]),
    field("Dictionary", lexicon),
    field("Rules", preset),
  ];
  return {
    element: card("The game", h("div", { class: "pair even" }, fields), problem),
    draw() {
      const { players, rules } = sheet.entered;
      for (const [seat, name] of players.entries()) if (nameOf(seat) !== name) names[seat].value = name;
      lexicon.value = inUse();
      preset.value = rules.preset;
      if (problem.textContent !== sheet.refusal) problem.textContent = sheet.refusal;
    },
  };
}
