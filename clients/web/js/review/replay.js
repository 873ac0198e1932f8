/** Steps through a finished game. The service gives each position, so no rule is known here. */

import { follow } from "../api/follow.js";
import { explain, get } from "../api/http.js";
import { turnsOf } from "../game/history.js";
import { seatNames } from "../game/names.js";
import { narrate, outcome } from "../game/narration.js";
import { fill, h } from "../ui/dom.js";
import { enable, iconButton } from "../ui/forms.js";
import { repeatable, shortcuts, within } from "../ui/input.js";
import { announce } from "../ui/notices.js";
import { thisTab } from "../ui/storage.js";

/** @import { Candidate, Game } from "../api/types" */
/** @import { Feed } from "../game/feed.js" */
/** @import { Stage } from "../game/stage.js" */

export class Replay {
  /** The turn on show: -1 is the start, and one past the last is the result. This tab comes back to it. */
  index;
  /** The game just before the turn on show. @type {Game | null} */
  before = null;
  /** The headline at the end. */
  ending;
  /** Called once a step has been drawn. */
  onstep = () => {};
  #note = h("p", { class: "note" });
  #rack = h("div", { class: "rack", role: "group", "aria-label": "Rack" });
  /** @type {Map<number, Game>} */
  #positions = new Map();

  /** @param {Stage} stage @param {Feed} feed @param {AbortSignal} signal */
  constructor(stage, feed, signal) {
    this.stage = stage;
    this.feed = feed;
    this.signal = signal;
    this.turns = turnsOf(feed.game, feed.events);
    this.index = thisTab.recall(`place.${feed.game.id}`, this.turns.length);
    this.ending = outcome(feed.game);
    this.#positions.set(feed.game.version, feed.game);
    this.buttons = {
      Home: iconButton("first", "Start", () => this.goTo(-1), ""),
      ArrowLeft: iconButton("previous", "Previous turn", () => this.goTo(this.index - 1), ""),
      ArrowRight: iconButton("next", "Next turn", () => this.goTo(this.index + 1), ""),
      End: iconButton("last", "End", () => this.goTo(this.turns.length), ""),
    };
    fill(
      stage.dock,
      this.#note,
      h("div", { class: "rack-row" }, this.#rack),
      h("div", { class: "moves" }, Object.values(this.buttons)),
    );
    // These stand in while that turn is being fetched.
    stage.board.draw({ squares: feed.game.board });
    stage.scoreboard.draw(feed.game, false);
    Object.values(this.buttons).forEach(repeatable);
    shortcuts(this.buttons, signal, ({ target }) => !within(target, ".rack"));
  }

  /** @param {number} version */
  async #position(version) {
    const game = this.#positions.get(version) ?? (await get(this.feed.path, { version }, this.signal));
    this.#positions.set(version, game);
    return /** @type {Game} */ (game);
  }

  /** @param {number} index */
  async goTo(index) {
    const { game, events } = this.feed;
    const { Home, ArrowLeft, ArrowRight, End } = this.buttons;
    this.index = index;
    thisTab.remember(`place.${game.id}`, index < this.turns.length ? index : null);
    for (const control of [Home, ArrowLeft]) enable(control, index >= 0);
    for (const control of [ArrowRight, End]) enable(control, index < this.turns.length);
    const event = index < 0 ? events.find(({ type }) => type === "started") : this.turns[index]?.event;
    const version = event?.version ?? game.version;
    const show = async () => {
      const [after, before] = await Promise.all([
        this.#position(version),
        this.turns[index] ? this.#position(version - 1) : null,
      ]);
      if (index !== this.index || this.signal.aborted) return false;
      this.before = before;
      const text = event ? narrate(game, event) : this.ending;
      const last = !event || event.type === "move" ? after.last_move : null;
      this.stage.board.draw({ squares: after.board, last: last?.tiles, points: last?.score });
      this.stage.scoreboard.draw(after, false);
      this.stage.history.mark(index);
      this.#drawRack(before ?? after, event?.seat ?? game.my_seats[0] ?? 0, event ? "had" : "ended with");
      fill(this.stage.headline, h(event ? "span" : "strong", {}, text));
      announce(text);
      this.onstep();
      return false;
    };
    await follow(show, this.signal).catch((error) => fill(this.#note, explain(error)));
  }

  /** Shows a move in place of the one that was made. @param {Candidate} candidate @param {boolean} played whether it is that one */
  suggest({ tiles, score }, played) {
    if (played) this.goTo(this.index);
    else if (this.before) this.stage.board.draw({ squares: this.before.board, better: tiles, points: score });
    this.stage.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Game} game @param {number} seat @param {string} verb */
  #drawRack(game, seat, verb) {
    const rack = game.seats[seat].rack ?? [];
    const slots = Array.from({ length: 7 }, (_, index) =>
      h("div", { class: "slot" }, rack[index] && this.stage.board.tiles.draw(rack[index])),
    );
    fill(this.#rack, slots);
    const unknown = !rack.length && game.seats[seat].tile_count;
    this.#note.textContent = unknown
      ? "This rack was not recorded."
      : `${seatNames(game)[seat]} ${verb} ${rack.length ? "these" : "no"} tiles.`;
  }
}
