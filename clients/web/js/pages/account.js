/** /me: the player's identity, their other devices and recovery codes, and the theme. */

import { get, Problem, post, request } from "../api/http.js";
import { identity, identityChanges, setIdentity } from "../api/identity.js";
import { blockButton, blockedPlayers } from "../lobby/blocking.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { makeRecoveryCode } from "../lobby/recovery.js";
import { nameField } from "../lobby/sign-up.js";
import { go, reload } from "../router.js";
import { confirm } from "../ui/dialog.js";
import { card, fill, h } from "../ui/dom.js";
import { attempts, button, chips, copyField, field, form } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { chooseTheme, theme } from "../ui/theme.js";
import { ago, titled } from "../ui/words.js";

/** @import { Token } from "../lobby/recovery.js" */

function appearance() {
  const themes = chips(
    "Theme",
    ["auto", "light", "dark"].map((value) => ({ value, label: titled(value) })),
    theme(),
  );
  themes.element.addEventListener("change", () => chooseTheme(themes.value()));
  return card("Appearance", themes.element);
}

/** A recovery code stays out of the browser, so that signing out leaves it valid. @param {string} token */
async function tokenForThisBrowser(token) {
  /** @type {{items: Token[]}} */
  const { items } = await request("GET", "/me/tokens", { token });
  if (!items.some(({ current, recovery }) => current && recovery)) return token;
  // A player who has as many tokens as allowed must still get in.
  return (await request("POST", "/me/tokens", { token }).catch(() => ({ token }))).token;
}

function signIn() {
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
    go("/");
  }
  return card(
    "Played here before?",
    h(
      "p",
      { class: "soft" },
      "Enter your recovery code, or the code that “Add a device” gives on another device. If you have neither, whoever runs this server can give you a new one.",
    ),
    form("Sign in", submit, field("Sign-in code", code)),
  );
}

/** @param {Token[]} tokens */
function devices(tokens) {
  const { problem, run } = attempts();
  const [list, fresh] = [h("div"), h("div", { class: "stack", hidden: true })];
  const refresh = async () => draw((await get("/me/tokens")).items);

  /** @param {Token[]} items */
  function draw(items) {
    /** @param {string} id */
    const revoke = (id) =>
      run(async () => {
        await request("DELETE", `/me/tokens/${id}`);
        fresh.hidden = true;
        await refresh();
      });
    fill(
      list,
      listing(
        items.map(({ id, created_at, current, recovery }) =>
          entry(
            null,
            `${recovery ? "Recovery code" : "Device"} ${id.slice(0, 4)}`,
            `Added ${ago(created_at)}`,
            current ? tag("This one", "good") : button("Revoke", () => revoke(id), "danger"),
          ),
        ),
        "",
      ),
    );
  }
  async function add() {
    const { token } = await post("/me/tokens");
    fresh.hidden = false;
    fill(
      fresh,
      copyField("Sign-in code", token),
      h(
        "p",
        { class: "soft" },
        "On the other device, open this page and enter it. Whoever has it can play as you, so keep it to yourself.",
      ),
    );
    await refresh();
  }
  async function signOut() {
    if (
      !(await confirm(
        "Sign out?",
        "There is no password. You can come back only with a recovery code, or from another device.",
        "Sign out",
      ))
    )
      return;
    /** @type {{items: Token[]}} */
    const { items } = await get("/me/tokens");
    const mine = items.find(({ current }) => current);
    // The last token stays valid, in case it was written down.
    if (items.length > 1 && mine && !mine.recovery) await request("DELETE", `/me/tokens/${mine.id}`);
    setIdentity(null);
    go("/");
  }
  draw(tokens);
  return card(
    "Your devices",
    list,
    fresh,
    h(
      "div",
      { class: "row" },
      button("Add a device", () => run(add), "primary"),
      button("New recovery code", () => run(() => makeRecoveryCode().then(refresh))),
      button("Sign out", () => run(signOut)),
    ),
    problem,
  );
}

/** @param {import("../api/identity.js").Identity} me @param {HTMLElement} heading @param {AbortSignal} signal */
function naming(me, heading, signal) {
  const input = h("input", {
    name: "name",
    required: true,
    maxlength: 40,
    autocomplete: "nickname",
    value: me.name,
  });
  const follow = () => {
    heading.textContent = input.defaultValue = identity()?.name ?? me.name;
  };
  identityChanges.addEventListener("change", follow, { signal });
  async function submit() {
    setIdentity({ ...me, ...(await request("PATCH", "/me", { body: { name: input.value } })) });
    reload();
  }
  const remark = h("p", { class: "soft" }, "The games that you are already in keep the old one.");
  return card("Your name", form("Change name", submit, field("Name", input, remark)));
}

function deletion() {
  const { problem, run } = attempts();
  const outcome =
    "You forfeit your unfinished games and lose your rating. Finished games stay, under your name.";
  async function remove() {
    if (!(await confirm("Delete your player?", `${outcome} This cannot be undone.`, "Delete"))) return;
    await request("DELETE", "/me");
    setIdentity(null);
    go("/");
  }
  return card(
    "Leaving",
    h("p", { class: "soft" }, outcome),
    h(
      "div",
      {},
      button("Delete my player", () => run(remove), "danger"),
    ),
    problem,
  );
}

/** @type {import("../router.js").Page} */
export async function accountPage({ signal, show }) {
  const tokens =
    identity() &&
    (await get("/me/tokens", {}, signal).catch((error) => {
      if (identity()) throw error;
    }));
  const me = identity();
  const blocked = me ? await blockedPlayers(signal) : [];
  const name = nameField();
  const heading = h("h1", {}, me?.name ?? "Your account");
  setTitle("Your account");
  const sections = me
    ? [
        card(
          "Your player code",
          h("p", { class: "soft" }, "Give it to someone who wants you on their team. It is no secret."),
          copyField("Player code", me.id),
          h("a", { href: `/players/${me.id}` }, "Your rating and games"),
        ),
        devices(tokens.items),
        naming(me, heading, signal),
        blocked.length > 0 &&
          card(
            "Blocked players",
            listing(
              blocked.map((each) => entry(null, each.name, each.id, blockButton(each, true))),
              "",
            ),
          ),
      ]
    : [
        card(
          "New here?",
          form("Continue", () => name.signUp().then(reload), name.element),
        ),
        signIn(),
      ];
  show(h("div", { class: "stack narrow" }, heading, sections, appearance(), me && deletion()));
}
