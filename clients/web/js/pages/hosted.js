/** An author's pages: /bots/mine lists their bots, /bots/{id} uploads to one, and /bots/{id}/{game} has a log. */

import { follow } from "../api/follow.js";
import { explain, get, Problem, post, request } from "../api/http.js";
import { identity } from "../api/identity.js";
import { sizeOf, versionList, versionPath } from "../hosting/versions.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { nameField } from "../lobby/sign-up.js";
import { go } from "../router.js";
import { confirm } from "../ui/dialog.js";
import { card, fill, h, soft } from "../ui/dom.js";
import { checkbox, field, form } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { everything, paged } from "../ui/paged.js";
import { dotted, titled } from "../ui/words.js";

/** @import { LoggedTurn, Player, Version } from "../api/types" */
/** @import { Page } from "../router.js" */

const OFF = "This server does not host bots.";
const ENTRY_TOKEN_SECONDS = 60;

/** @param {string} text */
const remark = (text) => h("p", { class: "soft" }, text);

/** @type {Page} */
export async function myBotsPage({ signal, show }) {
  const [hosting, me, managed] = await Promise.all([
    get("/hosting", {}, signal),
    identity() && get("/me", {}, signal),
    identity() ? everything("/me/players", {}, signal) : [],
  ]);
  /** @type {Player[]} */
  const bots = [me, ...managed].filter((player) => player?.bot);
  const [author, name] = [nameField(), h("input", { name: "name", required: true, maxlength: 40 })];
  async function create() {
    await author.signUp();
    go(`/bots/${(await post("/me/players", { name: name.value, bot: true })).id}`);
  }
  const minutes = (/** @type {number} */ seconds) => Math.ceil(seconds / 60);
  setTitle("Your bots");
  show(
    h(
      "div",
      { class: "stack narrow" },
      h("h1", {}, "Your bots"),
      remark(hosting.enabled ? "Upload a bot’s program, and this server plays its games for it." : OFF),
      bots.length > 0 &&
        card(
          "Bots",
          listing(
            bots.map((bot) => entry(`/bots/${bot.id}`, bot.name, bot.id, null)),
            "",
          ),
          hosting.cpu_quota &&
            remark(
              `${minutes(hosting.cpu_seconds)} of ${minutes(hosting.cpu_quota)} minutes of CPU used today.`,
            ),
        ),
      hosting.enabled &&
        card("New bot", form("Create bot", create, author.element, field("The bot’s name", name))),
    ),
  );
}

/** @param {string} bot @param {number} most bytes @param {(version: Version) => Promise<unknown>} uploaded */
function uploadForm(bot, most, uploaded) {
  const file = h("input", { type: "file", accept: ".wasm", required: true });
  const author = h("input", { name: "author", maxlength: 80, value: identity()?.name });
  const note = h("input", { name: "note", maxlength: 300 });
  const source = h("input", { name: "source", type: "url", maxlength: 300 });
  const published = checkbox("Let anybody download it");
  async function submit() {
    const [body] = file.files ?? [];
    if (body.size > most) throw new Problem(`A program is at most ${sizeOf(most)}.`);
    const details = [author, note, source].map((input) => [input.name, input.value.trim() || null]);
    const query = { ...Object.fromEntries(details), published: published.input.checked };
    const version = await request("PUT", `/players/${bot}/program`, { body, query, patient: true });
    file.value = note.value = "";
    await uploaded(version);
  }
  return form(
    "Upload",
    submit,
    field("Program", file, remark("A .wasm file. The manual’s page on hosted bots says how to make one.")),
    h("div", { class: "fields" }, field("Author", author), field("Link to its source", source)),
    field("What is new", note),
    published.element,
  );
}

/** @param {string} bot */
function entryForm(bot) {
  const link = h("input", { required: true, autocomplete: "off", autocapitalize: "none" });
  const code = h("input", { name: "code", autocomplete: "off", autocapitalize: "none" });
  async function submit() {
    const url = new URL(link.value.trim().replace(/^(?=[\w-]+$)/, "/tournaments/"), location.origin);
    const id = url.pathname.match(/^\/tournaments\/([\w-]+)/)?.[1];
    if (!id) throw new Problem("That is not a tournament’s link.");
    const { token } =
      bot === identity()?.id
        ? {}
        : await post(`/me/players/${bot}/tokens`, { expires_in: ENTRY_TOKEN_SECONDS });
    const body = {
      code: code.value.trim() || new URLSearchParams(url.hash.slice(1)).get("code") || undefined,
    };
    await request("POST", `/tournaments/${id}/entrants`, { body, token });
    go(`/tournaments/${id}`);
  }
  return form(
    "Enter",
    submit,
    field("The tournament’s link", link),
    field("Entry code, if it has one", code),
  );
}

/** @type {Page} */
export async function botPage({ id, signal, show }) {
  /** @param {Version} version */
  async function remove(version) {
    const outcome = "The games and tournaments that have it keep it until they end.";
    if (await confirm(`Delete version ${version.number}?`, outcome, "Delete"))
      await request("DELETE", versionPath(version));
  }
  /** @param {{game: string}[]} games */
  const drawLogs = (games) =>
    listing(
      games.map(({ game }) => entry(`/bots/${id}/${game}`, `Game ${game}`, "", null)),
      "It has played no turn yet.",
    );
  const [{ name }, hosting, logs, versions] = await Promise.all([
    get(`/ratings/${id}`, {}, signal),
    get("/hosting", {}, signal),
    paged(`/players/${id}/logs`, {}, 10, drawLogs, signal),
    versionList(id, signal, (version, control) => [
      version.status === "ready" &&
        control(version.published ? "Unpublish" : "Publish", () =>
          request("PATCH", versionPath(version), { body: { published: !version.published } }),
        ),
      control("Delete", () => remove(version), "danger"),
    ]),
  ]);
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {Version} version */
  function watch(version) {
    follow(async (wait) => {
      if ((await get(versionPath(version), { wait }, signal)).status === "compiling") return true;
      await versions.refresh();
      return false;
    }, signal).catch((error) => fill(problem, explain(error)));
    return versions.refresh();
  }
  setTitle(name);
  show(
    h(
      "div",
      { class: "stack narrow" },
      h("h1", {}, name),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: `/new?player=${id}` }, "Play it"),
        h("a", { href: `/players/${id}` }, "Its rating and games"),
      ),
      card("New version", hosting.enabled ? uploadForm(id, hosting.max_bytes, watch) : remark(OFF)),
      card("Versions", problem, versions.element),
      card("Enter a tournament or a ladder", entryForm(id)),
      card("Logs", remark("Only you can see these."), logs.element),
    ),
  );
}

/** @param {LoggedTurn} turn @param {number} index */
const turnEntry = ({ move, fault, error, log, fuel, memory, cut }, index) =>
  h(
    "li",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      h("h2", {}, `${index + 1}. ${fault ? "Passed" : move}`),
      fault && tag(titled(fault), "bad"),
      soft(dotted(`${fuel.toLocaleString("en")} fuel`, sizeOf(memory), cut && "No room for its text")),
    ),
    [log, error].map((text) => text && h("pre", {}, text)),
  );

/** @type {Page} */
export async function logPage({ signal, show }) {
  const [, , bot, game] = location.pathname.split("/");
  /** @param {LoggedTurn[]} turns */
  const draw = (turns) => h("ul", { class: "records" }, turns.map(turnEntry));
  const turns = await paged(`/players/${bot}/logs/${game}`, {}, 50, draw, signal);
  setTitle("A bot’s log");
  show(
    h(
      "div",
      { class: "card stack" },
      h("h1", {}, `Log of game ${game}`),
      h(
        "div",
        { class: "row" },
        h("a", { href: `/games/${game}` }, "The game"),
        h("a", { href: `/bots/${bot}` }, "The bot"),
      ),
      turns.element,
    ),
  );
}
