/** Takes an entrant to their next game. */

import { go } from "../router.js";
import { thisTab } from "../ui/storage.js";
import { unseen } from "./bar.js";
import { onNotifications } from "./feed.js";

/**
 * Opens each game of a tournament as it begins, but once in a tab, so that the player can leave it.
 * One who is in a dialog is left there, with the notification.
 * @param {string} id of the tournament @param {AbortSignal} signal @param {number} [milliseconds] to wait first
 */
export function followIntoGames(id, signal, milliseconds = 0) {
  function open() {
    const game = unseen().find(({ type, tournament }) => type === "game_started" && tournament === id)?.game;
    if (!game || signal.aborted || thisTab.recall("last-game", "") === game) return;
    if (!document.querySelector("dialog[open]")) go(`/games/${game}`);
  }
  onNotifications(() => setTimeout(open, milliseconds), signal);
}
