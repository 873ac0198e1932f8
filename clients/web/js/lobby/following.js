/** The players whom one follows. */

import { request } from "../api/http.js";
import { h } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { everything } from "../ui/paged.js";

/** @import { Profile } from "../api/types" */

/** @param {AbortSignal} signal @returns {Promise<Profile[]>} */
export const followedPlayers = (signal) => everything("/me/follows", {}, signal);

/** @param {Profile} profile */
export function followButton({ id, followed }) {
  const { problem, run } = attempts();
  const label = () => (followed ? "Unfollow" : "Follow");
  async function toggle() {
    await request(followed ? "DELETE" : "PUT", `/me/follows/${id}`);
    followed = !followed;
    control.textContent = label();
  }
  const control = button(label(), () => run(toggle));
  return h("div", {}, control, problem);
}
