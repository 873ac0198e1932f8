/** A suspension or a mute in words, and the card that tells a player of their own. */

import { card, h } from "../ui/dom.js";

/** @import { Standing } from "./types" */

/** @param {string | null} time */
export const until = (time) =>
  time
    ? `until ${new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}`
    : "until further notice";

/** @param {Standing} standing @param {string} who such as "You are" */
export const sanctionLines = ({ suspension, mute }, who) =>
  Object.entries({ suspended: suspension, muted: mute }).flatMap(([state, sanction]) =>
    sanction
      ? [
          h(
            "p",
            {},
            h("strong", {}, `${who} ${state} ${until(sanction.until)}.`),
            " The reason: ",
            h("bdi", {}, sanction.reason),
          ),
        ]
      : [],
  );

/** Nothing, for most players. @param {Standing} standing */
export function standingCard(standing) {
  const { moderator, suspension, mute } = standing;
  if (!moderator && !suspension && !mute) return null;
  return card(
    "Moderation",
    sanctionLines(standing, "You are"),
    suspension &&
      h(
        "p",
        { class: "soft" },
        "You can finish the games that have begun, but not chat or start anything new.",
      ),
    !suspension &&
      mute &&
      h("p", { class: "soft" }, "You can play, but not chat, change your name or organise a tournament."),
    moderator &&
      h("div", {}, h("a", { class: "button primary", href: "/moderation" }, "Open the moderators’ page")),
  );
}
