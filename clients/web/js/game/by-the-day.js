/** For a game that may take days: the offer of notifications, and the way on to the next game. */

import { explain } from "../api/http.js";
import { gamesAwaitingMe } from "../lobby/awaiting.js";
import { notificationsOffer } from "../notifications/settings.js";
import { go } from "../router.js";
import { card, fill, h } from "../ui/dom.js";
import { checkbox } from "../ui/forms.js";
import { recall, remember } from "../ui/storage.js";
import { hasCompany, ownSeat } from "./names.js";

/** @import { Game } from "../api/types" */
/** @import { Feed } from "./feed.js" */

const LONG_CLOCK_SECONDS = 3600;
const MOVE_SHOWN_MILLISECONDS = 1500;
const QUICK_REPLY_MILLISECONDS = 120_000;
export const TURNS = ["move", "exchange", "pass"];

const goesOn = () => recall("next-game", true);

/** @param {Game} game */
const mayTakeDays = (game) =>
  ownSeat(game) !== null &&
  hasCompany(game) &&
  (!game.clock || (game.clock.move_seconds ?? game.clock.bank_seconds ?? 0) >= LONG_CLOCK_SECONDS);

/** Whether the other player seems to be there too: the last three turns came close together. @param {Feed} feed */
function isLive({ events }) {
  const [first, , last] = events.filter(({ type }) => TURNS.includes(type)).slice(-3);
  return Boolean(last) && Date.parse(last.at) - Date.parse(first.at) < 2 * QUICK_REPLY_MILLISECONDS;
}

/** @param {Feed} feed @param {AbortSignal} signal */
export function byTheDay(feed, signal) {
  if (!mayTakeDays(feed.game)) return null;
  const next = h("a", { class: "button primary", hidden: true });
  const offer = notificationsOffer();
  const element = h("div", { class: "stack" }, next, offer);
  const onTurn = () => feed.game.turn === ownSeat(feed.game);
  /** @type {boolean | undefined} */
  let wasOnTurn;

  /** @param {boolean} moved */
  async function findNext(moved) {
    const games = (await gamesAwaitingMe(signal)).filter(({ id }) => id !== feed.game.id);
    if (onTurn() || !games.length) return;
    next.href = `/games/${games[0].id}`;
    fill(next, `Next game (${games.length})`);
    element.hidden = next.hidden = false;
    // A computer keeps nobody waiting, so a game with one is no reason to leave this page.
    const awaited = games.find(hasCompany);
    if (!(moved && awaited && goesOn()) || (!feed.game.clock && isLive(feed))) return;
    const touched = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      document.addEventListener(type, () => touched.abort(), { signal: touched.signal });
    setTimeout(() => {
      if (!(signal.aborted || touched.signal.aborted || document.hidden || onTurn()))
        go(`/games/${awaited.id}`);
      touched.abort();
    }, MOVE_SHOWN_MILLISECONDS);
  }

  feed.subscribe(() => {
    if (onTurn() === wasOnTurn) return;
    const moved = wasOnTurn === true;
    wasOnTurn = onTurn();
    next.hidden = true;
    element.hidden = !offer;
    if (!wasOnTurn) findNext(moved).catch(explain);
  }, signal);
  return element;
}

export function nextGameCard() {
  const { input, element } = checkbox("Go on to the next game that awaits me", goesOn());
  input.addEventListener("change", () => remember("next-game", input.checked));
  return card("After my move", element);
}
