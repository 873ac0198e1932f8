/** Signing in with a passkey, a recovery code, or a code from another device. */

import { Problem, request } from "../api/http.js";
import { identity, setIdentity } from "../api/identity.js";
import { reload } from "../router.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { attempts, button, field, form } from "../ui/forms.js";
import { passkeysWork, signInWithPasskey } from "./passkeys.js";

/** @import { Token } from "./recovery.js" */

/** A recovery code stays out of the browser, so that signing out leaves it valid. @param {string} token */
async function tokenForThisBrowser(token) {
  /** @type {{items: Token[]}} */
  const { items } = await request("GET", "/me/tokens", { token });
  if (!items.some(({ current, recovery }) => current && recovery)) return token;
  // A player who has as many tokens as allowed must still get in.
  return (await request("POST", "/me/tokens", { token }).catch(() => ({ token }))).token;
}

/** Stays hidden where passkeys do not work. @param {() => unknown} signedIn */
function passkeyOffer(signedIn) {
  const { problem, run } = attempts();
  const offer = h("div", { class: "stack", hidden: true });
  const use = button("Sign in with a passkey", () => run(() => signInWithPasskey().then(signedIn)), "large");
  passkeysWork().then((work) => {
    if (work) fill(offer, use, problem).hidden = false;
  });
  return offer;
}

/** @param {() => unknown} signedIn */
export function signInForm(signedIn) {
  const code = h("input", {
    required: true,
    "data-secret": true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  async function submit() {
    const token = code.value.replace(/\s/g, "");
    const unknown = new Problem("That is not a sign-in code for this server, or it has been revoked.");
    if (!/^[!-~]+$/.test(token)) throw unknown;
    const player = await request("GET", "/me", { token }).catch((error) => {
      throw error instanceof Problem && error.status === 401 ? unknown : error;
    });
    setIdentity({ ...player, token: await tokenForThisBrowser(token) });
    signedIn();
  }
  return [
    passkeyOffer(signedIn),
    h(
      "p",
      { class: "soft" },
      "Enter your recovery code, or the code that “Add a device” gives on another device. If you have neither, whoever runs this server can give you a new one.",
    ),
    form("Sign in", submit, field("Sign-in code", code)),
  ];
}

/** Lets somebody who has a player elsewhere sign in, and stay at this address. */
export const signInOffer = () =>
  !identity() &&
  button("Played here before? Sign in", () => ask("Sign in", () => signInForm(reload)), "quiet");
