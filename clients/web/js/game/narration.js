/** A game's events in words. */

import { duration, figure, listed, plural } from "../ui/words.js";
import { ownSeat, seatNames } from "./names.js";

/** @import { Game, GameEvent, Move } from "../api/types" */

const RACK_SIZE = 7;

/** @param {Move} move */
const isBingo = (move) => move.tiles.length === RACK_SIZE;

/** @param {Game} game @returns {(seat: number) => string} */
function subjects(game) {
  const names = seatNames(game);
  return (seat) => (seat === ownSeat(game) ? "You" : names[seat]);
}

/** @param {Game} game @param {GameEvent} event @returns {string} empty for an event that is not worth a word */
export function narrate(game, event) {
  const subject = subjects(game);
  const who = subject(event.seat);
  switch (event.type) {
    case "started": {
      const tile = event.draws.findLast(({ seat }) => seat === event.seat)?.tile;
      return tile
        ? `${who} drew ${tile === "?" ? "a blank" : tile} and won the first turn.`
        : "The game has begun.";
    }
    case "move":
      return `${who} played ${event.words[0]} at ${event.play.split(" ")[0]} for ${event.score}${isBingo(event) ? ", a bingo!" : "."}`;
    case "exchange":
      return `${who} exchanged ${plural(event.count, "tile")}.`;
    case "pass":
      return event.accepts ? `${who} accepted the play.` : `${who} passed.`;
    case "challenge": {
      // An imported record does not say which word was at fault, and may not show the play at all.
      if (event.upheld)
        return `${who} challenged ${listed(event.invalid_words) || "the play"} off the board.`;
      const bonus = event.points ? `, for ${event.points} more points` : "";
      return `${who} challenged, but ${listed(event.words) || "the play"} ${event.words.length > 1 ? "are" : "is"} good${bonus}.`;
    }
    case "time_gift": {
      const target = event.target === ownSeat(game) ? "you" : subject(event.target);
      return `${who} gave ${target} ${duration(Math.round(event.seconds))} more.`;
    }
    case "turn_lost":
      return `${who} lost a turn.`;
    case "resignation":
      return `${who} resigned.`;
    case "timeout":
      return `${who} ran out of time.`;
    case "forfeit":
      return `${who} forfeited.`;
    case "ended":
      return outcome(game);
    default:
      return "";
  }
}

/** The latest news. A quick reply must not hide the challenge that came just before it. @param {Game} game @param {GameEvent[]} events */
export function news(game, events) {
  const told = events.filter((event) => narrate(game, event));
  let first = told.length - 1;
  while (first > 0 && told[first].type === "time_gift") first--; // nor must a gift hide the play
  if (first < told.length - 1) return `${narrate(game, told[first])} ${narrate(game, told[told.length - 1])}`;
  while (["challenge", "turn_lost"].includes(told[first - 1]?.type)) first--;
  return told
    .slice(Math.max(first, 0))
    .map((event) => narrate(game, event))
    .join(" ");
}

/** @type {Record<string, string>} */
const NO_RESULT = {
  cancelled: "The game was cancelled.",
  abandoned: "The game was abandoned, and counts for nobody.",
  unfinished: "The record stops before the end.",
};

/** Who won, and by what. @param {Game} game */
export function outcome(game) {
  if (!game.result) return "";
  const { reason, winners } = game.result;
  const scores = game.seats
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    .map(figure);
  const declined = game.seats.find((seat) => seat.declined)?.declined;
  if (declined) return `The invitation was declined: ${declined}`;
  if (NO_RESULT[reason]) return NO_RESULT[reason];
  if (game.seats.length === 1) return `Finished with ${scores[0]} points.`;
  if (!winners.length) return "Nobody won.";
  const who = listed(winners.map(subjects(game)));
  if (winners.length > 1) return `${who} tied on ${figure(game.seats[winners[0]].score)}.`;
  const how = { resignation: "by resignation", time: "on time", forfeit: "by forfeit" }[reason];
  return `${who} won ${how ?? (scores.length === 2 ? scores.join(" to ") : `with ${figure(game.seats[winners[0]].score)}`)}.`;
}
