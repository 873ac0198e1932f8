/** Loads the page afresh once the server has another build of this client. Laid tiles and typing are kept. */

import { thisTab } from "../ui/storage.js";

// While several hosts are being upgraded one by one, their answers disagree.
const LEAST_INTERVAL = 30_000;
const QUIET_MILLISECONDS = 1000;

const OWN_BUILD = new URL(import.meta.url).pathname.split("/")[2];

let writes = 0;
let lastBusy = 0;
let timer = 0;

/** No reload comes during a write or just after it, as its reply may hold a token. Call the result at its end. */
export function beginWrite() {
  writes++;
  return () => {
    writes--;
    lastBusy = Date.now();
  };
}

function reloadIfQuiet() {
  const now = Date.now();
  if (writes || now < lastBusy + QUIET_MILLISECONDS || document.querySelector("dialog[open]")) return;
  if (now < thisTab.recall("upgraded", 0) + LEAST_INTERVAL) return;
  thisTab.remember("upgraded", now);
  location.reload();
}

/** @param {string | null} build as a reply of the server names it */
export function noteBuild(build) {
  if (!build || build === OWN_BUILD || timer) return;
  timer = setInterval(reloadIfQuiet, QUIET_MILLISECONDS / 4);
}
