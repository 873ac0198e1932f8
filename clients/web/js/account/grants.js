/** The other frontends that the player has signed in to. */

import { request } from "../api/http.js";
import { entry, listing } from "../lobby/game-list.js";
import { confirm } from "../ui/dialog.js";
import { card, set } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { paged } from "../ui/paged.js";
import { ago, dotted } from "../ui/words.js";

/** @typedef {{id: string, address: string}} Client */
/** @typedef {{id: string, created_at: string, scope: string, client: Client}} Grant */

/** Says only what the address proves. @param {Client} client */
export function nameOf({ address }) {
  if (/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(address))
    return `A program at ${address.split("//")[1]}`;
  return address.endsWith(":") ? `The app ${address.slice(0, -1)}` : address.replace("https://", "");
}

/** @param {AbortSignal} signal */
export async function grantsCard(signal) {
  const { problem, run } = attempts();

  /** @param {Grant} grant */
  async function revoke({ id, client }) {
    if (!(await confirm("Revoke its access?", `${nameOf(client)} is signed out at once.`, "Revoke"))) return;
    await request("DELETE", `/me/tokens/${id}`);
    await refresh();
  }
  /** @param {Grant} grant @returns {HTMLElement} */
  const line = (grant) =>
    entry(
      null,
      nameOf(grant.client),
      dotted(
        `“${grant.client.id}”`,
        grant.scope === "play" ? "Can play" : "Can read",
        `Allowed ${ago(grant.created_at)}`,
      ),
      set(
        button("Revoke", () => run(() => revoke(grant)), "danger"),
        { "data-key": grant.id },
      ),
    );
  /** @param {Grant[]} tokens */
  const draw = (tokens) =>
    listing(
      tokens.filter(({ client }) => client).map(line),
      "Other sites and apps that you sign in to with Tripleword are listed here.",
    );
  const { element, refresh } = await paged("/me/tokens", {}, 100, draw, signal);
  return card("Sites and apps", element, problem);
}
