/** /me: the player's identity, their other devices and recovery codes, and the theme. */

import { grantsCard } from "../account/grants.js";
import { passkeysCard } from "../account/passkeys.js";
import { get, post, request } from "../api/http.js";
import { identity, identityChanges, setIdentity } from "../api/identity.js";
import { nextGameCard } from "../game/by-the-day.js";
import { pauseControls } from "../game/extra-time.js";
import { blockButton, blockedPlayers } from "../lobby/blocking.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { dataCard } from "../lobby/own-data.js";
import { canRecover, forgetUnsavedCode, makeRecoveryCode, offerRecoveryCode } from "../lobby/recovery.js";
import { signInForm } from "../lobby/sign-in.js";
import { nameField } from "../lobby/sign-up.js";
import { standingCard } from "../moderation/standing.js";
import { notificationsCard } from "../notifications/settings.js";
import { go, reload } from "../router.js";
import { confirm } from "../ui/dialog.js";
import { card, fill, h, set } from "../ui/dom.js";
import { attempts, button, chips, copyField, field, form } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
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

/** @param {AbortSignal} signal */
async function devices(signal) {
  const { problem, run } = attempts();
  const fresh = h("div", { class: "stack", hidden: true });

  /** @param {string} id */
  async function revoke(id) {
    const outcome = "It stops working at once, and any device that uses it is signed out.";
    if (!(await confirm("Revoke this code?", outcome, "Revoke"))) return;
    await request("DELETE", `/me/tokens/${id}`);
    fresh.hidden = true;
    await Promise.all([refresh(), offerRecoveryCode()]);
  }
  /** @param {Token} token @returns {HTMLElement} */
  const line = ({ id, created_at, current, recovery }) =>
    entry(
      null,
      `${recovery ? "Recovery code" : "Device"} ${id.slice(0, 4)}`,
      `Added ${ago(created_at)}`,
      current
        ? tag("This one", "good")
        : set(
            button("Revoke", () => run(() => revoke(id)), "danger"),
            { "data-key": id },
          ),
    );
  const { element: list, refresh } = await paged(
    "/me/tokens",
    {},
    100,
    (items) => listing(items.filter(({ client }) => !client).map(line), ""),
    signal,
  );

  async function add() {
    const { token } = await post("/me/tokens");
    fresh.hidden = false;
    fill(
      fresh,
      copyField("Sign-in code", token),
      h(
        "p",
        { class: "soft" },
        "On the other device, open this page and enter it. Whoever has it can play as you, so keep it to yourself. It is no recovery code: signing out on that device can end it.",
      ),
    );
    await refresh();
  }
  async function signOut() {
    /** @type {{items: Token[]}} */
    const { items } = await get("/me/tokens");
    const safe = await canRecover(items);
    const outcome = safe
      ? "There is no password. You can come back with your passkey or recovery code, or from another device."
      : "You have saved no recovery code. Unless another device is signed in, you will lose this player for good.";
    if (!(await confirm("Sign out?", outcome, "Sign out"))) return;
    const mine = items.find(({ current }) => current);
    // Without a recovery code, this device's stays valid, in case it was written down.
    if (safe && mine && !mine.recovery) await request("DELETE", `/me/tokens/${mine.id}`);
    forgetUnsavedCode();
    setIdentity(null);
    go("/");
  }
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
    "You forfeit your unfinished games and lose your rating. Finished games stay, without your name, your messages or your notes.";
  async function remove() {
    if (!(await confirm("Delete your player?", `${outcome} This cannot be undone.`, "Delete"))) return;
    await request("DELETE", "/me");
    forgetUnsavedCode();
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
  const me = identity();
  const [signIns, blocked, pause, standing] = me
    ? await Promise.all([
        Promise.all([passkeysCard, devices, grantsCard].map((make) => make(signal))),
        blockedPlayers(signal),
        pauseControls(),
        get("/me", {}, signal),
      ])
    : [[], [], null, null];
  const name = nameField();
  const heading = h("h1", {}, me?.name ?? "Your account");
  setTitle("Your account");
  const sections = me
    ? [
        standingCard(standing),
        card(
          "Your player code",
          h("p", { class: "soft" }, "Give it to someone who wants you on their team. It is no secret."),
          copyField("Player code", me.id),
          h("a", { href: `/players/${me.id}` }, "Your rating and games"),
        ),
        notificationsCard(),
        nextGameCard(),
        ...signIns,
        card("Time away", pause),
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
        card(
          "Played here before?",
          signInForm(() => go("/")),
        ),
      ];
  show(
    h(
      "div",
      { class: "stack narrow" },
      heading,
      sections,
      appearance(),
      me && dataCard(me.id),
      me && deletion(),
    ),
  );
}
