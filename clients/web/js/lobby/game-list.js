/** Games as a list of links. */

import { identity } from "../api/identity.js";
import { describeBoard, describeClock } from "../game/help.js";
import { ownSeat, seatNames } from "../game/names.js";
import { h, soft } from "../ui/dom.js";
import { ago, dotted, figure, titled } from "../ui/words.js";

/** @import { Game } from "../api/types" */
/** @import { Child } from "../ui/dom.js" */

/** @param {Game} game */
const isInvited = (game) =>
  game.status === "waiting" && game.my_seats.some((seat) => !game.seats[seat].taken);

/** Whether it is for the player to do something. @param {Game} game */
export const awaitsMe = (game) =>
  isInvited(game) || (game.turn !== null && game.my_seats.includes(game.turn));

/** The nearest deadline first, and then whoever has waited longest. @param {Game} a @param {Game} b */
export function byUrgency(a, b) {
  /** @param {Game} game */
  const due = ({ turn_deadline }) => (turn_deadline ? Date.parse(turn_deadline) : Number.MAX_SAFE_INTEGER);
  return due(a) - due(b) || Date.parse(a.updated_at) - Date.parse(b.updated_at);
}

/** The other players of these games, each once. @param {Game[]} games */
export function playersOf(games) {
  const players = games.flatMap(({ seats }) => seats.flatMap((seat) => seat.players));
  return [...new Map(players.map((player) => [player.id, player])).values()].filter(
    ({ id }) => id && id !== identity()?.id,
  );
}

/** @param {Game} game @returns {[string, string]} a word, and its style */
function standing(game) {
  const seat = ownSeat(game);
  if (awaitsMe(game)) return [isInvited(game) ? "Invited" : "Your turn", "good"];
  if (game.status === "waiting")
    return seat === null && game.seats.some((each) => each.kind === "open" && !each.taken)
      ? ["Join", "good"]
      : ["Waiting", ""];
  if (!game.result) return [seat === null ? "Playing" : "Their turn", ""];
  const { winners, reason } = game.result;
  if (reason === "cancelled" || reason === "abandoned") return [titled(reason), ""];
  if (seat === null || game.seats.length === 1) return ["Finished", ""];
  return [winners.includes(seat) ? (winners.length > 1 ? "Tied" : "Won") : "Lost", ""];
}

/** @param {string | null} href @param {Child} title @param {string} detail @param {Child} tag */
export const entry = (href, title, detail, tag) =>
  h("li", {}, h(href ? "a" : "div", { class: "entry", href }, h("strong", {}, title), soft(detail), tag));

/** @param {string} text @param {string} [style] */
export const tag = (text, style = "") => h("span", { class: `tag ${style}` }, text);

/** @param {HTMLElement[]} entries @param {string} empty what to say if there are none */
export const listing = (entries, empty) =>
  entries.length ? h("ul", { class: "listing" }, entries) : h("p", { class: "soft" }, empty);

/** @param {Game} game */
export function gameEntry(game) {
  const names = seatNames(game).map((name, seat) =>
    name === "Computer" ? `Computer (${game.seats[seat].computer})` : name,
  );
  const progress =
    game.status === "waiting"
      ? describeClock(game.clock)
      : game.seats.map(({ score }) => figure(score)).join(" – ");
  const detail = dotted(
    progress,
    titled(game.lexicon),
    describeBoard(game.layout),
    game.rated && "Rated",
    ago(game.updated_at),
  );
  return entry(
    `/games/${game.id}`,
    names.length > 1 ? names.join(" v ") : `${names[0]} alone`,
    detail,
    tag(...standing(game)),
  );
}
