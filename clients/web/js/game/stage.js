/** The parts of a game's page that stay as it goes from waiting to playing to over. */

import { Board } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { reportGameButton } from "../moderation/report.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { shortcuts } from "../ui/input.js";
import { chatPanel } from "./chat.js";
import { showDefinitions } from "./definitions.js";
import { showHelp } from "./help.js";
import { History } from "./history.js";
import { hasCompany, seatNames } from "./names.js";
import { createScoreboard } from "./scoreboard.js";

/** @import { Feed } from "./feed.js" */
/** @typedef {ReturnType<typeof createStage>} Stage */

/** @param {Feed} feed @param {AbortSignal} signal */
export function createStage(feed, signal) {
  const { game } = feed;
  const board = new Board(game.layout, new Tiles(game.tile_set));
  const scoreboard = createScoreboard(signal);
  const headline = h("p", { class: "headline" });
  const dock = h("div", { class: "dock" });
  const side = h("div", { class: "side" });
  const help = button([icon("help"), "Help"], () => showHelp(feed.game), "quiet");
  const tournament =
    game.tournament &&
    h("a", { class: "button quiet", href: `/tournaments/${game.tournament}` }, "Tournament");
  const report = reportGameButton(feed);
  shortcuts({ "?": help }, signal);
  showDefinitions(board, feed, signal);
  return {
    board,
    scoreboard,
    headline,
    dock,
    side,
    history: new History(),
    chat: hasCompany(game) && chatPanel(feed, signal),
    /** The secondary buttons at the foot of the panels. @param {...import("../ui/dom.js").Child} more */
    tools: (...more) =>
      h(
        "div",
        { class: "tools" },
        game.prearranged &&
          !game.imported &&
          h("span", { class: "tag", title: "Its creator may know the racks or the bag" }, "Prearranged"),
        help,
        tournament,
        report,
        more,
      ),
    element: h(
      "div",
      { class: "stage" },
      h("h1", { class: "unseen-text" }, seatNames(game).join(" v ")),
      scoreboard.element,
      headline,
      h("div", { class: "table" }, board.element, dock),
      side,
    ),
  };
}
