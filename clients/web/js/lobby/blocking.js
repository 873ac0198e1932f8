/** Blocking a player's invitations and messages. */

import { request } from "../api/http.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { everything } from "../ui/paged.js";

/** @import { Player } from "../api/types" */

/** @param {AbortSignal} signal @returns {Promise<Player[]>} */
export const blockedPlayers = (signal) => everything("/me/blocks", {}, signal);

/** Whether they were blocked, which is done only after asking. @param {Player} player */
export async function block({ id, name }) {
  const outcome =
    "They cannot invite you or join your games, and you do not see their messages. Your account page undoes it.";
  if (!(await confirm(`Block ${name}?`, outcome, "Block"))) return false;
  await request("PUT", `/me/blocks/${id}`);
  return true;
}

/** @param {Player} player @param {boolean} blocked */
export function blockButton(player, blocked) {
  const { problem, run } = attempts();
  async function toggle() {
    if (blocked) await request("DELETE", `/me/blocks/${player.id}`);
    blocked = !blocked && (await block(player));
    control.textContent = blocked ? "Unblock" : "Block";
  }
  const control = button(blocked ? "Unblock" : "Block", () => run(toggle));
  return h("div", {}, control, problem);
}
