/** The score of the tiles on the board, asked of the service as they go down. */

import { follow } from "../api/follow.js";
import { explain, Problem, request } from "../api/http.js";

/** @import { Placed, Preview } from "../api/types" */

// Long enough to skip the letters of a word that is typed quickly.
const SETTLE = 60;

export class Previewer {
  /** @type {Preview | null} */
  preview = null;
  /** Why the tiles cannot be played as they lie. */
  objection = "";
  #question = "";
  #asking = new AbortController();

  /** @param {string} path of the game @param {() => void} answered @param {AbortSignal} signal */
  constructor(path, answered, signal) {
    signal.addEventListener("abort", () => this.#asking.abort());
    this.path = path;
    this.answered = answered;
  }

  /** @param {Placed[]} tiles @param {number} seat @param {number} version of the board that they lie on */
  ask(tiles, seat, version) {
    const question = JSON.stringify([tiles, version]);
    if (question === this.#question) return;
    this.#question = question;
    this.#asking.abort();
    this.#asking = new AbortController();
    this.preview = null;
    this.objection = "";
    const { signal } = this.#asking;
    if (tiles.length) setTimeout(() => signal.aborted || this.#fetch({ tiles, seat }, signal), SETTLE);
  }

  /** @param {object} body @param {AbortSignal} signal */
  async #fetch(body, signal) {
    try {
      // Tiles that are laid in an outage get their score when it ends.
      await follow(async () => {
        this.preview = await request("POST", `${this.path}/previews`, { body, signal });
        return false;
      }, signal);
    } catch (error) {
      const message = explain(error);
      if (error instanceof Problem && error.status === 422) this.objection = message;
    }
    if (!signal.aborted) this.answered();
  }
}
