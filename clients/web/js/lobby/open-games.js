/** The lobby: games that are open to anyone, as they come and go. */

import { follow, pause } from "../api/follow.js";
import { get } from "../api/http.js";
import { describeTerms } from "../game/help.js";
import { distinctNames } from "../game/names.js";
import { card, fill, h } from "../ui/dom.js";
import { attempts, field, select } from "../ui/forms.js";
import { paged } from "../ui/paged.js";
import { dotted, ratingOf, titled } from "../ui/words.js";
import { entry, listing, tag } from "./game-list.js";
import { describeRange } from "./seeking.js";

/** @import { Game, Lobby } from "../api/types" */

const FIRST_PAGE = 8;
// Between two readings, so that a busy lobby neither flickers nor keeps the server busy.
const LEAST_MILLISECONDS = 1000;
const CLOCKS = [
  { value: "blitz", label: "Blitz" },
  { value: "rapid", label: "Rapid" },
  { value: "long", label: "Long" },
  { value: "days", label: "By the day" },
  { value: "none", label: "No clock" },
];
const RATED = [
  { value: "true", label: "Rated" },
  { value: "false", label: "Unrated" },
];

/** @param {Game[]} games @param {Lobby[]} pages @param {boolean} filtered */
function draw(games, pages, filtered) {
  const ratings = Object.assign({}, ...pages.map((page) => page.ratings));
  const others = games.filter(({ my_seats }) => !my_seats.length);
  const nameOf = distinctNames(others.flatMap(({ seats }) => seats.flatMap(({ players }) => players)));
  /** @param {Game} game */
  const waiting = ({ seats }) =>
    seats
      .flatMap(({ players }) => players)
      .map((player) => `${nameOf(player)} (${player.bot ? "bot, " : ""}${ratingOf(ratings[player.id])})`)
      .join(", ");
  return listing(
    others.map((game) =>
      entry(
        `/games/${game.id}`,
        waiting(game) || "Nobody yet",
        dotted(
          describeTerms(game),
          game.seats.length !== 2 && `${game.seats.length} seats`,
          ...game.seats.map(({ computer }) => computer && `Computer (${computer})`),
          game.prearranged && "Its creator chose the tiles",
          describeRange(game),
        ),
        tag("Join", "good"),
      ),
    ),
    filtered ? "Nobody is waiting for such a game just now." : "Nobody is waiting for an opponent just now.",
  );
}

/** @param {import("../api/types").Lexicon[]} lexicons @param {AbortSignal} signal */
export async function openGames(lexicons, signal) {
  /** @param {import("../ui/forms.js").Choice[]} choices */
  const filter = (choices) => select([{ value: "", label: "Any" }, ...choices]);
  const lexicon = filter(lexicons.map(({ name }) => ({ value: name, label: titled(name) })));
  const [clock, rated] = [filter(CLOCKS), filter(RATED)];
  const list = h("div");
  const { problem, report } = attempts();
  let reading = new AbortController();

  async function load() {
    reading.abort();
    reading = new AbortController();
    const filters = {
      lexicon: lexicon.value || null,
      clock: clock.value || null,
      rated: rated.value || null,
    };
    const filtered = Object.values(filters).some(Boolean);
    const [query, during] = [{ open: true, ...filters }, AbortSignal.any([signal, reading.signal])];
    let after = 0;
    /** @param {Game[]} games @param {Lobby[]} pages */
    function drawPages(games, pages) {
      after = pages[0].version;
      return draw(games, pages, filtered);
    }
    const { element, refresh } = await paged("/games", query, FIRST_PAGE, drawPages, during);
    fill(list, element);
    fill(problem);
    follow(async (wait) => {
      const { version } = await get("/games", { ...query, after, wait, limit: 1, view: "summary" }, during);
      if (version === after) return true;
      await refresh();
      await pause(LEAST_MILLISECONDS, during);
      return true;
    }, during).catch(report);
  }
  await load();
  return card(
    "Open games",
    h(
      "div",
      { class: "filters", onchange: () => load().catch(report) },
      lexicons.length > 1 && field("Dictionary", lexicon),
      field("Clock", clock),
      field("Kind", rated),
    ),
    problem,
    list,
    h(
      "div",
      { class: "spread" },
      h("a", { href: "/players" }, "Find and follow players"),
      h("a", { href: "/bots" }, "Invite a bot that is online"),
    ),
  );
}
