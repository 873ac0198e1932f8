/** Whether games can be played, and how long the queues are. */

import { follow, pause } from "../api/follow.js";
import { explain, Problem, request } from "../api/http.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { figures } from "../pages/record.js";
import { card, fill, h } from "../ui/dom.js";
import { plural, titled } from "../ui/words.js";

/**
 * @typedef {object} Status
 * @property {string} version
 * @property {string | null} problem
 * @property {{status: string, backlog: number, stuck: number}} archive
 * @property {{name: string, depth: number}[]} queues
 * @property {number} waiting_games
 * @property {number} playing_games
 */

export const NO_ANSWER = "The server does not answer, or cannot reach Redis. Its log says why.";
const REFRESH_MILLISECONDS = 3000;
/** @type {Record<string, string>} */
const QUEUES = {
  quick: "Computer moves, clocks and ratings",
  slow: "Searches that somebody waits for",
  bulk: "Reviews, word lists and batches of games",
  deliveries: "Webhooks and push messages",
};

/** @param {Status["archive"]} archive */
function archiveEntry({ status, backlog, stuck }) {
  if (status === "none") return entry(null, "Archive", "Finished games stay in Redis.", tag("None"));
  const waiting = `${plural(backlog, "finished game")} still in Redis.`;
  const trouble = stuck ? `It has refused ${stuck}. The log says why.` : "The log says what is wrong.";
  return status === "ok"
    ? entry(null, "Archive", waiting, tag("Working", "good"))
    : entry(null, "Archive", `${waiting} ${trouble}`, tag(titled(status), "bad"));
}

/** @param {string | null} problem */
const serviceEntry = (problem) =>
  entry(null, "Service", problem ?? "Games can be played.", problem ? tag("Down", "bad") : tag("Up", "good"));

/** @param {string} token @param {AbortSignal} signal */
export async function healthCards(token, signal) {
  const [health, queues] = [h("div", { class: "stack" }), h("div")];

  /** No figure stays on show once it may be out of date. @param {unknown} error */
  function showFailure(error) {
    const reason = error instanceof Problem && error.outage ? NO_ANSWER : explain(error);
    fill(health, listing([serviceEntry(reason)], ""));
    fill(queues, h("p", { class: "soft" }, "Not known just now."));
  }
  async function refresh() {
    /** @type {Status} */
    const status = await request("GET", "/status", { token, signal });
    fill(
      health,
      listing([serviceEntry(status.problem), archiveEntry(status.archive)], ""),
      figures({
        "Games in play": status.playing_games.toLocaleString("en"),
        "Games waiting": status.waiting_games.toLocaleString("en"),
        Version: status.version,
      }),
    );
    const lines = status.queues.map(({ name, depth }) =>
      entry(null, name, QUEUES[name] ?? "", tag(plural(depth, "task"))),
    );
    fill(queues, listing(lines, ""));
  }
  await refresh();
  follow(async () => {
    await pause(REFRESH_MILLISECONDS, signal);
    if (!document.hidden) await refresh().catch(showFailure);
    return true;
  }, signal);
  return [card("Health", health), card("Queues", queues)];
}
