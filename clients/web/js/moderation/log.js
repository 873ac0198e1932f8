/** The log of what moderators have done, with a way to undo it. */

import { operatorToken } from "../api/operator.js";
import { listing, tag } from "../lobby/game-list.js";
import { h, soft } from "../ui/dom.js";
import { paged } from "../ui/paged.js";
import { ago, dotted, plural, titled } from "../ui/words.js";
import { actionButton, call } from "./actions.js";
import { until } from "./standing.js";

/** @import { Player } from "../api/types" */
/** @import { Done } from "./actions.js" */
/** @import { Act } from "./types" */

/** What comes before the player's name, and what is said where there is none. @type {Record<string, string[]>} */
const WORDS = {
  suspend: ["suspended"],
  lift_suspension: ["lifted the suspension of"],
  mute: ["muted"],
  lift_mute: ["lifted the mute of"],
  replace_name: ["replaced the name of"],
  replace_title: ["replaced a title by", "replaced a title"],
  void_games: ["voided the rated games of"],
  remove_message: ["removed a message by"],
  remove_game: ["removed a game made by", "removed a game"],
  remove_tournament: ["removed a tournament by"],
  remove_player: ["deleted a player:"],
  read_chat: ["", "read the chat of a reported game"],
  close_report: ["closed a report about", "closed a report"],
  add_moderator: ["named a moderator:"],
  remove_moderator: ["dismissed the moderator"],
  undo: ["undid something done about", "undid something"],
};

/** @param {Player} player */
export const playerLink = ({ id, name }) => h("a", { href: `/moderation/players/${id}` }, h("bdi", {}, name));

/** @param {Act} act @param {Done} done */
function entryOf(act, done) {
  const { id, type, player, voiding, old_text, new_text } = act;
  const [withName, alone] = WORDS[type] ?? [titled(type), titled(type)];
  const detail = dotted(
    ago(act.at),
    (type === "suspend" || type === "mute") && act.reason && until(act.until),
    voiding && !act.undone_by && `${plural(voiding.games, "game")}${voiding.finished ? "" : " so far"}`,
    old_text && `“${old_text}”${new_text ? ` became “${new_text}”` : ""}`,
    act.reason,
  );
  const undo = {
    verb: "Undo",
    title: "Undo this?",
    outcome: `${act.moderator?.name ?? "The operator"} ${player ? `${withName} ${player.name}` : alone}, ${ago(act.at)}.`,
    forLog: true,
    /** @param {string | undefined} reason */
    act: (reason) => call("POST", `/moderation-log/${id}/undo`, { body: { reason } }),
  };
  return h(
    "li",
    { class: "entry" },
    h(
      "div",
      {},
      h("bdi", {}, act.moderator?.name ?? "The operator"),
      " ",
      player ? [`${withName} `, playerLink(player)] : alone,
    ),
    soft(detail),
    act.undone_by ? tag("Undone") : act.undoable && actionButton(id, undo, done, "quiet"),
  );
}

/** @param {{player?: string}} query @param {Done} done after an undo @param {AbortSignal} signal */
export const logList = (query, done, signal) =>
  paged(
    "/moderation-log",
    query,
    15,
    (acts) =>
      listing(
        acts.map((act) => entryOf(act, done)),
        "Nothing yet.",
      ),
    signal,
    operatorToken(),
  );
