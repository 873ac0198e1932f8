/** /players/{id}: a player's or a level's rating, record and games. */

import { get } from "../api/http.js";
import { identity } from "../api/identity.js";
import { blockButton, blockedPlayers } from "../lobby/blocking.js";
import { followButton } from "../lobby/following.js";
import { entry, gameEntry, listing, tag } from "../lobby/game-list.js";
import { reportButton } from "../moderation/report.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { ago, dotted, ratingOf, signed, titled } from "../ui/words.js";
import { figures, recordCard } from "./record.js";

/** @import { Profile, Rating, RatingChange } from "../api/types" */

/** @param {RatingChange} change */
const changeEntry = ({ game, at, rating, change, outcome, opponents, correction }) =>
  entry(
    game && `/games/${game}`,
    `${titled(correction ? `${correction}: ${outcome}` : outcome)} ${game ? `v ${opponents.map(({ name }) => name).join(", ")}` : "in a private game"}`,
    dotted(`Rating ${Math.round(rating)}`, ago(at)),
    h("span", {}, signed(Math.round(change))),
  );

/** @param {Rating} rating */
function rated(rating) {
  if (!rating.games) return h("p", { class: "soft" }, "No rated games yet.");
  return figures({
    Rating: ratingOf(rating),
    Rank: rating.rank ?? "–",
    "Won, lost, tied": `${rating.wins}–${rating.losses}–${rating.ties}`,
    "Average score": Math.round(rating.average_score ?? 0),
    "Best score": rating.best_score,
  });
}

/** @type {import("../router.js").Page} */
export async function playerPage({ id, signal, show }) {
  /** @type {Rating} */
  const rating = await get(`/ratings/${id}`, {}, signal);
  const [me, computer] = [rating.id === identity()?.id, rating.kind === "computer"];
  const [record, changes, games, blocked, found] = await Promise.all([
    get(`/players/${id}/record`, {}, signal),
    paged(`/ratings/${id}/history`, {}, 10, (items) => listing(items.map(changeEntry), "None yet."), signal),
    !computer &&
      paged(
        me ? "/me/games" : "/games",
        me ? {} : { player: id },
        10,
        (items) => listing(items.map(gameEntry), "None yet."),
        signal,
      ),
    !me && !computer && identity() && blockedPlayers(signal),
    !computer && get("/players", { name: rating.id }, signal),
  ]);
  /** @type {Profile | undefined} */
  const profile = found?.items?.[0];
  const about =
    profile &&
    h(
      "p",
      { class: "soft" },
      dotted(profile.bot && "Bot", `Player code ${rating.id}`),
      " ",
      profile.online && tag("Online", "good"),
    );
  const versions = profile?.bot && (await (await import("../hosting/versions.js")).versionList(id, signal));
  setTitle(rating.name);
  const invite =
    !me &&
    !computer &&
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: `/new?player=${id}` }, "Invite to a game"),
      blocked && profile && followButton(profile),
      blocked &&
        blockButton(
          rating,
          blocked.some((each) => each.id === id),
        ),
      reportButton("player", id, rating.name),
    );
  show(
    h(
      "div",
      { class: "stack" },
      h("div", { class: "card" }, h("h1", {}, rating.name), about, rated(rating), invite),
      versions &&
        versions.count > 0 &&
        card("Versions", versions.element, me && h("a", { href: `/bots/${id}` }, "Uploads and logs")),
      recordCard(record),
      h(
        "div",
        { class: "columns" },
        games && card("Games", games.element),
        card("Rated games", changes.element),
      ),
    ),
  );
}
