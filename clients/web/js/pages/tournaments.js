/** /tournaments: those there are, and the form for a new one. /tournaments/{id}/edit: that form again. */

import { get, Problem } from "../api/http.js";
import { identity } from "../api/identity.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { loadCatalogue } from "../lobby/terms.js";
import { subheading } from "../tournaments/following.js";
import { tournamentForm } from "../tournaments/new-tournament.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { dotted, plural, titled } from "../ui/words.js";

/** @param {import("../api/types").Tournament} tournament */
function tournamentEntry({ id, name, format, entrant_count, games_played, status, visibility }) {
  const detail = dotted(
    titled(format),
    visibility !== "public" && titled(visibility),
    plural(entrant_count, "entrant"),
    games_played > 0 && plural(games_played, "game"),
  );
  return entry(
    `/tournaments/${id}`,
    name,
    detail,
    tag(titled(status), status === "open" || status === "running" ? "good" : ""),
  );
}

/** @type {import("../router.js").Page} */
export async function tournamentsPage({ signal, show }) {
  const [mine, list, catalogue, host] = await Promise.all([
    identity() &&
      paged(
        "/me/tournaments",
        {},
        4,
        (items) => listing(items.map(tournamentEntry), "You are in none, and organise none."),
        signal,
      ),
    paged(
      "/tournaments",
      {},
      12,
      (items) => listing(items.map(tournamentEntry), "There has been no tournament yet."),
      signal,
    ),
    loadCatalogue(signal),
    get("/hosting", {}, signal),
  ]);
  setTitle("Tournaments");
  show(
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Tournaments"),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "stack" }, mine && card("Yours", mine.element), card("Latest", list.element)),
        card("New tournament", tournamentForm(catalogue, host)),
      ),
    ),
  );
}

/** @type {import("../router.js").Page} */
export async function editPage({ id, signal, show }) {
  const [tournament, catalogue, host] = await Promise.all([
    get(`/tournaments/${id}`, {}, signal),
    loadCatalogue(signal),
    get("/hosting", {}, signal),
  ]);
  if (tournament.organiser.id !== identity()?.id || tournament.status !== "open")
    throw new Problem(
      "Only its organiser can change a tournament, and only before it starts.",
      403,
      "forbidden",
    );
  setTitle("Settings", tournament.name);
  show(
    h(
      "div",
      { class: "card narrow" },
      subheading(tournament, "Settings"),
      tournamentForm(catalogue, host, tournament),
    ),
  );
}
