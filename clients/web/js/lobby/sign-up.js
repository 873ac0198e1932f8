/** Asks for a name, of those who have not given one yet. */

import { Problem, request } from "../api/http.js";
import { identity, setIdentity } from "../api/identity.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";

/** A field for a form, and `signUp` for its submission. Neither does anything for a known player. */
export function nameField() {
  const input = h("input", {
    name: "name",
    required: true,
    maxlength: 40,
    autocomplete: "nickname",
    autofocus: true,
  });
  const element = identity() ? null : field("Your name", input);
  async function signUp() {
    if (identity()) return;
    if (!element) throw new Problem("This browser is no longer signed in. Reload the page.");
    if (!input.value.trim()) throw new Problem("Type a name to play under.");
    setIdentity(await request("POST", "/players", { body: { name: input.value } }));
  }
  return { element, signUp };
}

/** Does something that needs a player, asking for a name first if need be. @param {string} verb @param {() => Promise<unknown>} work */
export function withName(verb, work) {
  if (identity()) return work();
  const name = nameField();
  return ask("What is your name?", (close) => [
    form(verb, () => name.signUp().then(work).then(close), name.element),
  ]);
}
