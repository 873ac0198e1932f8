/** /leaderboard: everyone with a rating. */

import { tag } from "../lobby/game-list.js";
import { errorBars, playerLink, table } from "../tournaments/table.js";
import { fill, h } from "../ui/dom.js";
import { attempts, chips } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { ratingOf, titled } from "../ui/words.js";

/** @import { Rating } from "../api/types" */

const STARTING_RATING = 1500;
const KINDS = [
  { value: "", label: "All" },
  { value: "person", label: "People" },
  { value: "bot", label: "Bots" },
  { value: "computer", label: "Levels" },
];

/** @param {Rating[]} ratings */
function draw(ratings) {
  if (!ratings.length)
    return h("p", {}, "Nobody here has a rating yet. Tick “Rated” in a new game’s options to earn one.");
  return table(
    "Leaderboard",
    [
      ["#", (row) => row.rank],
      [
        "Name",
        (row) => [
          playerLink(row.id, row.name),
          " ",
          row.kind !== "person" && h("span", { class: "wide-only" }, tag(titled(row.kind))),
        ],
        "text",
      ],
      ["Rating", (row) => h("strong", {}, ratingOf(row))],
      ["95% range", errorBars(ratings, (row) => [row.rating, 2 * row.deviation], STARTING_RATING), "bar"],
      ["Games", (row) => row.games],
      ["Won", (row) => row.wins, "wide-only"],
      ["Average", (row) => Math.round(row.average_score ?? 0), "wide-only"],
    ],
    ratings,
  );
}

/** @type {import("../router.js").Page} */
export async function leaderboardPage({ signal, show }) {
  const kinds = chips("Show", KINDS, "");
  const board = h("div");
  const { problem, report } = attempts();
  let listing = new AbortController();
  async function load() {
    listing.abort();
    listing = new AbortController();
    const during = AbortSignal.any([signal, listing.signal]);
    fill(board, (await paged("/leaderboard", { kind: kinds.value() || null }, 50, draw, during)).element);
    fill(problem);
  }
  kinds.element.addEventListener("change", () => load().catch(report));
  await load();
  setTitle("Leaderboard");
  show(
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "spread" },
        h("h1", {}, "Leaderboard"),
        h("a", { href: "/players" }, "Find a player"),
      ),
      h(
        "div",
        { class: "card" },
        kinds.element,
        problem,
        board,
        h(
          "p",
          { class: "soft" },
          "Players are ranked by the low end of their bar. A question mark means few games so far.",
        ),
      ),
    ),
  );
}
