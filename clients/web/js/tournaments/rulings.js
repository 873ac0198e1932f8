/** The desk's dialogs. Each holds its form until the service has taken it, so a refusal loses nothing. */

import { Problem, request } from "../api/http.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select } from "../ui/forms.js";

/** @import { Pairing, Tournament, TournamentGame } from "../api/types" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {{entrants: string[], names: string[]}} Sides */

/**
 * @param {string} title @param {string} verb @param {() => Promise<Tournament>} send @param {Child[]} children
 * @returns {Promise<Tournament | null>}
 */
const dialogForm = (title, verb, send, ...children) =>
  ask(title, (answer) => [form(verb, async () => answer(await send()), ...children)]);

/** @param {unknown} error */
function explainChange(error) {
  if (error instanceof Problem && error.code === "stale_version")
    error.message = `Not saved, because the game has changed. ${error.message} Close this, and look again.`;
  return Promise.reject(error);
}

/** @param {boolean} ended @param {boolean} rated */
function consequence(ended, rated) {
  if (ended) return "The standings change. The game’s record and the players’ lasting ratings do not.";
  if (!rated) return "If the game is being played, it is called off.";
  return "The standings change now. A game that is being played goes on, as it counts for lasting ratings.";
}

/**
 * @param {Tournament} tournament @param {string} id the game's
 * @param {TournamentGame | Pairing} game as the organiser sees it; a pairing stands for its next game
 */
export function askResult(tournament, id, game) {
  const { entrants, names } = game;
  const [begun, ended] = ["reason" in game, "reason" in game && Boolean(game.reason)];
  const { winner, spread } = ended && "spread" in game ? game : { winner: undefined, spread: undefined };
  const seen = { entrants, begun, ended, winner, spread };
  const sides = entrants.map((value, seat) => ({ value, label: names[seat] }));
  const who = select([...sides, { value: "", label: "Nobody: a tie" }], ended ? (winner ?? "") : undefined, {
    autofocus: true,
  });
  const value = ended && spread ? Math.abs(spread) : 50;
  const margin = h("input", {
    name: "spread",
    type: "number",
    min: 0,
    max: 2000,
    value,
    required: true,
    disabled: !who.value,
  });
  who.addEventListener("change", () => margin.toggleAttribute("disabled", !who.value));
  const reason = h("input", { name: "reason", maxlength: 200, required: true });
  const send = () =>
    request("PUT", `/tournaments/${tournament.id}/results/${id}`, {
      body: {
        winner: who.value || null,
        spread: who.value ? margin.valueAsNumber : 0,
        reason: reason.value,
        seen,
      },
    }).catch(explainChange);
  return dialogForm(
    `${ended ? "Correct" : "Award"} ${names.join(" v ")}`,
    ended ? "Correct the result" : "Award the game",
    send,
    h("div", { class: "fields" }, field("Winner", who), field("By how many points", margin)),
    field("Reason, which all will see", reason),
    h("p", { class: "soft" }, consequence(ended, tournament.rated)),
  );
}

/** @param {string} path @param {number} round @param {Sides} pairing @param {Sides[]} all the round's */
export function askPairing(path, round, pairing, all) {
  const everyone = all.flatMap(({ entrants, names }) =>
    entrants.map((value, seat) => ({ value, label: names[seat] })),
  );
  const bye = all.some(({ entrants }) => entrants.length === 1)
    ? [{ value: "", label: "Nobody: the bye" }]
    : [];
  const first = select(everyone, pairing.entrants[0], { autofocus: true });
  const second = select([...everyone, ...bye], pairing.entrants[1] ?? "");
  const send = () =>
    request("PUT", `${path}/rounds/${round}/pairing`, {
      body: { entrants: [first.value, second.value].filter(Boolean) },
    });
  return dialogForm(
    `Change a pairing in round ${round}`,
    "Pair them",
    send,
    h("div", { class: "fields" }, field("Moves first", first), field("Opponent", second)),
    h("p", { class: "soft" }, "Those whom they were to meet will meet each other."),
  );
}

/** @param {string} path @param {import("../api/types").Standing} row @param {number[]} rounds still to start */
export function askSitOut(path, { entrant, name, sits_out }, rounds) {
  const round = select(
    rounds.map((each) => ({
      value: String(each),
      label: `${sits_out.includes(each) ? "Return to" : "Sit out"} round ${each}`,
    })),
    undefined,
    { autofocus: true },
  );
  const send = () =>
    request(
      sits_out.includes(Number(round.value)) ? "DELETE" : "PUT",
      `${path}/rounds/${round.value}/absences/${entrant}`,
    );
  return dialogForm(
    `Let ${name} sit out, or return`,
    "Save",
    send,
    field("Change", round),
    h("p", { class: "soft" }, "A round that is sat out counts as lost, by 50 points a game."),
  );
}

/** @param {Tournament} tournament @param {import("../api/types").Standing} row */
export const askRemoval = ({ id, format, rated }, { entrant, name }) =>
  dialogForm(
    `Remove ${name}?`,
    "Remove",
    () => request("DELETE", `/tournaments/${id}/entrants/${entrant}`),
    h(
      "p",
      {},
      format === "ladder"
        ? "They get no more games, and cannot enter again."
        : "Once play has begun, they forfeit the games that they are paired for, and cannot come back.",
      rated && " A game that is being played goes on, as it counts for lasting ratings.",
    ),
  );

/** @param {string} path @param {import("../api/types").Announcement} announcement */
export const askTakeDown = (path, { id, text }) =>
  dialogForm(
    "Take this down?",
    "Take it down",
    () => request("DELETE", `${path}/announcements/${id}`),
    h("p", {}, text),
  );
