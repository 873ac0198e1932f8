/** Asks the engine what it would play. */

import { get, Problem, post } from "../api/http.js";

/** @import { Candidate, Game } from "../api/types" */

/** @param {Game} game @param {number} seat @param {AbortSignal} signal @returns {Promise<Candidate[]>} */
export async function fetchHints(game, seat, signal) {
  let analysis = await post("/analyses", { game: game.id, seat, level: "strong", count: 5 });
  while (analysis.status !== "done") {
    if (analysis.status === "failed") throw new Problem("The computer could not find a hint.");
    analysis = await get(`/analyses/${analysis.id}`, { wait: 10 }, signal);
  }
  return analysis.moves;
}
