/** Asks for a name, of those who have not given one yet. */

import { Problem, request } from "../api/http.js";
import { identity, setIdentity } from "../api/identity.js";
import { ask } from "../ui/dialog.js";
import { h, set } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { signInOffer } from "./sign-in.js";

/**
 * A field for a form, and `signUp` for its submission. Neither does anything for a known player.
 * If the rest of the form is refused, the player has been made by then, so a corrected name renames them.
 */
export function nameField() {
  const input = h("input", {
    name: "name",
    required: true,
    maxlength: 40,
    autocomplete: "nickname",
    autofocus: true,
  });
  const code = h("input", { name: "signup_code", autocomplete: "off", autocapitalize: "none" });
  const invitation = set(field("Sign-up code", code), { hidden: true });
  const element = identity() ? null : h("div", { class: "stack" }, field("Your name", input), invitation);

  /** The field appears once the server has asked for it. @param {unknown} error @returns {never} */
  function askForCode(error) {
    if (error instanceof Problem && error.code === "signup_code_needed") {
      invitation.hidden = false;
      code.focus();
    }
    throw error;
  }
  /** @type {{id: string, name: string} | undefined} */
  let made;
  async function signUp() {
    const [me, name] = [identity(), input.value.trim()];
    if (me && (me.id !== made?.id || name === made.name)) return;
    if (!element) throw new Problem("This browser is no longer signed in. Reload the page.");
    if (!name) throw new Problem("Type a name to play under.");
    const player = await (me
      ? request("PATCH", "/me", { body: { name } })
      : request("POST", "/players", { body: { name, signup_code: code.value || undefined } }).catch(
          askForCode,
        ));
    made = { id: player.id, name };
    setIdentity({ ...me, ...player });
  }
  return { element, signUp };
}

/** Does something that needs a player, asking for a name first if need be. @param {string} verb @param {() => Promise<unknown>} work */
export function withName(verb, work) {
  if (identity()) return work();
  const name = nameField();
  return ask("What is your name?", (close) => [
    form(verb, () => name.signUp().then(work).then(close), name.element),
    signInOffer(),
  ]);
}
