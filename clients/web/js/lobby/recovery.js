/** The recovery code: a token kept outside this browser, whose storage may be cleared at any time. */

import { get, post } from "../api/http.js";
import { identity } from "../api/identity.js";
import { ask, confirm } from "../ui/dialog.js";
import { byId, download, fill, h } from "../ui/dom.js";
import { attempts, button, copyField, iconButton } from "../ui/forms.js";
import { onChangeElsewhere, recall, remember, thisTab } from "../ui/storage.js";
import { hasPasskey } from "./passkeys.js";

/** @typedef {{id: string, created_at: string, current: boolean, recovery: boolean, client: object | null}} Token */
/**
 * What this browser knows of a player who has saved no code.
 * @typedef {object} Unsaved
 * @property {string} player
 * @property {{id: string, token: string}} [code] one that was shown and not saved, to be shown again
 */

const offer = byId("recovery");

function unsaved() {
  const stored = recall("unsaved-recovery", /** @type {Unsaved | null} */ (null));
  return stored?.player === identity()?.id ? stored : null;
}

/** @param {Unsaved | null} state */
function setUnsaved(state) {
  remember("unsaved-recovery", state);
  drawOffer();
}

/** Whether the player has a saved code or a passkey. @param {Token[]} tokens the player's */
export const canRecover = async (tokens) =>
  tokens.some(({ id, recovery }) => recovery && id !== unsaved()?.code?.id) ||
  hasPasskey().catch(() => false);

/** The code that was left unsaved, if it is still valid, or else a new one. */
async function codeToShow() {
  const { code } = unsaved() ?? {};
  /** @type {Token[]} */
  const tokens = code ? (await get("/me/tokens")).items : [];
  if (code && tokens.some(({ id }) => id === code.id)) return code;
  const { id, token } = await post("/me/tokens", { recovery: true });
  return { id, token };
}

/** Shows a code. The reminder stays until the player says that it is saved. */
export async function makeRecoveryCode() {
  const code = await codeToShow();
  const me = identity();
  if (!me) return;
  setUnsaved({ player: me.id, code });
  const note = `Tripleword recovery code for ${me.name} (player ${me.id})\n\n${code.token}\n\nEnter it at ${location.origin}/me\n`;
  let taken = false;
  const take = () => {
    taken = true;
  };
  const writtenDown = () =>
    confirm("Have you written it down?", "It has not been copied or downloaded.", "Yes, it is written down");
  const saved = await ask("Your recovery code", (answer) => [
    h(
      "p",
      {},
      "There is no password. If this browser forgets you, this code brings back your games and your rating.",
    ),
    h("div", { class: "recovery-code", oncopy: take }, copyField("Recovery code", code.token, take)),
    h(
      "p",
      { class: "soft" },
      "Once you have saved it, it is not shown again. Whoever has it can play as you, so keep it to yourself.",
    ),
    h(
      "div",
      { class: "answers" },
      button("Download", () => {
        download(new Blob([note]), "tripleword-recovery-code.txt");
        take();
      }),
      button("I have saved it", async () => (taken || (await writtenDown())) && answer(true), "primary"),
    ),
  ]);
  if (saved) setUnsaved(null);
}

function drawOffer() {
  if (!unsaved() || thisTab.recall("recovery-postponed", false)) return void fill(offer);
  if (offer.hasChildNodes()) return;
  const { problem, run } = attempts();
  const postpone = () => {
    thisTab.remember("recovery-postponed", true);
    drawOffer();
  };
  fill(
    offer,
    h("span", {}, "Clearing this browser would lose your games."),
    button("Get a recovery code", () => run(makeRecoveryCode)),
    iconButton("close", "Not now", postpone),
    problem,
  );
}

/** Offers a code on every page, from the moment of signing up until the player has saved one or has a passkey. */
export async function offerRecoveryCode() {
  drawOffer(); // from memory first, so that the page does not move when the answer comes
  const me = identity();
  /** @type {{items: Token[]} | null} */
  const tokens = me && (await get("/me/tokens").catch(() => null));
  const safe = tokens && (await canRecover(tokens.items));
  if (!me || !tokens || identity()?.token !== me.token) return;
  setUnsaved(safe ? null : (unsaved() ?? { player: me.id }));
}

/** For signing out: whoever uses this browser next must not find a code in it. */
export const forgetUnsavedCode = () => setUnsaved(null);

onChangeElsewhere("unsaved-recovery", drawOffer);
