/**
 * The analysis board's address. `cgp` has the mover first, so `turn` says which side that is and each `name`
 * names a side. `game` and `version` open a turn of a finished game.
 */

import { explain, get, Problem, post } from "../api/http.js";
import { seatNames } from "../game/names.js";
import { plant } from "./tree.js";

/** @import { Game } from "../api/types" */
/** @import { Branch, Refused } from "./types" */

const LONGEST_NAME = 100;

/** @param {Branch} branch */
export function addressOf({ position, seat, names }) {
  const query = new URLSearchParams({ cgp: position.cgp });
  if (seat) query.set("turn", String(seat + 1));
  for (const name of names) query.append("name", name);
  return `/analysis?${query.toString().replaceAll("%2F", "/")}`;
}

/**
 * What the address names. `blank` means that there is a position to be set up first.
 * @param {AbortSignal} signal @returns {Promise<{branch: Branch, blank?: boolean, refused?: Refused}>}
 */
export async function readAddress(signal) {
  const query = new URLSearchParams(location.search);
  const { cgp, turn, game, version } = Object.fromEntries(query);
  if (game) return { branch: await turnOfGame(`/games/${encodeURIComponent(game)}`, version, signal) };
  const seat = /^[1-9]$/.test(turn) ? Number(turn) - 1 : 0;
  const names = query.getAll("name").map((name) => name.slice(0, LONGEST_NAME));
  try {
    return {
      branch: plant(await post("/positions", cgp ? { position: cgp } : {}), seat, names),
      blank: !cgp,
    };
  } catch (error) {
    if (!(error instanceof Problem && error.status === 422)) throw error;
    const branch = plant(await post("/positions"), seat, names);
    return { branch, blank: true, refused: { cgp, reason: explain(error), linked: true } };
  }
}

/** @param {string} path @param {string} version @param {AbortSignal} signal */
async function turnOfGame(path, version, signal) {
  const [position, game] = await Promise.all([
    get(`${path}/position`, { version }, signal),
    /** @type {Promise<Game>} */ (get(path, { version }, signal)),
  ]);
  const names = seatNames(game);
  const playing = [...names.keys()].filter((seat) => !game.seats[seat].retired);
  return plant(
    position,
    playing.indexOf(game.turn ?? playing[0]),
    playing.map((seat) => names[seat]),
  );
}
