/** /tournaments/{id}/boards: every board of a round, live. With ?round=N, an earlier round's. */

import { follow, pause } from "../api/follow.js";
import { get } from "../api/http.js";
import { Board } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { followTournament, hasRounds, progress, styled, subheading } from "../tournaments/following.js";
import { classes, fill, h, spoken } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { dotted, figure, titled } from "../ui/words.js";

/** @import { Game, Listing, Tournament } from "../api/types" */

const PAGE = 48;
// One request brings every board, as a browser could hold only six polls open.
const REFRESH_MILLISECONDS = 2000;

/** @param {Game} first @param {Map<string, string>} names as the standings have them, by entrant */
function smallBoard(first, names) {
  const board = new Board(first.layout, new Tiles(first.tile_set));
  board.element.inert = true; // the link leads to a board that can be explored
  const [scores, note] = [h("a", { href: `/games/${first.id}` }), h("p", { class: "soft" })];
  let version = 0;
  return {
    element: h("li", { class: "card small-board" }, scores, board.element, note),
    /** @param {Game} game */
    draw(game) {
      if (game.version === version) return;
      version = game.version;
      const { last_move, result, turn, bag } = game;
      board.draw({ squares: game.board, last: last_move?.tiles });
      fill(
        scores,
        game.seats.map(({ computer, players, score }, seat) =>
          h(
            "span",
            { class: classes(seat === turn && "on-turn") },
            h(
              "span",
              {},
              computer ?? names.get(players[0].id) ?? players[0].name,
              seat === turn && spoken(", on turn"),
            ),
            h("strong", {}, figure(score)),
          ),
        ),
      );
      note.textContent = dotted(
        result ? (result.reason === "out" ? "Finished" : titled(result.reason)) : `${bag} in the bag`,
        last_move && `${last_move.words[0]} for ${last_move.score}`,
      );
    },
  };
}

/** @type {import("../router.js").Page} */
export async function boardsPage({ id, signal, show }) {
  const query = new URLSearchParams(location.search);
  const [round, cursor] = [query.get("round"), query.get("cursor")];
  /** @type {[Tournament, unknown]} */
  const [tournament] = await Promise.all([get(`/tournaments/${id}`, {}, signal), styled]);
  const [state, rounds] = [h("p", { role: "status" }), h("nav", { class: "row", "aria-label": "Rounds" })];
  const [grid, more] = [h("ul", { class: "boards" }), h("a", { class: "button" }, "More boards")];
  const empty = h(
    "p",
    { class: "soft" },
    "No game is being played just now. Boards appear here as games begin.",
  );
  /** @type {Map<string, ReturnType<typeof smallBoard>>} */
  let boards = new Map();
  const names = new Map(tournament.standings.map(({ entrant, name }) => [entrant, name]));

  async function drawBoards() {
    /** @type {Listing<Game>} */
    const { items, next } = await get(`/tournaments/${id}/boards`, { round, cursor, limit: PAGE }, signal);
    const before = boards;
    boards = new Map(items.map((game) => [game.id, before.get(game.id) ?? smallBoard(game, names)]));
    for (const game of items) boards.get(game.id)?.draw(game);
    if ([...before.keys()].join() !== [...boards.keys()].join())
      fill(
        grid,
        [...boards.values()].map(({ element }) => element),
      );
    empty.hidden = items.length > 0;
    more.hidden = !next;
    more.href = `?${new URLSearchParams({ ...(round && { round }), cursor: next ?? "" })}`;
  }

  /** @param {Tournament} latest */
  async function drawState(latest) {
    state.textContent = progress(latest);
    for (const { entrant, name } of latest.standings) names.set(entrant, name);
    const started = hasRounds(latest) ? latest.round - Number(latest.round_waiting) : 0;
    /** @param {string | null} each */
    const link = (each) =>
      h(
        "a",
        {
          class: "button",
          href: `/tournaments/${id}/boards${each ? `?round=${each}` : ""}`,
          "aria-current": each === round ? "page" : null,
        },
        each ? `Round ${each}` : "Latest",
      );
    fill(
      rounds,
      link(null),
      Array.from({ length: started }, (_, index) => link(String(index + 1))),
    );
    rounds.hidden = started < 2;
  }
  await Promise.all([drawBoards(), drawState(tournament)]);
  setTitle("Boards", tournament.name);
  show(
    h(
      "div",
      { class: "stack" },
      subheading(tournament, round ? `Boards of round ${round}` : "Live boards"),
      state,
      rounds,
      empty,
      grid,
      more,
    ),
  );
  await Promise.all([
    followTournament(tournament, drawState, signal),
    follow(async () => {
      await pause(REFRESH_MILLISECONDS, signal);
      if (!document.hidden) await drawBoards();
      return true;
    }, signal),
  ]);
}
