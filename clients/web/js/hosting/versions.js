/** A hosted bot's versions, as anybody sees them. Its author's page adds controls. */

import { Problem, send } from "../api/http.js";
import { tag } from "../lobby/game-list.js";
import { download, h, set, soft } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { paged } from "../ui/paged.js";
import { ago, dotted } from "../ui/words.js";

/** @import { Version } from "../api/types" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {(label: string, work: () => Promise<unknown>, style?: string) => HTMLElement} Control */

/** @param {number} bytes */
export const sizeOf = (bytes) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** @param {Version} version */
export const versionPath = ({ player, number }) => `/players/${player}/versions/${number}`;

const cutShort = () => Promise.reject(new Problem("The download was cut short. Try again."));

/** @param {Version} version */
async function save(version) {
  const response = await send("GET", `${versionPath(version)}/program`, { patient: true });
  download(await response.blob().catch(cutShort), `${version.digest}.wasm`);
}

/** @param {Version} version @param {boolean} latest @returns {[string, string?] | false} */
function state({ status }, latest) {
  if (status === "ready") return latest && ["Latest", "good"];
  return status === "failed" ? ["Failed", "bad"] : ["Compiling…"];
}

/**
 * `controls` gives the author's buttons for a version.
 * @param {string} bot @param {AbortSignal} signal
 * @param {(version: Version, control: Control) => Child[]} [controls]
 */
export async function versionList(bot, signal, controls) {
  const { problem, run } = attempts();
  let count = 0;

  /** @param {Version} version @param {boolean} latest */
  function line(version, latest) {
    const { number, author, note, source, error, published, status } = version;
    /** @type {Control} */
    const control = (label, work, style) =>
      set(
        button(label, () => run(() => work().then(list.refresh)), style),
        { "aria-label": `${label} version ${number}` },
      );
    const shown = state(version, latest);
    return h(
      "li",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        h("h3", {}, `Version ${number}`),
        shown && tag(...shown),
        published && tag("Published"),
      ),
      note && h("p", {}, note),
      error && h("pre", {}, error),
      h(
        "p",
        { title: `SHA-256 ${version.digest}` },
        soft(
          dotted(
            author && `By ${author}`,
            ago(version.created_at),
            sizeOf(version.size),
            version.digest.slice(0, 12),
          ),
        ),
      ),
      h(
        "div",
        { class: "row" },
        source && h("a", { href: source, rel: "nofollow ugc noreferrer", title: source }, "Source"),
        status === "ready" && (published || controls) && control("Download", () => save(version)),
        controls?.(version, control),
      ),
    );
  }
  /** @param {Version[]} versions */
  function draw(versions) {
    count = versions.length;
    const latest = versions.find(({ status }) => status === "ready");
    const lines = versions.map((each) => line(each, each === latest));
    return count ? h("ul", { class: "records" }, lines) : h("p", { class: "soft" }, "None yet.");
  }
  const list = await paged(`/players/${bot}/versions`, {}, 5, draw, signal);
  return { element: h("div", {}, problem, list.element), refresh: list.refresh, count };
}
