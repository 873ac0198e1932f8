/** The rules in force, and the keys. */

import { PREMIUMS } from "../board/board.js";
import { ask } from "../ui/dialog.js";
import { facts, h } from "../ui/dom.js";
import { dotted, duration, plural, titled } from "../ui/words.js";

/** @import { Clock, Game, Layout } from "../api/types" */

const USUAL_SIZE = 15;

/** @type {Record<string, string>} */
export const CHALLENGES = {
  void: "A word that is not in the dictionary is refused, and you try again.",
  single: "A bad word stands unless it is challenged. A failed challenge is free.",
  double: "A bad word stands unless it is challenged. A failed challenge loses a turn.",
  five_point: "A bad word stands unless it is challenged. A failed challenge gives the player 5 points.",
  ten_point: "A bad word stands unless it is challenged. A failed challenge gives the player 10 points.",
};

const PLAYING_KEYS = [
  ["Arrows", "Move about the board or the rack"],
  ["Space", "Turn the arrow across or down; take back a tile; define a word"],
  ["Letters", "Lay tiles. With Shift, use a blank"],
  ["Backspace", "Take back the last tile"],
  ["Enter", "Play"],
  ["Esc", "Recall all tiles"],
  ["Shift ← →", "Move a tile along the rack"],
  ["1 2 3", "Shuffle, exchange, pass"],
  ["4 5", "Challenge, hint"],
];
const REPLAY_KEYS = [
  ["← →", "Step back and forward"],
  ["Home End", "Go to the start or the end"],
];

/** @param {Clock | null} clock */
export function describeClock(clock) {
  if (clock?.move_seconds) return `${duration(clock.move_seconds)} a move`;
  if (!clock?.bank_seconds) return "No clock";
  return `${duration(clock.bank_seconds)} each${clock.increment_seconds ? `, plus ${duration(clock.increment_seconds)} a move` : ""}`;
}

/** Nothing for the usual size. @param {Layout} [layout] */
export const describeBoard = (layout) =>
  layout && layout.rows.length !== USUAL_SIZE && `${layout.rows.length} × ${layout.rows.length} board`;

/** @param {Pick<Game, "lexicon" | "rules" | "clock" | "rated"> & Partial<Pick<Game, "layout" | "assistance">>} terms */
export const describeTerms = ({ lexicon, layout, rules, clock, rated, assistance }) =>
  dotted(
    titled(lexicon),
    describeBoard(layout),
    `${titled(rules.preset)} rules`,
    describeClock(clock),
    rated && "Rated",
    assistance && "Hints allowed",
  );

/** @param {Game} game */
export function showHelp(game) {
  const { rules, clock } = game;
  const premiums = Object.entries(PREMIUMS).filter(([symbol]) => game.layout.rows.join("").includes(symbol));
  const overtime =
    clock?.overtime_minutes && `. Up to ${plural(clock.overtime_minutes, "minute")} over cost 10 points each`;
  const keys = [...(game.status === "over" ? REPLAY_KEYS : PLAYING_KEYS), ["?", "This help"]];
  const basics = h(
    "p",
    {},
    "Make words across or down, starting on the star and then joining the tiles already there. Drag tiles, or tap a square and then tap or type them. Tap the square again to go down. Tap a word on the board to see what it means.",
  );
  const inForce = facts([
    ["Dictionary", game.lexicon_digest ? titled(game.lexicon) : "None on this server"],
    ["Words", CHALLENGES[rules.challenge] ?? titled(rules.challenge)],
    [
      "Scoring",
      `${premiums.map(([, { short, name }]) => `${short} is ${name}`).join(", ")}. All seven tiles earn 50 more.`,
    ],
    [
      "Exchanges",
      `While the bag has ${plural(rules.exchange_minimum, "tile")} or more. ${rules.exchange === "draw_first" ? "You draw before your tiles go back." : "Your tiles go back before you draw."}`,
    ],
    [
      "Going out",
      rules.ending === "double"
        ? "You gain twice the value of the other racks."
        : "The others lose the value of their racks, and you gain it.",
    ],
    ["Passing", `The game ends after ${plural(rules.scoreless_rounds, "round")} with no play.`],
    ["Clock", `${describeClock(clock)}${overtime || ""}.`],
    ["Hints", game.assistance ? "Allowed." : "Off."],
    ["Rated", game.rated ? "Yes." : "No."],
  ]);
  /** @param {string} title @param {HTMLElement} list */
  const part = (title, list) => h("div", { class: "stack" }, h("h3", {}, title), list);
  return ask("Help", () => [
    basics,
    h(
      "div",
      { class: "columns" },
      part(`Rules in force: ${rules.preset}`, inForce),
      part("Keys", facts(keys.map(([key, does]) => [h("kbd", {}, key), does]))),
    ),
  ]);
}
