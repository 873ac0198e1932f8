/** What a review makes of one turn, in words. */

import { plural } from "../ui/words.js";
import { finePercent } from "./chart.js";

/** @import { ReviewedTurn } from "../api/types" */

// A turn that gives up this much is marked as a mistake: in points of equity, or in the chance of winning.
const MISTAKE = { points: 10, chance: 0.03 };

/** @param {ReviewedTurn} turn */
export const isMistake = ({ win_lost, equity_lost }) =>
  win_lost ? win_lost >= MISTAKE.chance : (equity_lost ?? 0) >= MISTAKE.points;

/** Whether it was judged as an exchange of which only the number of tiles is known. @param {ReviewedTurn} turn */
export const hidesTiles = ({ played, equity_lost }) => equity_lost !== null && /^-\d$/.test(played.move);

/** @param {ReviewedTurn} turn */
export function verdict({ verdict, played, equity_lost, win_lost, withdrawn }) {
  const lost = equity_lost ?? 0;
  const points = lost < 1 ? "less than a point" : plural(Math.round(lost), "point");
  switch (verdict) {
    case "best":
      return "The best move.";
    case "close":
      return "No move is clearly better.";
    case "gave_up_chance":
      return `The move made gave up ${finePercent(win_lost ?? 0)} of a win.`;
    case "gave_up_points":
      return played.win_chance === null
        ? `The move made gave up ${points}.`
        : `The move made gave up ${points}, with no clear difference to the result.`;
    case "phony":
      return withdrawn ? "It was challenged off." : "A phony that stood. No legal move was worth more.";
    case "forced":
      return "There was no choice, so this turn is not judged.";
    case "lost_turn":
      return "This pass is taken for a turn lost to a failed challenge, so it is not judged.";
    default:
      return "The rack is not known, so this turn cannot be judged.";
  }
}
