/** Each seat's name, score and clock. */

import { serverNow } from "../api/http.js";
import { classes, fill, h, spoken } from "../ui/dom.js";
import { clockFace, dotted, figure, plural, titled } from "../ui/words.js";
import { ownSeat, seatNames } from "./names.js";

/** @import { Game } from "../api/types" */

const LOW_SECONDS = 20;

/** @param {AbortSignal} signal */
export function createScoreboard(signal) {
  const element = h("ul", { class: "scoreboard", "aria-label": "Scores" });
  let tick = () => {};
  const timer = setInterval(() => tick(), 200);
  signal.addEventListener("abort", () => clearInterval(timer));

  /** @param {Game} game @param {boolean} live whether its clock is running now */
  function draw(game, live) {
    const names = seatNames(game);
    const clocks = game.seats.map(() => h("span", { class: "clock", role: "timer" }));
    const seats = game.seats.map((seat, index) => {
      const [player, mate] = seat.players;
      const onTurn = live && index === game.turn;
      const won = game.result?.winners.includes(index) && game.seats.length > 1;
      const endgame = live && game.status === "playing" && !game.bag;
      const role = dotted(
        index === ownSeat(game) && "You",
        seat.computer && (names[index] === "Computer" ? titled(seat.computer) : "Computer"),
        player?.bot && (seat.program ? `Hosted, v${seat.program.version}` : "Bot"),
      );
      // There is room for one remark beside a clock.
      const about = won
        ? "Winner"
        : live && seat.paused_until
          ? "Paused"
          : endgame
            ? plural(seat.tile_count, "tile")
            : role;
      return h(
        "li",
        { class: classes("seat", onTurn && "on-turn", seat.retired && live && "retired") },
        h(
          "span",
          { class: "who", title: names[index] },
          player?.id && !mate ? h("a", { href: `/players/${player.id}` }, names[index]) : names[index],
        ),
        h("span", { class: "score" }, figure(seat.score)),
        (about || game.clock) &&
          h("span", { class: "about" }, game.clock && clocks[index], h("span", { class: "role" }, about)),
        onTurn && spoken("To play"),
      );
    });
    fill(element, seats);
    tick = () => {
      for (const [index, clock] of game.clock ? clocks.entries() : []) {
        const began = live && index === game.turn && game.turn_began;
        const left =
          (game.seats[index].clock_seconds ?? 0) -
          (began ? Math.max(serverNow() - Date.parse(began), 0) / 1000 : 0);
        const face = clockFace(game.clock?.overtime_minutes ? left : Math.max(left, 0));
        if (clock.textContent !== face) clock.textContent = face;
        clock.classList.toggle("low", left < 0 || (Boolean(began) && left < LOW_SECONDS));
      }
    };
    tick();
  }
  return { element, draw };
}
