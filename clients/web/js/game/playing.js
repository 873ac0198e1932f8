/** A game in progress, for those who play it and those who watch. */

import { showsNotifications } from "../notifications/bar.js";
import { fill, h } from "../ui/dom.js";
import { announce, setTitle } from "../ui/notices.js";
import { thisTab } from "../ui/storage.js";
import { byTheDay, TURNS } from "./by-the-day.js";
import { describePauses, extraTimeButtons } from "./extra-time.js";
import { Hand } from "./hand.js";
import { turnsOf } from "./history.js";
import { ownSeat, seatNames } from "./names.js";
import { narrate, news } from "./narration.js";
import { drawUnseen } from "./unseen.js";

/** @import { Game } from "../api/types" */
/** @import { Feed } from "./feed.js" */
/** @import { Stage } from "./stage.js" */

/** What the game is waiting for. @param {Game} game */
function prompt(game) {
  if (game.turn === null) return "";
  const name = seatNames(game)[game.turn];
  const mine = game.my_seats.includes(game.turn);
  if (mine && !game.actions.includes("pass")) return "A moment, in case of a challenge…";
  if (mine && !game.actions.includes("move")) return "That was the last tile. Accept or challenge.";
  if (game.turn === ownSeat(game)) return "Your turn.";
  return game.seats[game.turn].computer ? `${name} is thinking…` : `${name} to play.`;
}

/** @param {Stage} stage @param {Feed} feed @param {AbortSignal} signal */
export function showPlaying(stage, feed, signal) {
  const { board, scoreboard, history } = stage;
  const unseen = h("section", { class: "card" });
  const hand = feed.game.my_seats.length ? new Hand(feed, board, redraw, signal) : null;
  let told = feed.game.version;
  thisTab.remember("last-game", feed.game.id);

  function redraw() {
    const { game } = feed;
    if (signal.aborted) return;
    hand?.draw();
    board.draw({
      squares: game.board,
      last: game.last_move?.tiles,
      points: game.last_move?.score,
      ...hand?.picture,
    });
    drawUnseen(unseen, game, hand && !hand.covered ? hand.seat : null);
  }

  board.grid.classList.toggle("playable", Boolean(hand));
  fill(stage.dock, hand?.parts ?? h("p", { class: "note" }, "You are watching. Racks are shown at the end."));
  fill(
    stage.side,
    hand?.hints,
    byTheDay(feed, signal),
    stage.chat,
    unseen,
    history.element,
    stage.tools(...(hand ? extraTimeButtons(feed, signal) : []), hand?.buttons.callOff, hand?.buttons.resign),
  );
  stage.element.classList.toggle("unassisted", !feed.game.assistance);
  signal.addEventListener("abort", () => {
    board.grid.classList.remove("playable");
    stage.element.classList.remove("unassisted");
  });
  // With a clock running, other tabs go on saying that the game has begun until the player has taken a turn.
  const begun = () =>
    !feed.game.clock ||
    feed.events.some(({ type, seat }) => TURNS.includes(type) && feed.game.my_seats.includes(seat));
  const review = showsNotifications(
    ({ type, game }) =>
      game === feed.game.id && (type === "clock_warning" || (type === "game_started" && begun())),
    signal,
  );
  feed.subscribe(() => {
    review();
    const { game, events } = feed;
    const myTurn = game.turn !== null && game.my_seats.includes(game.turn);
    hand?.update();
    redraw();
    scoreboard.draw(game, true);
    history.draw(game, turnsOf(game, events));
    fill(
      stage.headline,
      h(
        "span",
        {},
        news(game, events),
        " ",
        h(myTurn ? "strong" : "span", {}, prompt(game)),
        " ",
        describePauses(game),
      ),
    );
    setTitle(myTurn && "● Your turn", seatNames(game).join(" v "));
    const unheard = events.filter(({ version }) => version > told).map((event) => narrate(game, event));
    announce([...unheard, prompt(game)].filter(Boolean).join(" "));
    told = game.version;
  }, signal);
}
