/** Keeps up with something that changes, by long polling, through any outage. */

import { showConnection } from "../ui/notices.js";
import { get, Problem } from "./http.js";

const WAIT_SECONDS = 25;
const LONGEST_PAUSE = 4000;
// A browser opens six connections to a host. If every tab held one, the tab in use would get none.
const BACKGROUND_SLOTS = ["poll-1", "poll-2"];

/** The polls that are failing. The banner shows until there are none. @type {Set<unknown>} */
const failing = new Set();

/** @param {unknown} poll @param {boolean} connected */
function noteConnection(poll, connected) {
  if (connected) failing.delete(poll);
  else failing.add(poll);
  showConnection(!failing.size);
}

/** @type {Promise<void> | null} */
let probing = null;

/** Resolves once the service answers again. */
export function reconnection() {
  const probe = () => get("/games", { limit: 1 }).then(() => false);
  probing ??= follow(probe, new AbortController().signal).finally(() => {
    probing = null;
  });
  return probing;
}

/**
 * Calls `poll` until it returns false or the signal aborts. Rejects if the service refuses for good.
 * @param {(wait: number) => Promise<boolean>} poll asks for what is new, waiting up to `wait` seconds
 * @param {AbortSignal} signal @param {boolean} [shared] it serves every tab, so it waits even in a hidden one
 */
export async function follow(poll, signal, shared = false) {
  let failures = 0;
  try {
    while (!signal.aborted) {
      try {
        // After a failure, an answer at once shows that the connection is back.
        const more = await (failures ? poll(0) : shared ? poll(WAIT_SECONDS) : politely(poll, signal));
        failures = 0;
        noteConnection(poll, true);
        if (!more) return;
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Problem) || (error.status && error.status < 429)) throw error;
        if (++failures > 1) noteConnection(poll, false);
        const backOff = Math.min(200 * 2 ** failures, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
        await pause(Math.max(error.retryAfter * 1000, backOff), signal);
      }
    }
  } finally {
    noteConnection(poll, true);
  }
}

/** A hidden tab waits on the server only if it gets a slot. @param {(wait: number) => Promise<boolean>} poll @param {AbortSignal} signal */
async function politely(poll, signal) {
  if (!document.hidden) return poll(WAIT_SECONDS);
  for (const slot of navigator.locks ? BACKGROUND_SLOTS : []) {
    const more = await navigator.locks.request(
      slot,
      { ifAvailable: true },
      (lock) => lock && poll(WAIT_SECONDS),
    );
    if (more !== null) return more;
  }
  await pause(LONGEST_PAUSE, signal);
  return poll(0);
}

/**
 * Sleeps, but wakes when the network or the player comes back.
 * @param {number} milliseconds @param {AbortSignal} signal @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const done = new AbortController();
    const wake = () => {
      done.abort();
      resolve();
    };
    setTimeout(wake, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", wake, done);
    window.addEventListener("online", wake, done);
    document.addEventListener("visibilitychange", wake, done);
  });
}
