/** /: a new game, a seek, the player's own games, and games that are open to anyone. */

import { follow } from "../api/follow.js";
import { get } from "../api/http.js";
import { identity } from "../api/identity.js";
import { Tiles } from "../board/tiles.js";
import { setBadge } from "../lobby/awaiting.js";
import { followedPlayers } from "../lobby/following.js";
import { awaitsMe, byUrgency, gameEntry, listing, playersOf } from "../lobby/game-list.js";
import { newGameForm } from "../lobby/new-game.js";
import { openGames } from "../lobby/open-games.js";
import { seekCard } from "../lobby/seeking.js";
import { loadCatalogue } from "../lobby/terms.js";
import { recordDrop } from "../review/records.js";
import { card, classes, fill, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";

/** @import { Game } from "../api/types" */

const RECENT = 4;

/** Those that await the player first, then the rest in progress, then a few finished. @param {AbortSignal} signal */
async function myGames(signal) {
  const queries = [
    { my_turn: true, limit: 100 },
    { status: "waiting" },
    { status: "playing" },
    { status: "over", limit: RECENT },
  ];
  const pages = await Promise.all(queries.map((query) => get("/me/games", query, signal)));
  /** @type {Game[]} */
  const games = [...new Map(pages.flatMap(({ items }) => items).map((game) => [game.id, game])).values()];
  return {
    games: [...games.filter(awaitsMe).sort(byUrgency), ...games.filter((game) => !awaitsMe(game))],
    version: Math.min(...pages.map(({ version }) => version)),
  };
}

function welcome() {
  const word = "TRIPLEWORD";
  const values = [1, 1, 1, 3, 1, 1, 4, 1, 1, 2];
  const tiles = new Tiles({
    name: "",
    tiles: [...word].map((letter, index) => ({ letter, count: 1, value: values[index] })),
  });
  return h(
    "div",
    { class: "welcome" },
    h(
      "div",
      { class: "word", "aria-hidden": true },
      [...word].map((letter, index) => tiles.draw(letter, index > 5 ? "last" : "")),
    ),
    h("h1", {}, "Scrabble with friends and computers"),
    h("p", { class: "soft" }, "All you need is a name. ", h("a", { href: "/me" }, "Played here before?")),
  );
}

/** @type {import("../router.js").Page} */
export async function homePage({ signal, show }) {
  const catalogue = await loadCatalogue(signal);
  // This comes before the rest because it finds out whether the service still knows the stored token.
  const open = await openGames(catalogue.lexicons, signal);
  const me = identity();
  let [followed, mine] = await Promise.all([
    me ? followedPlayers(signal) : [],
    me ? myGames(signal) : { games: [], version: 0 },
  ]);
  const list = h("div");
  const everything = me && h("a", { class: "soft", href: `/players/${me.id}` }, "All your games");
  const lists = h(
    "div",
    { class: "stack" },
    seekCard(catalogue),
    me &&
      h(
        "section",
        { class: classes("card", mine.games.some(awaitsMe) && "urgent") },
        h("div", { class: "spread" }, h("h2", {}, "Your games"), everything),
        list,
      ),
    open,
    recordDrop(signal),
  );
  const start = card("New game", newGameForm(catalogue, [...followed, ...playersOf(mine.games)]));

  function drawMine() {
    const waiting = mine.games.filter(awaitsMe).length;
    setBadge(waiting);
    setTitle(waiting > 0 && `● Your turn (${waiting})`);
    fill(list, listing(mine.games.map(gameEntry), "Your games will be listed here."));
  }
  drawMine();
  show(
    h(
      "div",
      { class: "stack" },
      me ? h("h1", { class: "unseen-text" }, "Play") : welcome(),
      h("div", { class: "columns" }, start, lists),
    ),
  );

  if (!me) return;
  await follow(async (wait) => {
    const { version } = await get("/me/games", { after: mine.version, wait, limit: 1 }, signal);
    if (version !== mine.version) {
      mine = await myGames(signal);
      drawMine();
    }
    return true;
  }, signal).catch((error) => {
    if (identity()) throw error; // otherwise they have been signed out, and the page is drawn again
  });
}
