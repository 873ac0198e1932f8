/** /new: the form for a new game by itself. With ?player=ID, that player is the opponent. */

import { get } from "../api/http.js";
import { newGameForm } from "../lobby/new-game.js";
import { loadCatalogue } from "../lobby/terms.js";
import { h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";

/** @type {import("../router.js").Page} */
export async function newPage({ signal, show }) {
  const id = new URLSearchParams(location.search).get("player");
  const [catalogue, opponent] = await Promise.all([
    loadCatalogue(signal),
    id && get(`/players/${encodeURIComponent(id)}`, {}, signal),
  ]);
  setTitle("New game");
  show(
    h(
      "div",
      { class: "card narrow" },
      h("h1", {}, "New game"),
      newGameForm(catalogue, opponent ? [opponent] : [], opponent),
    ),
  );
}
