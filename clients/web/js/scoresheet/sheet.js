/**
 * The one scoresheet that this browser's tabs share. A change is stored at once, right or wrong,
 * and the service's scores follow.
 */

import { follow } from "../api/follow.js";
import { explain, Problem, request } from "../api/http.js";
import { NO_STEPS, Undo } from "../study/undo.js";
import { onChangeElsewhere, recall, remember } from "../ui/storage.js";
import { same } from "./turns.js";

/** @import { Entered, ScoredSheet } from "../study/types" */
/** @import { Steps } from "../study/undo.js" */

const MOST_TURNS = 100;
const ANSWERS_KEPT = 20;
const SETTLE = 120;
/** @type {Entered} */
export const FRESH = { players: ["Player 1", "Player 2"], rules: { preset: "tournament" }, turns: [] };

/** So a turn that has been previewed, or a change that is undone, is scored with no wait. @type {Map<string, ScoredSheet>} */
const answers = new Map();

/** @param {Entered} entered @returns {Promise<ScoredSheet>} */
export async function score(entered) {
  const key = JSON.stringify(entered);
  const body = { ...entered, lenient: true };
  const answer = answers.get(key) ?? (await request("POST", "/scoresheets", { body }));
  answers.set(key, answer);
  for (const old of [...answers.keys()].slice(0, -ANSWERS_KEPT)) answers.delete(old);
  return answer;
}

export class Sheet {
  /** Called after any change, here or in another tab, and again when it has been scored. */
  onchange = () => {};
  /** Why the service will not score it at all, as when its word list has gone. */
  refusal = "";
  /** What `scored` is the answer to. */
  #asked;
  #changes = 0;

  /** @param {AbortSignal} signal */
  static async open(signal) {
    const entered = recall("scoresheet", FRESH);
    try {
      return new Sheet(entered, await score(entered), signal);
    } catch (error) {
      if (!(error instanceof Problem && error.status === 422)) throw error;
      return new Sheet(FRESH, await score(FRESH), signal);
    }
  }

  /** @param {Entered} asked @param {ScoredSheet} scored @param {AbortSignal} signal */
  constructor(asked, scored, signal) {
    this.#asked = asked;
    this.scored = scored;
    this.signal = signal;
    this.undo = new Undo(this, signal);
    onChangeElsewhere("scoresheet", () => this.#changed(), signal);
    onChangeElsewhere("scoresheet.undo", () => this.undo.draw(), signal);
    this.#changed();
  }

  /** Read afresh each time, so that no tab writes over what another has entered. */
  get entered() {
    return recall("scoresheet", FRESH);
  }

  /** The scores of the turns up to the first that has changed since they were asked for. */
  get known() {
    const { turns, lexicon, rules } = this.entered;
    if (!same([lexicon, rules], [this.#asked.lexicon, this.#asked.rules])) return [];
    const changed = this.#asked.turns.findIndex((turn, index) => !same(turn, turns[index]));
    return this.scored.turns.slice(0, changed < 0 ? undefined : changed);
  }

  /** Whether `scored` is about these turns. */
  get current() {
    return [this.entered, this.scored].every(({ turns }) => turns.length === this.known.length);
  }

  /** @param {Partial<Entered>} changes @param {string} [run] as for `Undo.record` */
  change(changes, run) {
    const entered = { ...this.entered, ...changes };
    if (entered.turns.length > MOST_TURNS) throw new Problem(`A sheet holds up to ${MOST_TURNS} turns.`);
    if (same(entered, this.entered)) return;
    this.undo.record(run);
    this.restore(entered);
  }

  /** The record of the game, once no turn is wrong. */
  async gcg() {
    const { gcg, turns } = await score(this.entered);
    if (!gcg) throw new Problem(`Correct turn ${turns.findIndex(({ problem }) => problem) + 1} first.`);
    return gcg;
  }

  /** @returns {Steps<Entered>} */
  get steps() {
    return recall("scoresheet.undo", NO_STEPS);
  }

  set steps(steps) {
    remember("scoresheet.undo", steps);
  }

  snapshot() {
    return this.entered;
  }

  /** @param {Entered} entered */
  restore(entered) {
    remember("scoresheet", entered);
    this.#changed();
  }

  #changed() {
    const [change, { entered }] = [++this.#changes, this];
    const stands = () => change === this.#changes && !this.signal.aborted;
    /** @param {ScoredSheet} scored */
    const take = (scored) => {
      [this.#asked, this.scored, this.refusal] = [entered, scored, ""];
      this.onchange();
    };
    // It is sent again through an outage, so that the scores catch up with the turns.
    const ask = async () => {
      const scored = stands() && (await score(entered));
      if (scored && stands()) take(scored);
      return false;
    };
    /** @param {unknown} error */
    const refused = (error) => {
      if (!stands()) return;
      this.refusal = explain(error, { players: "Player" });
      this.onchange();
    };
    const answer = answers.get(JSON.stringify(entered));
    if (answer) return take(answer);
    this.onchange();
    setTimeout(() => follow(ask, this.signal).catch(refused), SETTLE);
  }
}
