/** A tournament's standings, crosstable and match result. */

import { tag } from "../lobby/game-list.js";
import { h, soft } from "../ui/dom.js";
import { dotted, figure, percent, plural, signed, titled } from "../ui/words.js";
import { errorBars, playerLink, scroller, table } from "./table.js";

/** @import { CrosstableRow, Standing, Tournament, TournamentGame } from "../api/types" */

/** @param {number} wins of which a tie is half */
export const halves = (wins) => (wins % 1 ? `${Math.floor(wins) || ""}½` : String(wins));

/** @param {Standing} row */
const stateOf = ({ withdrawn, eliminated, ready, resting, unmatched }) =>
  (withdrawn && "Withdrawn") ||
  (eliminated && "Out") ||
  (ready && "Ready") ||
  (resting && "Resting") ||
  (unmatched && "No near opponent");

/** @param {Standing} row */
export const kindOf = (row) =>
  stateOf(row) ||
  (row.program && `Hosted, v${row.program.version}`) ||
  (row.computer ? "Computer" : row.bot ? "Bot" : "");

/** @param {Standing} row */
export const record = ({ wins, losses }) => `${halves(wins)}–${halves(losses)}`;

/** On a ladder. A question mark shows one that is provisional. @param {Standing} row */
export const rating = ({ elo, games, computer, provisional }) =>
  games || computer ? `${figure(Math.round(elo))}${provisional ? "?" : ""}` : "";

/** @param {TournamentGame} game @param {boolean} withRound */
export function describeResult(
  { round, entrants, names, winner, spread, reason, ruling, awaited },
  withRound,
) {
  const result = winner ? `${names[entrants.indexOf(winner)]} by ${Math.abs(spread ?? 0)}` : "A tie";
  return dotted(
    withRound && `Round ${round}`,
    reason ? result : !awaited && "Played out for lasting ratings only",
    ruling ? `Organiser’s ruling: ${ruling.reason}` : reason !== "out" && reason && titled(reason),
  );
}

/** So that a broken bot does not pass for a weak one. @param {Standing} row */
function faults({ crashes, illegal_moves, timeouts, missed_rounds }) {
  const counts = [
    crashes && `${crashes} ${crashes > 1 ? "crashes" : "crash"}`,
    illegal_moves && plural(illegal_moves, "illegal move"),
    timeouts && plural(timeouts, "timeout"),
    missed_rounds && `missed ${plural(missed_rounds, "round")}`,
  ].filter(Boolean);
  return counts.length > 0 && h("div", { class: "soft" }, counts.join(", "));
}

/** @param {Tournament} tournament */
export function standingsTable({ standings, format }) {
  const ladder = format === "ladder";
  const isRated = (/** @type {Standing} */ row) => row.games > 0 || (ladder && row.computer !== null);
  const bar = errorBars(standings.filter(isRated), (row) => [row.elo, row.elo_error], ladder ? 1500 : 0);
  return table(
    "Standings",
    [
      ["#", (row) => row.rank],
      [
        "Name",
        (row) => [playerLink(row.entrant, row.name), " ", stateOf(row) && tag(kindOf(row)), faults(row)],
        "text",
      ],
      ["W–L", record],
      ["Spread", (row) => signed(row.spread), ladder ? "wide-only" : undefined],
      [
        ladder ? "Rating" : "Elo",
        (row) =>
          isRated(row) && [
            ladder ? rating(row) : signed(Math.round(row.elo)),
            h("span", { class: "soft margin" }, row.elo_error ? ` ± ${Math.round(row.elo_error)}` : " fixed"),
          ],
      ],
      ["95% range", (row) => isRated(row) && bar(row), "bar wide-only"],
    ],
    standings,
  );
}

/** @param {CrosstableRow[]} rows */
export function crosstable(rows) {
  /** @param {CrosstableRow} row @param {CrosstableRow} column */
  function cell(row, column) {
    const met = row.opponents.find(({ entrant }) => entrant === column.entrant);
    if (!met) return h("td", { class: row === column ? "self" : null });
    const lead = 2 * met.wins - met.games;
    return h(
      "td",
      {
        class: lead > 0 ? "ahead" : lead < 0 ? "behind" : null,
        title: `${row.name} v ${column.name}, spread ${signed(met.spread)}`,
      },
      `${halves(met.wins)}–${halves(met.games - met.wins)}`,
    );
  }
  return scroller(
    "Crosstable",
    h(
      "table",
      { class: "crosstable" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { class: "text" }, "Name"),
          rows.map(({ name }, index) => h("th", { scope: "col", title: name }, index + 1)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row, index) =>
          h(
            "tr",
            {},
            h("th", { class: "text", scope: "row" }, soft(index + 1, " "), row.name),
            rows.map((column) => cell(row, column)),
          ),
        ),
      ),
    ),
  );
}

/** What a match of two has shown so far. @param {Tournament} tournament */
export function matchVerdict({ match, standings }) {
  if (!match?.games) return null;
  const name = standings.find(({ entrant }) => entrant === match.entrant)?.name;
  const { sprt } = match;
  const verdict =
    sprt?.verdict === "h1" ? "The test has passed." : sprt?.verdict ? "The test has failed." : "";
  return h(
    "p",
    {},
    `${name} has scored ${percent(match.score)} in ${plural(match.games, "game")}: ${signed(Math.round(match.elo))} ± ${Math.round(match.elo_error)} Elo, with a ${percent(match.superiority)} chance of being the stronger.`,
    sprt &&
      ` SPRT: ${sprt.llr.toFixed(2)}, with bounds of ${sprt.lower.toFixed(2)} and ${sprt.upper.toFixed(2)}. ${verdict}`,
  );
}
