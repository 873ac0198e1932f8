/** The accounts that store the most, and their quotas. */

import { request } from "../api/http.js";
import { entry, listing } from "../lobby/game-list.js";
import { ask } from "../ui/dialog.js";
import { card, h, set } from "../ui/dom.js";
import { button, field, form } from "../ui/forms.js";
import { paged } from "../ui/paged.js";
import { dotted, plural } from "../ui/words.js";

/** @typedef {{account: string, name: string | null, stored_bytes: number, quota_bytes: number | null, unfinished_games: number}} Usage */

const MEGABYTE = 1_000_000;

/** @param {number} bytes */
function size(bytes) {
  const [unit, each] = bytes < MEGABYTE ? ["kB", 1000] : ["MB", MEGABYTE];
  return `${(bytes / each).toLocaleString("en", { maximumFractionDigits: 1 })} ${unit}`;
}

/** @param {Usage} usage @param {string} token */
function askQuota({ account, name, quota_bytes }, token) {
  const value = (quota_bytes ?? 0) / MEGABYTE;
  const input = h("input", { type: "number", min: 0, max: 1e9, step: "any", value, autofocus: true });
  const remark = h("p", { class: "soft" }, "Leave it empty for the default. A lower quota deletes nothing.");
  return ask(`Quota for ${name}`, (answer) => {
    async function submit() {
      const bytes = input.value ? Math.round(input.valueAsNumber * MEGABYTE) : null;
      answer(await request("PUT", `/players/${account}/quota`, { token, body: { quota_bytes: bytes } }));
    }
    return [form("Set quota", submit, field("Megabytes", input, remark))];
  });
}

/** @param {string} token @param {AbortSignal} signal */
export async function heaviestAccountsCard(token, signal) {
  /** @param {Usage} usage @returns {HTMLElement} */
  function line(usage) {
    const { account, name, stored_bytes, quota_bytes, unfinished_games } = usage;
    const stored = size(stored_bytes) + (quota_bytes === null ? "" : ` of ${size(quota_bytes)}`);
    const quota = button("Quota", () => askQuota(usage, token).then((changed) => changed && refresh()));
    return entry(
      null,
      name === null ? "A deleted player" : h("a", { href: `/players/${account}` }, name),
      dotted(stored, plural(unfinished_games, "unfinished game")),
      name !== null && quota_bytes !== null && set(quota, { "data-key": account }),
    );
  }
  /** @param {Usage[]} accounts */
  const draw = (accounts) => listing(accounts.map(line), "No account stores anything yet.");
  const { element, refresh } = await paged("/usage", {}, 10, draw, signal, token);
  return card("Heaviest accounts", element);
}
