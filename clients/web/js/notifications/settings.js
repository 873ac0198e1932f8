/** Where a player chooses what this device is told. */

import { card, fill, h } from "../ui/dom.js";
import { attempts, button, checkbox } from "../ui/forms.js";
import { canPush, sendTest, subscribe, subscribed, unsubscribe } from "./push.js";

const EVENTS = {
  turn: "It is my turn",
  clock_warning: "My time is running out",
  invitation: "I am invited",
  game_started: "A game or a round begins",
  message: "Somebody writes to me",
  game_ended: "A game ends",
};

function whyNot() {
  if (!window.isSecureContext) return "Notifications need an address that begins with https.";
  return "This browser cannot show them here. On an iPhone or iPad, first choose Share and Add to Home Screen.";
}

export function notificationsCard() {
  if (!canPush) return card("Notifications", h("p", { class: "soft" }, whyNot()));
  const { problem, report, run } = attempts();
  const body = h("div", { class: "stack" });
  const boxes = Object.entries(EVENTS).map(([type, label]) => ({ type, ...checkbox(label) }));
  const choices = h(
    "fieldset",
    {},
    h("legend", {}, "Tell me when"),
    boxes.map(({ element }) => element),
  );
  const toggle = button("", () => run(() => (subscribed() ? unsubscribe() : subscribe(null)).finally(draw)));
  const test = button("Send a test", () => run(sendTest));

  function draw() {
    const held = subscribed();
    for (const { type, input } of boxes) input.checked = held?.events?.includes(type) ?? true;
    toggle.textContent = held ? "Turn off" : "Turn on";
    toggle.classList.toggle("primary", !held);
    const offer = h(
      "p",
      { class: "soft" },
      "Be told on this device when it is your turn, even with the page closed.",
    );
    fill(body, held ? choices : offer, h("div", { class: "row" }, toggle, held && test));
  }

  // Each change is saved after the one before, so the last tick is the one that stands.
  let saved = Promise.resolve();
  choices.addEventListener("change", () => {
    const events = boxes.filter(({ input }) => input.checked).map(({ type }) => type);
    problem.textContent = "";
    saved = saved
      .then(() => subscribe(events.length === boxes.length ? null : events))
      .catch((error) => {
        report(error);
        draw();
      });
  });
  draw();
  return card("Notifications", body, problem);
}

/** One tap, for the page of a game that may take days. Nothing, if it would be of no use. */
export function notificationsOffer() {
  if (!canPush || subscribed() || Notification.permission === "denied") return null;
  const { problem, run } = attempts();
  const done = () =>
    fill(offer, h("p", { class: "soft", role: "status" }, "You will be told on this device."));
  const accept = button("Notify me when it is my turn", () => run(() => subscribe(null).then(done)));
  /** @type {HTMLElement} */
  const offer = h("div", { class: "stack" }, accept, problem);
  return offer;
}
