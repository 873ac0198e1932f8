/** A rematch. */

import { follow } from "../api/follow.js";
import { explain, get, Problem, post } from "../api/http.js";
import { onNotifications } from "../notifications/feed.js";
import { go } from "../router.js";
import { button, enable } from "../ui/forms.js";
import { remember } from "../ui/storage.js";
import { hasCompany, localNames } from "./names.js";

/** @import { Game } from "../api/types" */

/**
 * Offers a rematch, or accepts the one that an opponent has offered. The server makes one game of them.
 * @param {Game} game @param {(work: () => Promise<unknown>) => void} run @param {AbortSignal} signal
 */
export function rematchButton(game, run, signal) {
  const path = `/games/${game.id}/rematch`;
  async function ask() {
    const { id } = await post(path);
    if (localNames(game).length) remember(`names.${id}`, localNames(game));
    go(`/games/${id}`);
  }
  const control = button("Rematch", () => run(ask), "primary");

  let looks = 0;
  async function look() {
    const serial = ++looks;
    /** @type {Game | undefined} */
    const offer = await get(path, {}, signal).catch((error) => {
      if (!(error instanceof Problem && error.status === 404)) throw error;
    });
    if (!offer || serial !== looks) return false;
    const offered = offer.status === "waiting" && offer.my_seats.some((seat) => !offer.seats[seat].taken);
    const cancelled = offer.result?.reason === "cancelled";
    enable(control, !cancelled);
    control.textContent = cancelled ? "Rematch called off" : offered ? "Accept rematch" : "Go to the rematch";
    return false;
  }
  // Notifications change whenever one of the player's games is offered, begun or ended.
  if (hasCompany(game)) onNotifications(() => follow(look, signal).catch(explain), signal);
  return control;
}
