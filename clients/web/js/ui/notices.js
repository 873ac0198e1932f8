/** Screen-reader announcements, the tab's title and the connection banner. */

import { byId, h } from "./dom.js";

/** @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > 8) log.firstElementChild?.remove();
}

let [pageTitle, alert] = [document.title, ""];

function drawTitle() {
  document.title = alert ? `● ${alert} · ${pageTitle.replace(/^● /, "")}` : pageTitle;
}

/** @param {...(string | false)} parts */
export function setTitle(...parts) {
  pageTitle = [...parts, "Tripleword"].filter(Boolean).join(" · ");
  drawTitle();
}

/** Puts a few words before every page's title, for a tab that is not being looked at. @param {string} text */
export function setTitleAlert(text) {
  alert = text;
  drawTitle();
}

let answering = true;

/** @param {boolean} [answers] whether the server does. The device may know sooner that it is offline. */
export function showConnection(answers = answering) {
  answering = answers;
  const text = answers && navigator.onLine ? "" : "Connection lost. Reconnecting…";
  if (byId("connection").textContent !== text) byId("connection").textContent = text;
}
