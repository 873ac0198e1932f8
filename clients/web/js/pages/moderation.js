/** /moderation: the queue of reports and the log. Under it, a page for acting on one player, game or tournament. */

import { explain, Problem } from "../api/http.js";
import { identity } from "../api/identity.js";
import { operatorToken } from "../api/operator.js";
import {
  call,
  removeButton,
  renameButton,
  retitleButton,
  sanctionButton,
  voidButton,
} from "../moderation/actions.js";
import { logList, playerLink } from "../moderation/log.js";
import { reportList } from "../moderation/queue.js";
import { sanctionLines } from "../moderation/standing.js";
import { go } from "../router.js";
import { card, fill, h } from "../ui/dom.js";
import { attempts, button, lineForm } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";

/** @import { Sanctions } from "../moderation/types" */
/** @import { Page } from "../router.js" */

const back = () => h("a", { href: "/moderation" }, "Back to the reports");

function checkSignedIn() {
  if (!identity() && !operatorToken()) throw new Problem("This page is for moderators. Sign in first.", 401);
}

function lookUp() {
  /** @param {string} text */
  async function open(text) {
    const [, kind = "players", id] =
      /(?:\b(players|games|tournaments)\/|^)(\w+)(?=$|[#?]|(?<=s\/\w+)\/)/.exec(text.trim()) ?? [];
    if (!id) throw new Problem("Paste the address of a player, a game or a tournament, or a player’s code.");
    go(`/moderation/${kind}/${id}`);
  }
  return lineForm(
    "Open",
    h("input", { autocomplete: "off" }),
    open,
    "The address of a player, a game or a tournament",
  );
}

/** @type {Page} */
export async function moderationPage({ signal, show }) {
  checkSignedIn();
  /** @type {() => Promise<unknown>} */
  const refresh = () => Promise.all(lists.map((list) => list.refresh())).catch(explain);
  const lists = await Promise.all([
    reportList("open", refresh, signal),
    reportList("closed", refresh, signal),
    logList({}, refresh, signal),
  ]);
  const [open, closed, log] = lists.map((list) => list.element);
  setTitle("Moderation");
  show(
    h(
      "div",
      { class: "stack moderation" },
      h("h1", {}, "Moderation"),
      h(
        "div",
        { class: "columns" },
        card("Reports", open, h("details", {}, h("summary", {}, "Closed reports"), closed)),
        h("div", { class: "stack" }, card("Without a report", lookUp()), card("Log", log)),
      ),
    ),
  );
}

/** @type {Page} */
export async function moderatePlayerPage({ id, signal, show }) {
  checkSignedIn();
  const { problem, run } = attempts();
  const head = h("div", { class: "card" });
  /** @type {() => Promise<unknown>} */
  const refresh = () => Promise.all([draw(), log.refresh()]).catch(explain);
  async function draw() {
    /** @type {Sanctions} */
    const found = await call("GET", `/players/${id}/sanctions`, { signal });
    const { player, manager } = found;
    /** @param {"mute" | "suspension"} kind */
    const toggle = (kind) =>
      found[kind]?.player === id
        ? button(`Lift ${kind}`, () => run(() => call("DELETE", `/players/${id}/${kind}`).then(refresh)))
        : sanctionButton(kind, player, refresh);
    setTitle(player.name, "Moderation");
    fill(
      head,
      h("h1", {}, player.name),
      found.moderator && h("p", {}, "A moderator, so only the operator can act here."),
      manager &&
        h(
          "p",
          {},
          "Plays through the app ",
          playerLink(manager),
          ", whose mute or suspension holds for all its players.",
        ),
      sanctionLines(found, "They are"),
      h(
        "div",
        { class: "row" },
        !found.deleted && [toggle("mute"), toggle("suspension"), renameButton(player, refresh)],
        voidButton(player, refresh),
      ),
      problem,
      h(
        "div",
        { class: "row" },
        !found.deleted && h("a", { href: `/players/${id}` }, "Their rating and games"),
        back(),
      ),
    );
  }
  const [log] = await Promise.all([logList({ player: id }, refresh, signal), draw()]);
  show(h("div", { class: "stack narrow moderation" }, head, card("Log", log.element)));
}

/** @param {"game" | "tournament"} kind @returns {Page} */
const thingPage =
  (kind) =>
  async ({ id, signal, show }) => {
    checkSignedIn();
    await call("GET", "/moderators", { signal }); // refused to anybody else
    const path = `/${kind}s/${id}`;
    const found = await call("GET", path, { signal }).catch((error) => {
      if (!(error instanceof Problem && error.status === 404)) throw error;
    });
    const title = found?.title ?? found?.name;
    const names = found?.seats?.map(
      (/** @type {import("../api/types").Seat} */ seat) =>
        seat.computer ?? seat.players[0]?.name ?? "an open seat",
    );
    const done = () => go("/moderation");
    setTitle("Moderation");
    show(
      h(
        "div",
        { class: "card narrow moderation" },
        h("h1", {}, title ?? names?.join(" v ") ?? `A ${kind} that is private, or gone`),
        h(
          "div",
          { class: "row" },
          (title || !found) && retitleButton(kind, id, done),
          removeButton(kind, path, done),
        ),
        h("div", { class: "row" }, found && h("a", { href: path }, `See the ${kind}`), back()),
      ),
    );
  };

export const moderateGamePage = thingPage("game");
export const moderateTournamentPage = thingPage("tournament");
