/** The panel in which a game's players talk. */

import { explain, post, request } from "../api/http.js";
import { identity } from "../api/identity.js";
import { showsNotifications } from "../notifications/bar.js";
import { fill, h } from "../ui/dom.js";
import { attempts, button, lineForm } from "../ui/forms.js";

/** @import { Message } from "../api/types" */
/** @import { Feed } from "./feed.js" */

/** @param {Message} message */
const lineOf = ({ player, text }) =>
  h(
    "p",
    {},
    player.id === identity()?.id
      ? h("strong", {}, "You")
      : h("a", { href: `/players/${player.id}` }, player.name),
    " ",
    h("bdi", {}, text),
  );

/** @param {Feed} feed @param {AbortSignal} signal */
export function chatPanel(feed, signal) {
  const { problem, run } = attempts();
  const log = h("div", { class: "messages", role: "log", tabindex: 0, "aria-label": "Messages" });
  const input = h("input", {
    name: "text",
    maxlength: 500,
    enterkeyhint: "send",
    autocomplete: "off",
    "aria-label": "Message",
  });
  const mute = button(
    "Mute",
    () =>
      run(async () => {
        await request(feed.muted ? "DELETE" : "PUT", `${feed.path}/mute`);
        await feed.reloadChat();
      }),
    "quiet",
  );
  const compose = lineForm("Send", input, (text) => post(`${feed.path}/messages`, { text }));
  /** Whoever types anywhere in the panel means to chat, and not to play. @param {KeyboardEvent} event */
  function onkeydown(event) {
    event.stopPropagation();
    if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) input.focus();
  }
  const element = h(
    "section",
    { class: "card chat", id: "chat", tabindex: -1, onkeydown },
    h("div", { class: "spread" }, h("h2", {}, "Chat"), mute),
    log,
    compose,
    problem,
  );

  /** @type {Message[]} */
  let shown = [];
  function draw() {
    const { messages, chatIsOpen } = feed;
    // A screen reader reads what is added to a log, so the lines that stay are not made again.
    if (shown.some(({ number }, index) => number !== messages[index]?.number)) fill(log);
    log.append(...messages.slice(log.childElementCount).map(lineOf));
    log.hidden = !messages.length;
    if (shown.length !== messages.length) log.scrollTo(0, log.scrollHeight);
    shown = messages;
    mute.textContent = feed.muted ? "Unmute" : "Mute";
    compose.hidden = !chatIsOpen;
    element.hidden = !chatIsOpen && !messages.length && !feed.muted;
  }
  feed.addEventListener("chat", draw, { signal });
  // It loses its place when the page moves it from the game to the replay.
  new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);
  let inView = false;
  const review = showsNotifications(
    ({ type, game }) => inView && type === "message" && game === feed.game.id,
    signal,
  );
  new IntersectionObserver(
    (entries) => {
      inView = (entries.at(-1)?.intersectionRatio ?? 0) > 0.8;
      review();
    },
    { threshold: [0, 0.8, 1] },
  ).observe(element);
  draw();
  feed.reloadChat().catch(explain);
  return element;
}
