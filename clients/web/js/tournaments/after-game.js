/** What a tournament adds to one of its finished games: the organiser's ruling, and a ladder's next game. */

import { follow } from "../api/follow.js";
import { get, Problem, post } from "../api/http.js";
import { identity } from "../api/identity.js";
import { showsNotifications } from "../notifications/bar.js";
import { onNotifications } from "../notifications/feed.js";
import { go } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";

/** @import { Game, Tournament, TournamentGame } from "../api/types" */

/** Short enough for a headline. @param {TournamentGame} result */
function award({ entrants, names, winner }) {
  if (!winner) return "The organiser ruled it a tie.";
  return `The organiser awarded ${winner === identity()?.id ? "you" : names[entrants.indexOf(winner)]} the win.`;
}

/** @param {TournamentGame} result @param {Game} game */
function explanation(result, { rated, result: played }) {
  const { ruling, spread } = result;
  const margin = spread ? ` It counts by ${Math.abs(spread)} points.` : "";
  const ratings = rated && played?.winners.length ? " Lasting ratings follow the game as it was played." : "";
  return `${award(result)}${margin}${ratings} Reason: ${ruling?.reason ?? "A player was removed from the event."}`;
}

/** @param {unknown} error */
function unlessMissing(error) {
  if (!(error instanceof Problem && error.status === 404)) throw error;
}

/**
 * @param {Game} game @param {HTMLElement} area in the card of its result
 * @param {(headline: string) => void} stopped is told why a game with no result of its own was stopped
 * @param {AbortSignal} signal
 */
export function showAfterGame(game, area, stopped, signal) {
  const path = `/tournaments/${game.tournament}`;
  const { problem, report, run } = attempts();
  const ready = button(
    "I’m ready for another",
    () => run(() => post(`${path}/entrants`).then(() => go(path))),
    "primary",
  );

  const calledOff = game.result?.reason === "cancelled";
  showsNotifications((each) => calledOff && each.type === "ruling" && each.game === game.id, signal);

  async function draw() {
    /** @type {[Tournament, TournamentGame | undefined]} */
    const [tournament, result] = await Promise.all([
      get(path, {}, signal),
      get(`${path}/results/${game.id}`, {}, signal).catch(unlessMissing),
    ]);
    // A forfeit with no scores is how the standings count a removal.
    const ruled = result && (result.ruling || !result.scores);
    const row = tournament.standings.find(({ entrant }) => entrant === identity()?.id);
    const again =
      tournament.format === "ladder" &&
      tournament.status === "running" &&
      game.my_seats.length &&
      row?.bot === false;
    fill(
      area,
      ruled && h("p", {}, explanation(result, game)),
      again && !row.withdrawn && h("div", {}, ready),
      problem,
    );
    area.hidden = !ruled && !area.contains(ready);
    if (calledOff) stopped(ruled ? award(result) : "The tournament was cancelled.");
    return false;
  }
  onNotifications(() => follow(draw, signal).catch(report), signal);
}
