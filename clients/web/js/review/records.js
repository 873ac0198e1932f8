/** Game records (GCG files) in and out. */

import { get, Problem, post, request, send } from "../api/http.js";
import { identity } from "../api/identity.js";
import { withName } from "../lobby/sign-up.js";
import { go } from "../router.js";
import { ask, confirm } from "../ui/dialog.js";
import { download, h, soft } from "../ui/dom.js";
import { attempts, button, field, form, select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { thisTab } from "../ui/storage.js";
import { plural, titled } from "../ui/words.js";

/**
 * What is kept of an import, for its game's page.
 * @typedef {object} Imported
 * @property {import("../api/types").Remark[]} remarks
 * @property {string | null} bytes of a file whose scores do not add up, one to a character
 */

/** Fetched rather than linked, as a private game needs the token. @param {string} id @param {string} [program] */
export async function downloadRecord(id, program) {
  const response = await send("GET", `/games/${id}/gcg`, { query: { program } });
  download(await response.blob(), `${id}.gcg`);
}

/** If the record does not say what its tiles are, and they are not English, this asks. @param {Blob} file @returns {Promise<string | null>} its game */
export async function importRecord(file) {
  try {
    return await importWith(file);
  } catch (error) {
    if (
      !(error instanceof Problem && error.code === "bad_file" && /name (its|a) tile set/i.test(error.message))
    )
      throw error;
    return askForTiles(file, error.message);
  }
}

/** @param {Blob} file @param {string} [tile_set] */
async function importWith(file, tile_set) {
  const { id, problems, warnings } = await post("/imports", file, { private: true, tile_set });
  const bytes = problems.length
    ? Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("")
    : null;
  thisTab.remember(`imported.${id}`, { remarks: [...problems, ...warnings], bytes });
  go(`/games/${id}#review`);
  return /** @type {string} */ (id);
}

/** The set that the reason suggests, if any, is chosen at first. @param {Blob} file @param {string} reason @returns {Promise<string | null>} */
async function askForTiles(file, reason) {
  /** @type {{tile_sets: import("../api/types").TileSet[]}} */
  const { tile_sets } = await get("/rules");
  const choices = tile_sets.map(({ name }) => ({ value: name, label: titled(name) }));
  const tiles = select(choices, /those of (\w+)/.exec(reason)?.[1], { autofocus: true });
  return ask("Which tiles was it played with?", (close) => [
    h("p", { class: "soft" }, reason),
    form("Open the record", () => importWith(file, tiles.value).then(close), field("Tiles", tiles)),
  ]);
}

/** What was amiss in a record that was imported in this tab. @param {string} id of its game */
export function importRemarks(id) {
  const record = thisTab.recall(`imported.${id}`, /** @type {Imported | null} */ (null));
  if (!record?.remarks.length) return null;
  const { remarks, bytes } = record;
  const file = bytes && new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
  const { problem, run } = attempts();
  const reason = "Its scores do not add up with the tiles that were used. It may be in another language.";
  return h(
    "details",
    { class: "card" },
    h("summary", {}, `${plural(remarks.length, "remark")} on this record`),
    h(
      "ul",
      { class: "soft" },
      remarks.map(({ line, message }) => h("li", {}, line ? `Line ${line}: ${message}` : message)),
    ),
    file && button("Try other tiles", () => run(() => askForTiles(file, reason))),
    problem,
  );
}

/** For whoever imported the game. @param {import("../api/types").Game} game @param {ReturnType<typeof attempts>["run"]} run */
export function deleteImportButton({ id, imported, creator }, run) {
  async function remove() {
    if (!(await confirm("Delete this record?", "The game and its reviews go for good.", "Delete"))) return;
    await request("DELETE", `/me/games/${id}`);
    go("/");
  }
  return imported && creator === identity()?.id && button("Delete", () => run(remove), "quiet");
}

/** A place to choose a record. One may also be dropped anywhere on the page. @param {AbortSignal} signal */
export function recordDrop(signal) {
  const { problem, run } = attempts();
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", accept: ".gcg,.txt", onchange: () => open(input.files?.[0]) });
  const zone = h(
    "label",
    { class: "drop" },
    icon("upload"),
    h("strong", {}, "Review a game record"),
    soft("Drop a GCG file here, or choose one"),
    input,
  );

  /** @param {File} [file] */
  function open(file) {
    if (!file) return;
    input.value = "";
    run(() => withName("Open the record", () => importRecord(file)));
  }
  /** @param {DragEvent} event */
  function hover(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    document.addEventListener(type, hover, { signal });
  return h("div", { class: "stack" }, zone, problem);
}
