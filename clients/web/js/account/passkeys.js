/** The player's passkeys, on the account page. */

import { request } from "../api/http.js";
import { entry, listing } from "../lobby/game-list.js";
import { addPasskey, passkeysWork } from "../lobby/passkeys.js";
import { offerRecoveryCode } from "../lobby/recovery.js";
import { confirm } from "../ui/dialog.js";
import { card, h, set } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { paged } from "../ui/paged.js";
import { ago, dotted } from "../ui/words.js";

/** @typedef {{id: string, created_at: string, used_at: string | null}} Passkey */

/** Where none can be made, it only lists those that the player has. @param {AbortSignal} signal */
export async function passkeysCard(signal) {
  const { problem, run } = attempts();
  const changed = () => Promise.all([refresh(), offerRecoveryCode()]);
  let count = 0;

  /** @param {string} id */
  async function remove(id) {
    const outcome = "It will no longer sign you in. The devices that are signed in stay so.";
    if (!(await confirm("Remove this passkey?", outcome, "Remove"))) return;
    await request("DELETE", `/me/passkeys/${id}`);
    await changed();
  }
  /** @param {Passkey[]} passkeys @returns {HTMLElement} */
  function draw(passkeys) {
    count = passkeys.length;
    const lines = passkeys.map(({ id, created_at, used_at }) =>
      entry(
        null,
        `Passkey ${id.slice(0, 4)}`,
        dotted(`Added ${ago(created_at)}`, used_at && `Used ${ago(used_at)}`),
        set(
          button("Remove", () => run(() => remove(id)), "danger"),
          { "data-key": id },
        ),
      ),
    );
    return listing(lines, "With a passkey, your fingerprint, face or PIN signs you in on any device.");
  }
  const [{ element, refresh }, work] = await Promise.all([
    paged("/me/passkeys", {}, 10, draw, signal),
    passkeysWork(),
  ]);
  const add = button("Add a passkey", () => run(() => addPasskey().then(changed)), "primary");
  return (work || count > 0) && card("Passkeys", element, work && h("div", {}, add), problem);
}
