/** Seeking an opponent: a button for each of the usual clocks, and the wait until somebody comes. */

import { get, post, request } from "../api/http.js";
import { describeClock, describeTerms } from "../game/help.js";
import { go } from "../router.js";
import { card, h, set, soft } from "../ui/dom.js";
import { attempts, button, checkbox, field, select } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { recall, remember } from "../ui/storage.js";
import { dotted, titled } from "../ui/words.js";
import { withName } from "./sign-up.js";
import { CLOCKS, usualGame } from "./terms.js";

/** @import { Game, Listing, Rating } from "../api/types" */

const BUTTONS = [
  ["blitz", "3 + 5", "Blitz"],
  ["rapid", "10 + 10", "Rapid"],
  ["club", "25 min", "Long"],
  ["day", "1 day", "a move"],
  ["days", "3 days", "a move"],
];
const SPANS = [100, 200, 400];

/** Any timed seek that the player has is withdrawn first, as nobody can play two at once. @param {object} body */
export async function seek(body) {
  /** @type {Listing<Game>} */
  const { items } = await get("/me/games", { status: "waiting", limit: 100 });
  for (const { id } of items.filter((game) => game.seek?.lapses)) await request("DELETE", `/games/${id}`);
  /** @type {Promise<Game>} */
  const game = post("/seeks", body);
  return game;
}

/** The rules are the server's default, so that everybody who taps one button wants the same game. @param {import("./terms.js").Catalogue} catalogue */
export function seekCard({ lexicons }) {
  const usual = recall("seek", { lexicon: "english", span: "", rated: false, bots: false });
  const lexicon = select(
    lexicons.map(({ name }) => ({ value: name, label: titled(name) })),
    usual.lexicon,
  );
  const span = select(
    [
      { value: "", label: "Any" },
      ...SPANS.map((each) => ({ value: `${each}`, label: `Within ${each} of mine` })),
    ],
    usual.span,
  );
  const [rated, bots] = [checkbox("Play for rating", usual.rated), checkbox("A bot will do", usual.bots)];
  const summary = soft();
  const { problem, run } = attempts();
  const chosen = () => ({ lexicon: lexicon.value, rated: rated.input.checked, bots: bots.input.checked });

  async function range() {
    if (!span.value) return {};
    /** @type {Rating} */
    const { rating } = await get("/ratings/me");
    return { min_rating: Math.max(rating - Number(span.value), 0), max_rating: rating + Number(span.value) };
  }
  /** @param {string} clock */
  const start = (clock) =>
    withName("Find an opponent", async () => {
      const game = await seek({ ...chosen(), ...(await range()), clock: CLOCKS[clock] });
      go(`/games/${game.id}`);
    });
  function reflect() {
    summary.textContent = dotted(
      titled(lexicon.value),
      rated.input.checked ? "Rated" : "Unrated",
      span.value && `Within ${span.value}`,
      bots.input.checked && "Bots too",
    );
  }
  function onchange() {
    remember("seek", { ...chosen(), span: span.value });
    reflect();
  }
  reflect();
  return card(
    "Play a stranger",
    h(
      "div",
      { class: "clocks" },
      BUTTONS.map(([clock, time, note]) =>
        set(
          button([h("strong", {}, time), " ", h("small", {}, note)], () => run(() => start(clock))),
          { title: describeClock(CLOCKS[clock]) },
        ),
      ),
    ),
    problem,
    h(
      "details",
      { onchange },
      h("summary", {}, "Preferences ", summary),
      h(
        "div",
        { class: "stack" },
        h("div", { class: "fields" }, field("Dictionary", lexicon), field("Opponent’s rating", span)),
        h("div", {}, rated.element, bots.element),
      ),
    ),
  );
}

/** The ratings that a seek is for, if it says. @param {Game} game */
export function describeRange(game) {
  const [least, most] = [game.seek?.min_rating, game.seek?.max_rating];
  if (least && most) return `Ratings ${least} to ${most}`;
  return least ? `Ratings from ${least}` : most ? `Ratings up to ${most}` : "";
}

/** Whether it is this player's seek, and nobody has come. @param {Game} game */
export const isOwnSeek = (game) => Boolean(game.seek && game.my_seats.includes(0) && !game.seats[1].taken);

/** What the owner of a seek sees in place of the game. @param {Game} game */
export function ownSeekCard(game) {
  const { problem, run } = attempts();
  const waiting = game.status === "waiting";
  const { lapses, ...wanted } = game.seek ?? {};

  async function playComputer() {
    const { level, preset } = usualGame();
    const seats = [{ players: ["me"] }, { computer: level }];
    const started = await post("/games", { seats, lexicon: game.lexicon, rules: { preset } });
    go(`/games/${started.id}`);
  }
  async function stop() {
    await request("DELETE", `/games/${game.id}`);
    go("/");
  }
  async function again() {
    const { lexicon, layout, rules, clock, rated, assistance, challenge_window } = game;
    const terms = { lexicon, layout: layout.name, rules, clock, rated, assistance, challenge_window };
    go(`/games/${(await seek({ ...terms, private: game.private, ...wanted })).id}`);
  }

  const ended = game.result?.reason === "abandoned" ? "Nobody came" : "You stopped looking";
  const title = waiting ? "Looking for an opponent" : ended;
  const stays = lapses
    ? "Keep this site open. If somebody comes while you are on another page, a bar at the top tells you."
    : "You can leave. The game begins when somebody comes, and is then under “Your games”.";
  setTitle(title);
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, title),
    h("p", { class: "soft" }, dotted(describeTerms(game), describeRange(game))),
    waiting && h("p", {}, stays),
    game.result?.reason === "abandoned" && lapses && h("p", {}, "The search ended because you were away."),
    h(
      "div",
      { class: "row" },
      !waiting && button("Look again", () => run(again), "primary"),
      button(waiting ? "Play the computer meanwhile" : "Play the computer", () => run(playComputer)),
      waiting && button("Stop looking", () => run(stop), "danger"),
    ),
    problem,
  );
}
