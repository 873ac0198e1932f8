/** A link that invites somebody to a game. */

import { Problem, post, request } from "../api/http.js";
import { signInOffer } from "../lobby/sign-in.js";
import { nameField } from "../lobby/sign-up.js";
import { reload } from "../router.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { describeTerms } from "./help.js";

/** @import { Game } from "../api/types" */

/** It travels in the fragment, which browsers do not send to servers or their logs. */
export const inviteCode = () => new URLSearchParams(location.hash.slice(1)).get("invite");

/** @param {string} id of the game */
export function joinForm(id) {
  const name = nameField();
  async function join() {
    await name.signUp();
    await post(`/games/${id}/seats`, { invite: inviteCode() ?? undefined });
    history.replaceState(null, "", location.pathname);
    reload();
  }
  return h("div", { class: "stack" }, form("Join the game", join, name.element), signInOffer());
}

/**
 * What to show in place of the game to somebody who holds its link and has no seat.
 * @param {string} id @param {boolean} visible whether they may see the game anyway @param {AbortSignal} signal
 * @returns {Promise<HTMLElement | null>} null if the game's own page will do
 */
export async function invitationCard(id, visible, signal) {
  /** @type {Game} */
  let game;
  try {
    game = await request("POST", `/games/${id}/invitation-checks`, {
      body: { invite: inviteCode() },
      signal,
    });
  } catch (error) {
    if (!(error instanceof Problem && [404, 409, 422].includes(error.status))) throw error;
    return unusable(id, visible, error.code);
  }
  if (visible) return null;
  const inviter = game.seats.flatMap(({ players }) => players).find((each) => each.id === game.creator);
  setTitle("An invitation");
  return h(
    "div",
    { class: "card narrow" },
    h(
      "h1",
      {},
      inviter ? `${inviter.name} invites you to a private game` : "You are invited to a private game",
    ),
    h("p", { class: "soft" }, describeTerms(game)),
    joinForm(id),
  );
}

/** @type {Record<string, string[]>} */
const REASONS = {
  seat_taken: [
    "This invitation has been used",
    "If you took the seat on another device, sign in as that player. Otherwise, ask for a new link.",
  ],
  game_over: ["This game was cancelled", "Ask whoever sent the link to start another."],
};
const UNKNOWN = ["This invitation is not valid", "Check that you have the whole link, or ask for a new one."];

/** @param {string} id @param {boolean} visible @param {string} code of the refusal */
function unusable(id, visible, code) {
  const [title, advice] = REASONS[code] ?? UNKNOWN;
  setTitle(title);
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, title),
    h("p", {}, advice),
    h(
      "div",
      { class: "row" },
      visible && code !== "game_over" && h("a", { class: "button", href: `/games/${id}` }, "Watch the game"),
      h("a", { class: "button", href: "/" }, "Start your own"),
      code === "seat_taken" && signInOffer(),
    ),
  );
}
