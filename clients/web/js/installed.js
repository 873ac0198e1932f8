/** The client as an app on a phone: its service worker, and the number on its icon. */

import { follow } from "./api/follow.js";
import { explain, get } from "./api/http.js";
import { identity, identityChanges } from "./api/identity.js";
import { gamesAwaitingMe, setBadge } from "./lobby/awaiting.js";
import { keepSubscription } from "./notifications/push.js";
import { showConnection } from "./ui/notices.js";

let counting = new AbortController();

/** A tab has no icon, and no connection to spare for this. */
function keepBadge() {
  counting.abort();
  counting = new AbortController();
  if (!identity()) return setBadge(0);
  if (!matchMedia("(display-mode: standalone)").matches) return;
  const { signal } = counting;
  /** @type {number | undefined} */
  let after;
  follow(async (wait) => {
    const { version } = await get("/me/games", { after, wait, limit: 1, view: "summary" }, signal);
    if (version !== after) await gamesAwaitingMe(signal);
    after = version;
    return true;
  }, signal).catch(explain);
}

export function startApp() {
  // Without it the client still works, so a browser that refuses one needs no word.
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  keepSubscription();
  identityChanges.addEventListener("change", keepBadge);
  keepBadge();
  for (const change of ["online", "offline"]) window.addEventListener(change, () => showConnection());
  // Any reply tells of an upgrade. A player's page asks for notifications, but a visitor's may be asking nothing.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || identity() || get("/health").catch(explain),
  );
}
