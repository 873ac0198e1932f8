/** The games in which it is for the player to do something, and their number on the app's icon. */

import { get } from "../api/http.js";
import { awaitsMe, byUrgency } from "./game-list.js";

/** @import { Game } from "../api/types" */

/** @param {number} count */
export function setBadge(count) {
  navigator.setAppBadge?.(count).catch(() => {}); // refused where the app is not installed
}

/** As summaries, the most urgent first. @param {AbortSignal} signal @returns {Promise<Game[]>} */
export async function gamesAwaitingMe(signal) {
  const pages = await Promise.all(
    [{ my_turn: true }, { status: "waiting" }].map((filter) =>
      get("/me/games", { ...filter, limit: 100, view: "summary" }, signal),
    ),
  );
  const games = pages.flatMap(({ items }) => items).filter(awaitsMe);
  setBadge(games.length);
  return games.sort(byUrgency);
}
