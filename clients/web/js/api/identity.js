/** Who is playing in this browser. The token is kept in local storage and sent only as a header. */

import { onChangeElsewhere, recall, remember } from "../ui/storage.js";

/** @typedef {{id: string, name: string, token: string}} Identity */

/** @type {string | null} */
let refused = null;
/** Gives "change" for any change, and also "replaced" if another tab or the service has changed who is playing. */
export const identityChanges = new EventTarget();
let playing = identity()?.id;

/** @param {boolean} elsewhere */
function changed(elsewhere) {
  const replaced = elsewhere && playing !== identity()?.id;
  playing = identity()?.id;
  identityChanges.dispatchEvent(new Event("change"));
  if (replaced) identityChanges.dispatchEvent(new Event("replaced"));
}
onChangeElsewhere("identity", () => changed(true));

/** @returns {Identity | null} */
export function identity() {
  const stored = recall("identity", /** @type {Identity | null} */ (null));
  return stored?.token === refused ? null : stored;
}

/** @param {Identity | null} player */
export function setIdentity(player) {
  remember("identity", player && { id: player.id, name: player.name, token: player.token });
  changed(false);
}

/**
 * Stops using a token that the service does not know. It stays stored until another replaces it, as the
 * service may only have been started with the wrong data.
 * @param {string} token
 */
export function setAside(token) {
  refused = token;
  changed(true);
}
