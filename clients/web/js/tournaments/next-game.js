/** Whom an entrant plays next, and when. */

import { h } from "../ui/dom.js";
import { when } from "./following.js";

/** @import { Tournament, Upcoming } from "../api/types" */

/** @param {Tournament} tournament @param {Upcoming} next */
function timing({ paused, manual_rounds, round_waiting, format }, { starts_at, status }) {
  if (paused) return "The tournament is paused.";
  if (starts_at) return `It starts at ${when(starts_at)}.`;
  if (status === "paired" && !round_waiting) return "It starts when you are both free.";
  if (manual_rounds) return "The organiser will start it.";
  return format === "swiss" || format === "knockout" ? "It starts when this round ends." : "";
}

/** @param {Tournament} tournament @param {Upcoming} next */
export function nextGame(tournament, next) {
  const { status, round, opponent, game } = next;
  if (game)
    return [
      h("p", {}, "You are playing ", h("strong", {}, opponent?.name), " now."),
      h("a", { class: "button primary", href: `/games/${game}` }, "Go to your game"),
    ];
  if (status === "finished") return [h("p", {}, "You have no games left.")];
  const which = tournament.rounds === 1 ? "Next" : `Round ${round}`;
  const what = { bye: "you have the bye", sitting_out: "you sit out" }[status] ?? "not paired yet";
  return [
    h(
      "p",
      {},
      `${which}: `,
      opponent ? ["you play ", h("strong", {}, opponent.name)] : what,
      `. ${timing(tournament, next)}`,
      opponent && " Any page of this site will tell you when it begins.",
    ),
  ];
}
