/** One game with its events and its chat, kept up to date. Whoever shows it listens for "change" and "chat". */

import { follow } from "../api/follow.js";
import { explain, get, Problem, post, serverNow } from "../api/http.js";
import { identity } from "../api/identity.js";
import { isUnattended } from "../ui/input.js";
import { hasCompany } from "./names.js";

/** @import { Game, GameEvent, Message } from "../api/types" */

const CHAT_OUTLASTS_GAME = 3_600_000;

/** @param {string} id @param {number} after @param {number} version @param {AbortSignal} signal */
async function eventsUpTo(id, after, version, signal) {
  /** @type {GameEvent[]} */
  const events = [];
  for (let seen = after; seen < version; seen = events.at(-1)?.version ?? version) {
    const { items } = await get(`/games/${id}/events`, { after: seen }, signal);
    if (!items.length) break;
    events.push(...items);
  }
  return events.filter((event) => event.version <= version);
}

export class Feed extends EventTarget {
  /** @type {Message[]} */
  messages = [];
  muted = false;
  #lastMessage = 0;

  /** @param {string} id @param {AbortSignal} signal */
  static async open(id, signal) {
    const game = await get(`/games/${id}`, {}, signal);
    return new Feed(game, await eventsUpTo(id, 0, game.version, signal), signal);
  }

  /** @param {Game} game @param {GameEvent[]} events @param {AbortSignal} signal */
  constructor(game, events, signal) {
    super();
    this.game = game;
    this.events = events;
    this.signal = signal;
    this.path = `/games/${game.id}`;
  }

  get chatIsOpen() {
    const { status, updated_at } = this.game;
    const closed = status === "over" && serverNow() > Date.parse(updated_at) + CHAT_OUTLASTS_GAME;
    return Boolean(identity()) && hasCompany(this.game) && status !== "waiting" && !closed;
  }

  /** Resolves when the game is over and its chat has closed. */
  async watch() {
    const wasOver = this.game.status === "over";
    await follow(async (wait) => {
      if (this.chatIsOpen) await this.#awaitMoveOrMessage(wait);
      else if (this.game.status !== "over")
        await this.accept(await get(this.path, this.#awaiting(wait), this.signal));
      else {
        if (!wasOver && this.game.my_seats.length) await this.#confirmEnd(wait);
        return false;
      }
      return true;
    }, this.signal);
  }

  /** The server pushes nothing about a game that is being looked at. @param {number} wait */
  #awaiting(wait) {
    return { after: this.game.version, wait, background: isUnattended() || undefined };
  }

  /** Asking again shows that the end was seen, so that it is not pushed. @param {number} wait */
  #confirmEnd(wait) {
    const query = { ...this.#awaiting(wait), after: this.game.version - 1 };
    return get(this.path, query, this.signal).catch(explain);
  }

  /** In one request, as a browser has few connections. @param {number} wait */
  async #awaitMoveOrMessage(wait) {
    const query = { ...this.#awaiting(wait), messages_after: this.#lastMessage };
    const news = await get(`${this.path}/events`, query, this.signal).catch((error) => {
      if (identity()) throw error; // otherwise they have been signed out, and go on as a spectator
    });
    if (!news) return;
    this.#hear(news.messages, news.last_message);
    if (news.version > this.game.version) await this.accept(await get(this.path, {}, this.signal));
  }

  /** Reads the chat from its start, since a mute also changes what was said before. */
  async reloadChat() {
    /** @type {Message[]} */
    const all = [];
    let page;
    do {
      page = await get(`${this.path}/messages`, { cursor: page?.next }, this.signal);
      all.push(...page.items);
    } while (page.next);
    const { last_message, muted } = page;
    this.messages = [...all, ...this.messages.filter(({ number }) => number > last_message)];
    this.muted = muted;
    this.#hear([], last_message);
  }

  /** @param {Message[]} messages @param {number} last */
  #hear(messages, last) {
    this.messages = [...this.messages, ...messages.filter(({ number }) => number > this.#lastMessage)];
    this.#lastMessage = Math.max(this.#lastMessage, last);
    this.dispatchEvent(new Event("chat"));
  }

  /** Both the poll and the reply to an action bring the game, in either order. @param {Game} game */
  async accept(game) {
    if (game.version <= this.game.version) return;
    // The end of a game reveals the tiles of earlier exchanges.
    const known = game.status === "over" ? [] : this.events;
    const fresh = await eventsUpTo(game.id, known.at(-1)?.version ?? 0, game.version, this.signal);
    if (game.version <= this.game.version) return;
    this.game = game;
    this.events = [...known, ...fresh];
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Acts on the game as the player saw it, so that a late challenge cannot hit the next word.
   * @param {string} kind such as "moves" @param {object} body @param {number} [version]
   */
  async act(kind, body, version = this.game.version) {
    const game = await post(`${this.path}/${kind}`, { ...body, version });
    // The action stands even if its events cannot be had just now. The poll will bring them.
    await this.accept(game).catch((error) => {
      if (!(error instanceof Problem)) throw error;
    });
  }

  /** Calls a listener now and after each change. @param {() => void} listener @param {AbortSignal} signal */
  subscribe(listener, signal) {
    this.addEventListener("change", listener, { signal });
    listener();
  }
}
