/** The bar that shows the most urgent notification over any page, until it has been seen. */

import { byId, fill, h, soft, spoken } from "../ui/dom.js";
import { iconButton } from "../ui/forms.js";
import { setTitleAlert } from "../ui/notices.js";
import { onChangeElsewhere, recall, remember } from "../ui/storage.js";
import { followNotifications, notifications, onNotifications } from "./feed.js";

/** @import { Notification } from "../api/types" */

const SEEN_KEPT = 200;

/** For the tab's title; the sentence; and the link. @type {Record<string, (about: string) => string[]>} */
const WORDS = {
  game_started: (about) => ["Your game has begun", `Your game with ${about} has begun.`, "Go to it"],
  clock_warning: (about) => ["Time is short", `Your time is running out against ${about}.`, "Play"],
  invitation: (about) => ["An invitation", `${about} invites you to a game.`, "See it"],
  rematch: (about) => ["A rematch", `${about} offers a rematch.`, "See it"],
  tournament_invitation: (about) => ["An invitation", `${about}:`, "See it"],
  moderation: (about) => ["From a moderator", `${about}:`, "Open"],
  ruling: (about) => ["A ruling", `${about}:`, "Open"],
  announcement: (about) => ["An announcement", `${about}:`, "Open"],
  message: (about) => ["A message", `${about}:`, "Reply"],
  warning: (about) => ["A warning", `${about}:`, "Open"],
};

/** @type {Set<(notification: Notification) => unknown>} */
const shownByPage = new Set();
let drawn = "";

const seen = () => recall("seen", /** @type {string[]} */ ([]));

/** @param {Notification[]} items */
function markSeen(items) {
  if (items.length) remember("seen", [...seen(), ...items.map(({ id }) => id)].slice(-SEEN_KEPT));
}

/** Those that no tab has shown, and that the player has not dismissed. */
export function unseen() {
  const known = seen();
  return notifications().filter(({ id, type }) => type in WORDS && !known.includes(id));
}

/** @param {Notification} notification */
function addressOf({ type, game, tournament }) {
  if (type === "moderation") return "/me";
  if (!game || type === "ruling") return `/tournaments/${tournament}`;
  return `/games/${game}${type === "message" ? "#chat" : ""}`;
}

/** @param {Notification} notification */
const isOnShow = (notification) => [...shownByPage].some((shows) => shows(notification));

export function drawNotifications() {
  if (!document.hidden) markSeen(unseen().filter(isOnShow));
  // The page of a game or an invitation needs no link to itself.
  const [first, ...rest] = unseen().filter((each) => each.text || addressOf(each) !== location.pathname);
  const state = `${first?.id} ${rest.length}`;
  if (state === drawn) return;
  drawn = state;
  const [title = "", sentence, verb] = first ? WORDS[first.type](first.about) : [];
  setTitleAlert(title);
  if (!first) return void fill(byId("notifications"));
  const dismiss = () => {
    markSeen([first]);
    drawNotifications();
  };
  const read = first.text ? dismiss : null;
  fill(
    byId("notifications"),
    h("p", { tabindex: 0 }, h("strong", {}, sentence), first.text && [" ", h("bdi", {}, first.text)]),
    h(
      "div",
      { class: "row" },
      rest.length > 0 && soft(`+${rest.length}`, spoken(" more")),
      h("a", { class: "button primary", href: addressOf(first), onclick: read }, verb),
      iconButton("close", "Dismiss", dismiss),
    ),
  );
}

/**
 * Says which notifications the page itself is showing. They count as seen, in every tab, while it is in view.
 * @param {(notification: Notification) => unknown} shows @param {AbortSignal} signal
 * @returns {() => void} to be called when `shows` may have a new answer
 */
export function showsNotifications(shows, signal) {
  if (!signal.aborted) shownByPage.add(shows);
  signal.addEventListener("abort", () => shownByPage.delete(shows));
  drawNotifications();
  return drawNotifications;
}

export function showNotifications() {
  onNotifications(drawNotifications);
  onChangeElsewhere("seen", drawNotifications);
  document.addEventListener("visibilitychange", drawNotifications);
  followNotifications();
}
