/**
 * What concerns the player now, kept current in every tab. A browser has few connections, so only the tab
 * that was last looked at asks the service, and it passes each answer to the others.
 */

import { follow } from "../api/follow.js";
import { explain, get } from "../api/http.js";
import { identity, identityChanges, setIdentity } from "../api/identity.js";

/** @import { Notification, Notifications } from "../api/types" */

// Longer than a poll lasts, so the tab that was asking has crashed or been put to sleep.
const SILENCE_MILLISECONDS = 35_000;

const tabs = new BroadcastChannel("notifications");
const changes = new EventTarget();
/** @type {Notifications | null} */
let latest = null;
let asking = new AbortController();
/** When this tab began to ask. Of two that do, the later goes on. */
let since = 0;
let silence = 0;

/** The most urgent first. @returns {Notification[]} */
export const notifications = () => latest?.items ?? [];

/** Calls the listener now and after each change. @param {() => unknown} listener @param {AbortSignal} [signal] */
export function onNotifications(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  listener();
}

/** @param {Notifications | null} reply */
function accept(reply) {
  const me = identity();
  if (reply && reply.player.id !== me?.id) return;
  const changed = JSON.stringify(reply) !== JSON.stringify(latest);
  latest = reply;
  if (!changed) return;
  if (me && reply && reply.player.name !== me.name) setIdentity({ ...me, name: reply.player.name });
  changes.dispatchEvent(new Event("change"));
}

function ask() {
  asking.abort();
  asking = new AbortController();
  clearTimeout(silence);
  if (!identity()) return;
  const { signal } = asking;
  since = Date.now() + Math.random();
  tabs.postMessage({ since });
  /** @type {number | undefined} */
  let after;
  /** @param {number} wait */
  async function poll(wait) {
    /** @type {Notifications} */
    const reply = await get("/me/notifications", { after, wait }, signal);
    after = reply.version;
    tabs.postMessage({ since, reply });
    accept(reply);
    return true;
  }
  follow(poll, signal, true).catch(explain);
}

/** @param {MessageEvent<{since: number, reply?: Notifications, leaving?: boolean}>} event */
function hear({ data }) {
  if (data.reply) accept(data.reply);
  if (!asking.signal.aborted && data.since < since) return;
  asking.abort();
  clearTimeout(silence);
  silence = setTimeout(ask, data.leaving ? 0 : SILENCE_MILLISECONDS);
}

export function followNotifications() {
  let token = identity()?.token;
  identityChanges.addEventListener("change", () => {
    if (token === identity()?.token) return;
    token = identity()?.token;
    accept(null);
    ask();
  });
  tabs.addEventListener("message", hear);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  window.addEventListener(
    "pagehide",
    () => asking.signal.aborted || tabs.postMessage({ since, leaving: true }),
  );
  ask();
}
