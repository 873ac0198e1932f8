/** The reports that wait for a moderator, and the chat that one lets them read. */

import { operatorToken } from "../api/operator.js";
import { listing, tag } from "../lobby/game-list.js";
import { ask } from "../ui/dialog.js";
import { fill, h, set, soft } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { paged } from "../ui/paged.js";
import { ago, titled } from "../ui/words.js";
import { actionButton, call, removeButton, renameButton, retitleButton, sanctionButton } from "./actions.js";
import { playerLink } from "./log.js";

/** @import { Message } from "../api/types" */
/** @import { Done } from "./actions.js" */
/** @import { Report } from "./types" */

/** @param {Report} report @param {Done} done */
async function showChat(report, done) {
  const path = `/reports/${report.id}/messages`;
  const lines = h("div");
  /** @param {Message} message */
  const lineOf = ({ number, player, text, at }) =>
    h(
      "li",
      { class: "entry" },
      h(
        "div",
        {},
        h("b", {}, h("bdi", {}, player.name)),
        " ",
        h("bdi", {}, text),
        " ",
        `${report.game}:${number}` === report.message && tag("Reported", "bad"),
      ),
      soft(ago(at)),
      removeButton("message", `${path}/${number}`, draw, "quiet"),
    );
  async function draw() {
    fill(
      lines,
      listing((await call("GET", path)).items.map(lineOf), "Nothing was said, or it has all been removed."),
    );
  }
  await draw();
  await ask("The game’s chat", () => [h("div", { class: "moderation" }, lines)]);
  await done();
}

/** @param {Report} report @param {Done} done @param {ReturnType<typeof attempts>["run"]} run */
function entryOf(report, done, run) {
  const { id, type, game, tournament, accused, text } = report;
  const close = {
    verb: "Close report",
    title: "Close this report?",
    outcome: "It leaves the queue. Whoever made it is not told.",
    forLog: true,
    /** @param {string | undefined} reason */
    act: (reason) => call("PUT", `/reports/${id}/closure`, { body: { reason } }),
  };
  const [kind, thing] = tournament
    ? /** @type {const} */ (["tournament", tournament])
    : /** @type {const} */ (["game", game]);
  const whole = type === kind && thing;
  const buttons = [
    report.chat &&
      set(
        button("Read chat", () => run(() => showChat(report, done))),
        { "data-key": `chat ${id}` },
      ),
    ...(accused.length === 1
      ? [sanctionButton("mute", accused[0], done), sanctionButton("suspension", accused[0], done)]
      : []),
    report.chat &&
      report.message &&
      removeButton("message", `/reports/${id}/messages/${report.message.split(":")[1]}`, done),
    type === "player" && renameButton(accused[0], done),
    whole && text && retitleButton(kind, whole, done),
    whole && removeButton(kind, `/${kind}s/${whole}`, done),
    actionButton(id, close, done, "primary"),
  ];
  return h(
    "li",
    { class: "report" },
    h(
      "h3",
      {},
      thing ? h("a", { href: `/${kind}s/${thing}` }, titled(type)) : titled(type),
      accused.flatMap((each, index) => [index ? ", " : ": ", playerLink(each)]),
    ),
    text && h("blockquote", {}, h("bdi", {}, text)),
    h("p", {}, h("bdi", {}, report.reason)),
    h("p", { class: "soft" }, "Reported by ", playerLink(report.reporter), `, ${ago(report.at)}`),
    report.status === "open" && h("div", { class: "row" }, buttons),
  );
}

/** @param {"open" | "closed"} status @param {Done} done after each act @param {AbortSignal} signal */
export async function reportList(status, done, signal) {
  const { problem, run } = attempts();
  /** @param {Report[]} reports */
  const draw = (reports) =>
    listing(
      reports.map((each) => entryOf(each, done, run)),
      `No ${status} reports.`,
    );
  const { element, refresh } = await paged(
    "/reports",
    { status },
    status === "open" ? 20 : 5,
    draw,
    signal,
    operatorToken(),
  );
  return { element: h("div", {}, problem, element), refresh };
}
