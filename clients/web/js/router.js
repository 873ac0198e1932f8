/** Shows the page that the address names, and follows links without loading the document again. */

import { follow } from "./api/follow.js";
import { explain, Problem } from "./api/http.js";
import { drawNotifications } from "./notifications/bar.js";
import { dismissDialogs } from "./ui/dialog.js";
import { byId, fill, h, set } from "./ui/dom.js";
import { button } from "./ui/forms.js";
import { setTitle } from "./ui/notices.js";

/**
 * @typedef {object} Visit
 * @property {string} id what the route's pattern captured
 * @property {AbortSignal} signal aborts when the player leaves the page
 * @property {(...children: import("./ui/dom.js").Child[]) => void} show
 */
/** @typedef {(visit: Visit) => Promise<void>} Page */

/** @type {[RegExp, Page][]} */
let routes = [];
let leaving = new AbortController();
/** How far down each page was left, for Back. @type {Map<string, number>} */
const scrolled = new Map();
let pathShown = "";

/** @param {[RegExp, Page][]} table */
export function startRouter(table) {
  routes = table;
  history.scrollRestoration = "manual"; // the browser would do it before the page is there
  window.addEventListener("popstate", reload);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || !routeOf(link.pathname)) return;
    event.preventDefault();
    const here = link.pathname === location.pathname && named(link.hash);
    if (here) here.scrollIntoView({ block: "nearest" });
    else go(link.href);
  });
  reload();
}

/** @param {string} address */
export function go(address) {
  if (new URL(address, location.href).href !== location.href) history.pushState(null, "", address);
  open(false);
}

/** @param {string} hash */
const named = (hash) => document.getElementById(hash.slice(1));

/** @param {string} path */
const routeOf = (path) => routes.find(([pattern]) => pattern.test(path));

/** Shows the current address afresh. */
export const reload = () => open(true);

/** @param {boolean} returning to where the page was left, and not to its top */
async function open(returning) {
  scrolled.set(pathShown, window.scrollY);
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const path = location.pathname.replace(/(.)\/$/, "$1");
  const main = byId("page");
  // The page that is being left takes no more taps, so a form that led here cannot be sent again.
  set(main, { "aria-busy": true, inert: true });
  // A browser may leave the focus in it until the next frame, and Enter would still press that button.
  /** @type {HTMLElement | null} */ (main.querySelector(":focus"))?.blur();
  dismissDialogs();
  drawNotifications();
  for (const link of document.querySelectorAll(".masthead nav a, #account")) {
    set(link, { "aria-current": link.getAttribute("href") === path ? "page" : null });
  }
  /** @type {Visit["show"]} */
  const show = (...children) => {
    if (signal.aborted) return;
    fill(set(main, { "aria-busy": null, inert: false }), children);
    /** @type {HTMLElement} */ (main.querySelector("[autofocus]") ?? main).focus({ preventScroll: true });
    pathShown = path;
    // A page may fill its panels just after it is shown.
    queueMicrotask(() => {
      window.scrollTo(0, (returning && scrolled.get(path)) || 0);
      named(location.hash)?.scrollIntoView({ block: "nearest" });
    });
  };
  /** Settles when the page is shown. What it began before failing is stopped. @param {Page} page @param {string} id */
  function visit(page, id) {
    const failing = new AbortController();
    return new Promise((resolve, reject) => {
      let shown = false;
      /** @type {Visit["show"]} */
      const arrive = (...children) => {
        shown = true;
        show(...children);
        resolve(false);
      };
      page({ id, signal: AbortSignal.any([signal, failing.signal]), show: arrive }).then(
        () => resolve(false),
        (error) => {
          failing.abort();
          (shown ? fail : reject)(error);
        },
      );
    });
  }
  /** @param {unknown} error */
  const fail = (error) => signal.aborted || show(failure(error));
  const route = routeOf(path);
  try {
    if (!route) throw new Problem("There is nothing at this address.", 404, "not_found");
    const [pattern, page] = route;
    // A page that cannot load for an outage is tried again until it can.
    await follow(() => visit(page, pattern.exec(path)?.[1] ?? ""), signal);
  } catch (error) {
    fail(error);
  }
}

/** @param {unknown} error */
function failure(error) {
  const missing = error instanceof Problem && error.status === 404;
  const title = missing ? "Not found" : "That did not work";
  setTitle(title);
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, title),
    h("p", {}, explain(error)),
    h(
      "div",
      { class: "row" },
      !missing && button("Try again", () => location.reload()),
      h("a", { class: "button", href: "/" }, "Back to the start"),
    ),
  );
}
