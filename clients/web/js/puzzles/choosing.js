/** Which puzzle comes next. The address keeps the theme, and the browser keeps the word list. */

import { get } from "../api/http.js";
import { go } from "../router.js";
import { named } from "../study/surface.js";
import { card, h } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { recall, remember } from "../ui/storage.js";

/** @import { Lexicon } from "../api/types" */
/** @import { Puzzle, Theme } from "./types" */

/** The word list that was last chosen, if the server still has it. @param {Lexicon[]} lexicons */
function chosenLexicon(lexicons) {
  const chosen = recall("puzzles.lexicon", "");
  return (lexicons.find(({ name }) => name === chosen) ?? lexicons[0]).name;
}

/** Today's, or else one that has not been tried. @param {Lexicon[]} lexicons @param {AbortSignal} signal @returns {Promise<Puzzle>} */
export async function firstPuzzle(lexicons, signal) {
  const query = { lexicon: chosenLexicon(lexicons) };
  const daily = await get("/puzzles/daily", query, signal);
  return daily.tried ? get("/puzzles/next", query, signal).catch(() => daily) : daily;
}

/** @param {Puzzle} puzzle @param {Theme[]} themes @param {Lexicon[]} lexicons @param {AbortSignal} signal */
export function chooser(puzzle, themes, lexicons, signal) {
  const choices = [{ value: "", label: "Any" }, ...named(themes.map(({ name }) => name))];
  const theme = select(choices, new URLSearchParams(location.search).get("theme") ?? "");
  const lexicon = select(named(lexicons.map(({ name }) => name)), puzzle.lexicon);

  /** @param {"next" | "daily"} which */
  async function open(which) {
    const query = { lexicon: lexicon.value, theme: (which === "next" && theme.value) || null };
    const { id } = await get(`/puzzles/${which}`, query, signal);
    remember("puzzles.lexicon", lexicon.value);
    go(`/puzzles/${id}${query.theme ? `?theme=${query.theme}` : ""}`);
  }
  const fields = h("div", { class: "pair even" }, field("Theme", theme), field("Dictionary", lexicon));
  return { open, element: card("More puzzles", fields) };
}
