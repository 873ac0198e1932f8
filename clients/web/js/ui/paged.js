/** A list from the API that shows a page at a time, and keeps all that it shows current. */

import { follow, pause } from "../api/follow.js";
import { explain, request } from "../api/http.js";
import { fill, h } from "./dom.js";
import { attempts, button } from "./forms.js";

/** @import { Options } from "../api/http.js" */

const REFRESH_MILLISECONDS = 8000;
const LARGEST_PAGE = 100;
const MORE = 50;

/**
 * The start of a list, and whether there is more.
 * @param {string} path @param {Options["query"]} query @param {number} count @param {AbortSignal} signal
 * @param {string} [token]
 */
async function firstOf(path, query, count, signal, token) {
  const items = [];
  const pages = [];
  let cursor = null;
  do {
    const limit = Math.min(count - items.length, LARGEST_PAGE);
    const page = await request("GET", path, { query: { ...query, cursor, limit }, signal, token });
    items.push(...page.items);
    pages.push(page);
    cursor = /** @type {string | null} */ (page.next);
  } while (cursor && items.length < count);
  return { items, pages, more: Boolean(cursor) };
}

/** Every item of a list. @param {string} path @param {Options["query"]} query @param {AbortSignal} signal */
export const everything = async (path, query, signal) => (await firstOf(path, query, Infinity, signal)).items;

/**
 * It is read again every few seconds, until the signal aborts. A page that knows of a change calls `refresh`.
 * @template Item
 * @param {string} path @param {Options["query"]} query @param {number} size of the first page
 * @param {(items: Item[], pages: any[]) => import("./dom.js").Child} draw @param {AbortSignal} signal
 * @param {string} [token] in place of this browser's own
 */
export async function paged(path, query, size, draw, signal, token) {
  const list = h("div");
  const { problem, run } = attempts();
  let [wanted, asked, drawn] = [size, 0, 0];

  async function refresh() {
    const serial = ++asked;
    const found = await firstOf(path, query, wanted, signal, token);
    if (serial < drawn) return;
    drawn = serial;
    fill(list, draw(found.items, found.pages));
    more.hidden = !found.more;
  }
  const more = button("Show more", () => {
    wanted += MORE;
    return run(refresh);
  });
  await refresh();
  follow(async () => {
    const before = asked;
    await pause(REFRESH_MILLISECONDS, signal);
    if (before === asked && !document.hidden) await refresh();
    return true;
  }, signal).catch((error) => fill(problem, explain(error)));
  return { element: h("div", { class: "stack" }, list, more, problem), refresh };
}
