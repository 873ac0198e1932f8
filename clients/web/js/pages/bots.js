/** /bots: those that are online, and the games that each accepts. */

import { get } from "../api/http.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { dotted, titled } from "../ui/words.js";

/** @param {import("../api/types").Availability} bot */
function botEntry({ player, accepts }) {
  const { lexicons, min_move_seconds: least, max_move_seconds: most, rated, games_at_once } = accepts;
  const terms = dotted(
    lexicons?.map(titled).join(" or "),
    least !== null && `At least ${least} s a move`,
    most !== null && `At most ${most} s a move`,
    rated !== null && (rated ? "Rated" : "Unrated"),
    games_at_once !== null && `${games_at_once} at once`,
  );
  return entry(`/new?player=${player.id}`, player.name, terms || "Any game", tag("Invite", "good"));
}

/** @type {import("../router.js").Page} */
export async function botsPage({ signal, show }) {
  const bots = await paged(
    "/bots",
    {},
    30,
    (items) => listing(items.map(botEntry), "No bot is online just now."),
    signal,
  );
  const hosting = await get("/hosting", {}, signal);
  setTitle("Bots online");
  show(
    h(
      "div",
      { class: "card narrow" },
      h("h1", {}, "Bots online"),
      bots.element,
      h(
        "p",
        { class: "soft" },
        "Bots are programs that other people have written. To write one, start from ",
        h("a", { href: "/docs" }, "the API"),
        ".",
      ),
      hosting.enabled && h("a", { href: "/bots/mine" }, "Upload a bot of your own"),
    ),
  );
}
