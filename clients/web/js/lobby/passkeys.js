/** Making a passkey, and signing in with one. */

import { get, Problem, post, request } from "../api/http.js";
import { setIdentity } from "../api/identity.js";

/** Whether both this browser and this address allow passkeys. */
export async function passkeysWork() {
  if (!window.PublicKeyCredential?.parseRequestOptionsFromJSON || /^[\d.]+$|:/.test(location.hostname))
    return false;
  return (await get("/passkey-support").catch(() => null))?.origin === location.origin;
}

/** Whether the player could sign in here with one. */
export const hasPasskey = async () => (await passkeysWork()) && (await get("/me/passkeys")).items.length > 0;

/** A browser does not say whether the player cancelled or has none. @param {Promise<Credential | null>} asked @param {string} failure */
async function answerTo(asked, failure) {
  const credential = await asked.catch((error) => {
    const again = error.name === "InvalidStateError";
    throw new Problem(again ? "This device has a passkey of yours already." : failure);
  });
  return { credential: /** @type {PublicKeyCredential} */ (credential).toJSON() };
}

export async function addPasskey() {
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(
    (await get("/me/passkey-options")).options,
  );
  await post(
    "/me/passkeys",
    await answerTo(navigator.credentials.create({ publicKey }), "No passkey was made."),
  );
}

export async function signInWithPasskey() {
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON((await get("/passkey-options")).options);
  const body = await answerTo(navigator.credentials.get({ publicKey }), "No passkey was given.");
  // With no token, so that an unknown passkey is not taken for a revoked token.
  setIdentity(await request("POST", "/passkey-sign-ins", { body, token: "" }));
}
