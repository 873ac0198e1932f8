/** /oauth/authorize: another frontend asks to act as the player. */

import { nameOf } from "../account/grants.js";
import { request } from "../api/http.js";
import { identity } from "../api/identity.js";
import { signInForm } from "../lobby/sign-in.js";
import { nameField } from "../lobby/sign-up.js";
import { reload } from "../router.js";
import { card, fill, h } from "../ui/dom.js";
import { attempts, button, chips, form } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";

const SETTLE_MILLISECONDS = 600;
const SCOPES = [
  {
    value: "play",
    label: "Play as you",
    about:
      "It can see your games, tiles and chat. It can start games, move, resign, chat, block players and enter tournaments.",
  },
  { value: "read", label: "Only read", about: "It can see your games, tiles and chat, and cannot play." },
];

/**
 * Another site could put this page under a finger that is about to tap, by closing a window above it.
 * @param {HTMLButtonElement} control @param {AbortSignal} signal
 */
function holdBackOnArrival(control, signal) {
  let timer = 0;
  function hold() {
    control.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      control.disabled = false;
    }, SETTLE_MILLISECONDS);
  }
  window.addEventListener("focus", hold, { signal });
  hold();
}

/** @type {import("../router.js").Page} */
export async function consentPage({ signal, show }) {
  const query = location.search.slice(1);
  const asked = await request("POST", "/authorization-checks", { body: { query }, signal, token: "" });
  const [me, asker] = [identity(), nameOf(asked.client)];
  const page = h("div", { class: "stack narrow consent" });
  setTitle("Sign in with Tripleword");

  /** An app's address opens the app, and leaves this page where it is. @param {string} address */
  function leave(address) {
    fill(page, h("h1", {}, "You can close this page"));
    location.replace(address);
  }
  /** @param {string} label */
  const refuse = (label) => button(label, () => leave(asked.refusal_url));
  const heading = h("h1", {}, `${asker} asks to use your player`);

  if (asked.problem) {
    const why = h("p", {}, `Tell whoever made it: ${asked.problem}`);
    const title = h("h1", {}, `${asker} sent a request that cannot be granted`);
    return show(fill(page, title, why, h("div", {}, refuse("Go back to it"))));
  }
  if (!me) {
    const name = nameField();
    const signUp = form("Continue", () => name.signUp().then(reload), name.element);
    const ways = [card("Played here before?", signInForm(reload)), card("New here?", signUp)];
    return show(fill(page, heading, ways, h("div", {}, refuse("Cancel"))));
  }
  const { problem, run } = attempts();
  const scope = chips("What it may do", SCOPES.slice(asked.scope === "play" ? 0 : 1), asked.scope);
  async function grant() {
    leave(
      (await request("POST", "/me/authorizations", { body: { query, scope: scope.value() } })).redirect_url,
    );
  }
  const allow = button("Allow", () => run(grant), "primary");
  holdBackOnArrival(allow, signal);
  const terms = card(
    `You are ${me.name}`,
    h(
      "p",
      {},
      `It calls itself “${asked.client.id}”. Nobody has checked it, so allow it only if you asked to sign in there.`,
    ),
    scope.element,
    h(
      "p",
      { class: "soft" },
      "It cannot change your name, see your sign-in codes or delete your player. Its access lasts a year, unless you revoke it on your account page.",
    ),
    problem,
    h("div", { class: "answers" }, refuse("Deny"), allow),
  );
  show(fill(page, heading, terms));
}
