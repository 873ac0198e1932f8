/** What to call the seats of a game. */

import { recall } from "../ui/storage.js";
import { titled } from "../ui/words.js";

/** @import { Game, Player } from "../api/types" */

/** Whether several seats are played from this one browser. @param {Game} game */
export const sharesDevice = (game) => game.my_seats.length > 1;

/** The seat that "you" means, if there is just one. @param {Game} game */
export const ownSeat = (game) => (game.my_seats.length === 1 ? game.my_seats[0] : null);

/** Whether this player has another to talk to. @param {Game} game */
export const hasCompany = ({ my_seats, seats }) =>
  my_seats.length > 0 &&
  seats.some(({ computer, players }, seat) => !computer && (!my_seats.includes(seat) || players.length > 1));

/** The names typed in for pass-and-play, which only this browser knows. @param {Game} game */
export const localNames = (game) => recall(`names.${game.id}`, /** @type {string[]} */ ([]));

/** @param {Game} game @returns {string[]} */
export function seatNames(game) {
  const local = localNames(game);
  const computers = game.seats.filter((seat) => seat.computer).length;
  const names = game.seats.map(({ computer, players, kind }, index) => {
    if (computer) return computers > 1 ? titled(computer) : "Computer";
    return (
      local[index] ||
      players.map(({ name }) => name).join(" & ") ||
      (kind === "invite" ? "A friend" : "Open seat")
    );
  });
  const repeated = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, index) => (repeated(name) ? `${name} ${index + 1}` : name));
}

/**
 * What to call each of some players: a name, with the player's code if another's is alike.
 * One with other letters than a to z always has the code, as it may look like any name.
 * @param {Player[]} players
 */
export function distinctNames(players) {
  /** @param {string} name */
  const look = (name) =>
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}\p{P}\s]/gu, "")
      .replace(/[i1|]/g, "l")
      .replaceAll("0", "o");
  /** @param {Player} player */
  const isAlike = ({ id, name }) =>
    /[^ -~]/.test(look(name)) || players.some((other) => other.id !== id && look(other.name) === look(name));
  return (/** @type {Player} */ player) => (isAlike(player) ? `${player.name} #${player.id}` : player.name);
}
