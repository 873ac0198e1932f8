/** /tournaments: those there are, and the form for a new one. */

import { entry, listing, tag } from "../lobby/game-list.js";
import { loadCatalogue } from "../lobby/terms.js";
import { newTournamentForm } from "../tournaments/new-tournament.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { dotted, plural, titled } from "../ui/words.js";

/** @param {import("../api/types").Tournament} tournament */
function tournamentEntry({ id, name, format, entrant_count, games_played, status }) {
  const detail = dotted(
    titled(format),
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
  const [list, catalogue] = await Promise.all([
    paged(
      "/tournaments",
      {},
      12,
      (items) => listing(items.map(tournamentEntry), "There has been no tournament yet."),
      signal,
    ),
    loadCatalogue(signal),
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
        card("Latest", list.element),
        card("New tournament", newTournamentForm(catalogue)),
      ),
    ),
  );
}
