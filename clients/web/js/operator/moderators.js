/** The moderators, whom the operator names and removes. */

import { get, Problem, request } from "../api/http.js";
import { entry, listing } from "../lobby/game-list.js";
import { confirm } from "../ui/dialog.js";
import { card, h, set } from "../ui/dom.js";
import { attempts, button, lineForm } from "../ui/forms.js";
import { paged } from "../ui/paged.js";

/** @import { Player } from "../api/types" */

const POWERS = "They can read reported chat, suspend players, and remove games.";

/**
 * Not by name, which anybody could copy.
 * @param {string} text a player code, or the address of a player's page @returns {Promise<Player>}
 */
async function playerGivenAs(text) {
  const id = /(?:^|\/players\/)([\w-]+)\/?(?:[?#].*)?$/.exec(text.trim())?.[1];
  const unknown = new Problem("No player has that code. Copy the address of their page.");
  if (!id) throw unknown;
  return get(`/players/${id}`).catch((error) => {
    throw error instanceof Problem && error.status === 404 ? unknown : error;
  });
}

/** @param {string} token @param {AbortSignal} signal */
export async function moderatorsCard(token, signal) {
  const { problem, run } = attempts();

  /** @param {"PUT" | "DELETE"} method @param {Player} player */
  async function change(method, { id }) {
    await request(method, `/moderators/${id}`, { token });
    await refresh();
  }
  /** @param {string} text */
  async function add(text) {
    const player = await playerGivenAs(text);
    if (await confirm(`Make ${player.name} a moderator?`, POWERS, "Make moderator"))
      await change("PUT", player);
  }
  /** @param {Player} player @returns {HTMLElement} */
  const line = (player) =>
    entry(
      null,
      h("a", { href: `/players/${player.id}` }, player.name),
      player.id,
      set(
        button("Remove", () => run(() => change("DELETE", player)), "danger"),
        { "data-key": player.id },
      ),
    );
  /** @param {Player[]} players */
  const draw = (players) => listing(players.map(line), "Nobody is a moderator yet.");
  const { element, refresh } = await paged("/moderators", {}, 20, draw, signal, token);
  const input = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  return card(
    "Moderators",
    element,
    problem,
    lineForm("Add", input, add, "Player code, or address of their page"),
    h("a", { href: "/players" }, "Find a player’s code"),
    h("a", { href: "/moderation" }, "Reports and the moderation log"),
  );
}
