/** /players: a search by name, with ?name=TEXT its results, and those whom the player follows. */

import { identity } from "../api/identity.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { go } from "../router.js";
import { card, h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { dotted, plural, ratingOf } from "../ui/words.js";

/** @import { Profile } from "../api/types" */

const ALL_FOLLOWS = 500;

/** @param {Profile} profile @param {boolean} [found] by a search */
const profileEntry = (profile, found) =>
  entry(
    `/players/${profile.id}`,
    profile.name,
    dotted(
      found && profile.followed && "You follow them",
      profile.bot && "Bot",
      `Rating ${ratingOf(profile)}`,
      plural(profile.rated_games, "rated game"),
      `Code ${profile.id}`,
    ),
    profile.online && tag("Online", "good"),
  );

/** @param {Profile[]} profiles */
const drawFound = (profiles) =>
  listing(
    profiles.map((each) => profileEntry(each, true)),
    "Nobody has such a name.",
  );

/** @param {Profile[]} profiles */
const drawFollowed = (profiles) =>
  listing(
    profiles.toSorted((a, b) => Number(b.online) - Number(a.online)).map((each) => profileEntry(each)),
    "Nobody yet. Press Follow on a player’s page.",
  );

/** @type {import("../router.js").Page} */
export async function playersPage({ signal, show }) {
  const name = new URLSearchParams(location.search).get("name")?.trim();
  const [found, followed] = await Promise.all([
    name ? paged("/players", { name }, 20, drawFound, signal) : null,
    identity() && paged("/me/follows", {}, ALL_FOLLOWS, drawFollowed, signal),
  ]);
  const input = h("input", { name: "name", type: "search", value: name, maxlength: 40, autofocus: !name });
  const search = async () => go(`/players?${new URLSearchParams({ name: input.value.trim() })}`);
  setTitle("Players");
  show(
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Players"),
      h(
        "div",
        { class: "columns" },
        card("Find a player", form("Search", search, field("Name or player code", input)), found?.element),
        followed && card("You follow", followed.element),
      ),
    ),
  );
}
