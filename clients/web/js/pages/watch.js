/** /games: public games to watch or to step through. */

import { gameEntry, listing } from "../lobby/game-list.js";
import { recordDrop } from "../review/records.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";

/** @type {import("../router.js").Page} */
export async function watchPage({ signal, show }) {
  /** @param {string} status @param {string} empty */
  const games = (status, empty) =>
    paged("/games", { status }, 10, (items) => listing(items.map(gameEntry), empty), signal);
  const [playing, over] = await Promise.all([
    games("playing", "No public game is being played just now."),
    games("over", "No game has finished yet."),
  ]);
  setTitle("Watch");
  show(
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Watch and learn"),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "stack" }, card("Being played", playing.element), recordDrop(signal)),
        card("Finished", over.element),
      ),
    ),
  );
}
