/** Giving an opponent more time, and pausing the games that are played by the day. */

import { get, request } from "../api/http.js";
import { ask } from "../ui/dialog.js";
import { fill, h, set } from "../ui/dom.js";
import { attempts, button, chips, field, form } from "../ui/forms.js";
import { dayAndTime, duration, plural } from "../ui/words.js";
import { ownSeat, seatNames } from "./names.js";

/** @import { Game } from "../api/types" */
/** @import { Feed } from "./feed.js" */

const DAY = 86400;

/** @param {Game} game */
const isByTheDay = ({ clock }) => !clock || (clock.move_seconds ?? clock.bank_seconds ?? 0) >= DAY;

/** @param {Game} game */
const opponents = (game) =>
  [...game.seats.keys()].filter((seat) => {
    const { retired, computer } = game.seats[seat];
    return seat !== ownSeat(game) && !retired && !computer;
  });

/** Who has paused, and until when. @param {Game} game */
export function describePauses(game) {
  const names = seatNames(game);
  const sentences = game.seats.map(({ paused_until }, seat) => {
    const who = seat === ownSeat(game) ? "You have" : `${names[seat]} has`;
    return paused_until && `${who} paused until ${dayAndTime(paused_until)}.`;
  });
  return sentences.filter(Boolean).join(" ");
}

/** @param {Feed} feed */
function giveTime(feed) {
  const names = seatNames(feed.game);
  const seats = opponents(feed.game).map((seat) => ({ value: String(seat), label: names[seat] }));
  const offered = isByTheDay(feed.game) ? [DAY / 2, DAY, 3 * DAY] : [15, 60, 300, 3600];
  const amounts = offered.map((seconds) => ({ value: String(seconds), label: duration(seconds) }));
  const [amount, target] = [chips("How much", amounts, amounts[1].value), chips("To", seats, "")];
  const give = () =>
    feed.act("time-gifts", { seconds: Number(amount.value()), target: Number(target.value()) });
  return ask(seats.length > 1 ? "Give time" : `Give ${seats[0].label} time`, (close) => [
    form("Give time", () => give().then(close), seats.length > 1 && target.element, amount.element),
  ]);
}

/** The state of the player's pause, with what begins or ends one. @param {() => unknown} [changed] */
export async function pauseControls(changed) {
  const element = h("div", { class: "stack" });
  const { problem, run } = attempts();

  /** @param {string} method @param {object} [body] */
  async function change(method, body) {
    draw(await request(method, "/me/pause", { body }));
    changed?.();
  }
  /** @param {{until: string | null, days_left: number}} pause */
  function draw({ until, days_left }) {
    const left = `You have ${plural(days_left, "day")} left. Each comes back a year after you use it.`;
    const days = h("input", {
      name: "days",
      type: "number",
      min: 1,
      max: days_left,
      value: 1,
      required: true,
    });
    const state = until
      ? `You have paused until ${dayAndTime(until)}.`
      : "Going away? Stop your clock in all your games that are played by the day, outside tournaments. Your opponents see until when.";
    const control = until
      ? [
          h(
            "div",
            {},
            button("End the pause", () => run(() => change("DELETE"))),
          ),
          problem,
        ]
      : days_left > 0 &&
        form("Pause", () => change("PUT", { days: Number(days.value) }), field("Days", days));
    fill(element, h("p", {}, state), h("p", { class: "soft" }, left), control);
  }
  draw(await get("/me/pause"));
  return element;
}

/** The buttons for a game in progress. @param {Feed} feed @param {AbortSignal} signal */
export function extraTimeButtons(feed, signal) {
  const { problem, run } = attempts();
  const pausing = () =>
    ask("Pause your games", (close) => {
      const place = h("div", {}, problem);
      run(async () => fill(place, await pauseControls(() => close(null))));
      return [place];
    });
  const give = button("Give time", () => giveTime(feed), "quiet");
  const pause = button("Pause", pausing, "quiet");
  feed.subscribe(() => {
    const { game } = feed;
    const seat = ownSeat(game);
    const allowed = seat !== null && !game.tournament && !game.seats[seat].retired;
    const company = opponents(game).length > 0;
    set(give, { hidden: !(allowed && company && game.clock) });
    set(pause, {
      hidden: !(
        allowed &&
        isByTheDay(game) &&
        (company || game.clock) &&
        game.seats[seat].players.length < 2
      ),
    });
  }, signal);
  return [give, pause];
}
