/** Undo and redo, by keeping a page's whole state as it was before each change. */

import { h } from "../ui/dom.js";
import { enable, iconButton } from "../ui/forms.js";
import { repeatable, shortcuts } from "../ui/input.js";
import { announce } from "../ui/notices.js";

/** @template State @typedef {{past: State[], future: State[], run?: string}} Steps */

const MOST_STEPS = 50;
export const NO_STEPS = { past: [], future: [] };

/** @template State */
export class Undo {
  /**
   * @param {{steps: Steps<State>, snapshot: () => State, restore: (state: State) => void}} owner keeps the steps
   * @param {AbortSignal} signal
   */
  constructor(owner, signal) {
    this.owner = owner;
    this.undo = repeatable(iconButton("undo", "Undo", () => this.#step("past", "future", "Undone.")));
    this.redo = repeatable(iconButton("redo", "Redo", () => this.#step("future", "past", "Redone.")));
    this.element = h("div", { class: "steps" }, this.undo, this.redo);
    shortcuts({ "Control+Z": this.undo, "Control+Shift+Z": this.redo }, signal);
    this.draw();
  }

  /** Call it before a change. @param {string} [run] changes in a row with the same one make one step, as a field's keys do */
  record(run) {
    const { owner } = this;
    if (run && run === owner.steps.run) return;
    owner.steps = { past: [...owner.steps.past, owner.snapshot()].slice(-MOST_STEPS), future: [], run };
    this.draw();
  }

  draw() {
    const { past, future } = this.owner.steps;
    enable(this.undo, past.length > 0);
    enable(this.redo, future.length > 0);
  }

  /** @param {"past" | "future"} from @param {"past" | "future"} to @param {string} said */
  #step(from, to, said) {
    const { owner } = this;
    const steps = { past: [...owner.steps.past], future: [...owner.steps.future] };
    const state = steps[from].pop();
    if (state) {
      steps[to].push(owner.snapshot());
      owner.steps = steps;
      owner.restore(state);
      announce(said);
    }
    this.draw();
  }
}
