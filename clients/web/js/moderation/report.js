/** Reporting a player, a game, a message or a tournament to the moderators. */

import { explain, get, post } from "../api/http.js";
import { identity } from "../api/identity.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { button, field, form, select } from "../ui/forms.js";

/** @import { Feed } from "../game/feed.js" */
/** @import { Kind } from "./types" */
/** @typedef {{kind: Kind, id: string, label: string}} Subject */

const LATEST_MESSAGES = 20;
const QUOTED_LETTERS = 60;

/** @param {Subject[]} subjects the likeliest first @param {string} [note] */
function report(subjects, note = "") {
  const choices = subjects.map(({ label }, index) => ({ value: String(index), label }));
  const what = select(choices, "0");
  const reason = h("input", {
    name: "reason",
    required: true,
    maxlength: 500,
    autocomplete: "off",
    autofocus: true,
  });
  const shortcut = h("div", { hidden: true });
  const whole = subjects.find(({ kind }) => kind !== "message") ?? subjects[0];
  get("/me").then(({ moderator }) => {
    shortcut.hidden = !moderator;
    fill(
      shortcut,
      h("a", { href: `/moderation/${whole.kind}s/${whole.id}` }, `Moderate this ${whole.kind} yourself`),
    );
  }, explain);
  return ask(subjects.length > 1 ? "Report to the moderators" : `Report ${subjects[0].label}`, (answer) => {
    async function send() {
      const { kind, id } = subjects[Number(what.value)];
      await post("/reports", { [kind]: id, reason: reason.value });
      const done = button("Done", () => answer(null), "primary");
      fill(
        content,
        h("p", { role: "status" }, "Thank you. The moderators have your report."),
        h("div", { class: "answers" }, done),
      );
      done.focus();
    }
    const content = h(
      "div",
      { class: "stack" },
      form(
        "Send report",
        send,
        subjects.length > 1 && field("What", what),
        field("What is wrong?", reason),
        h("p", { class: "soft" }, `Only moderators see a report, and who made it. ${note}`),
      ),
      shortcut,
    );
    return [content];
  });
}

/** Nothing, for a visitor. @param {Kind} kind @param {string} id @param {string} label @param {string} [style] */
export const reportButton = (kind, id, label, style) =>
  identity() && button("Report", () => report([{ kind, id, label }]), style);

/** @param {{id: string}} player */
const isOther = ({ id }) => id && id !== identity()?.id;

/** For the game, its other players, or what they have said. @param {Feed} feed */
export function reportGameButton(feed) {
  function open() {
    const { game, messages } = feed;
    /** @param {string} text */
    const short = (text) =>
      [...text].length > QUOTED_LETTERS ? `${[...text].slice(0, QUOTED_LETTERS).join("")}…` : text;
    const said = messages
      .filter(({ player }) => isOther(player))
      .slice(-LATEST_MESSAGES)
      .reverse();
    const others = new Map(
      game.seats.flatMap((seat) => seat.players.filter(isOther)).map(({ id, name }) => [id, name]),
    );
    /** @type {(kind: Kind, id: string, label: string) => Subject} */
    const subject = (kind, id, label) => ({ kind, id, label });
    const subjects = [
      subject("game", game.id, "this game"),
      ...[...others].map(([id, name]) => subject("player", id, `the player ${name}`)),
      ...said.map(({ number, player, text }) =>
        subject("message", `${game.id}:${number}`, `${player.name}’s message “${short(text)}”`),
      ),
    ];
    return report(
      subjects,
      game.my_seats.length ? "If you report the game or a message, they can read its chat." : "",
    );
  }
  const people = [feed.game.creator, ...feed.game.seats.flatMap((seat) => seat.players.map(({ id }) => id))];
  return identity() && people.some((id) => isOther({ id })) && button("Report", open, "quiet");
}
