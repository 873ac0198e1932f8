/** Loading a position from its CGP. One that names a word list or a board that is not here can take another. */

import { explain, Problem, post } from "../api/http.js";
import { h } from "../ui/dom.js";
import { attempts, customForm, field, select } from "../ui/forms.js";
import { named, TILE_TEXT } from "./surface.js";

/** @import { Catalogue, Position, Refused } from "./types" */

export class CgpForm {
  /** What could not be loaded. It stays in the field, to be corrected. @type {Refused | null} */
  refused = null;
  #input = h("input", { ...TILE_TEXT, autocapitalize: "off", placeholder: "Paste one here" });
  #loading = attempts();

  /** @param {Catalogue} catalogue @param {{load: (position: Position, linked: boolean) => void, keep: () => void}} owner @param {AbortSignal} signal */
  constructor({ lexicons, layouts }, owner, signal) {
    /** @param {string} name in the request @param {string} label @param {{name: string}[]} choices @param {RegExp} cause */
    const substitute = (name, label, choices, cause) => {
      const control = select(named(choices.map((choice) => choice.name)));
      return { name, control, cause, element: field(label, control) };
    };
    this.substitutes = [
      substitute("lexicon", "Load with this dictionary", lexicons, /word list/),
      substitute("layout", "Load on this board", layouts, /no board named/),
    ];
    const load = async () => {
      const cgp = this.#input.value.trim();
      const offered = this.substitutes.filter(({ element }) => !element.hidden);
      const instead = Object.fromEntries(offered.map(({ name, control }) => [name, control.value]));
      try {
        const position = await post("/positions", cgp ? { position: cgp, ...instead } : {});
        if (signal.aborted) return;
        const linked = Boolean(this.refused?.linked);
        this.#forget();
        owner.load(position, linked);
      } catch (error) {
        if (!(error instanceof Problem && error.status === 422)) throw error;
        this.refuse({ cgp, reason: explain(error), linked: this.refused?.linked });
        owner.keep();
      }
    };
    this.element = customForm(
      this.#loading,
      load,
      { class: "card" },
      h(
        "div",
        { class: "inline-form" },
        field("Position as CGP", this.#input),
        h("button", { class: "button" }, "Load"),
      ),
      this.#loading.problem,
      this.substitutes.map(({ element }) => element),
    );
    this.#forget();
    this.#input.addEventListener("focus", () => this.#input.select());
    this.#input.addEventListener("input", () => this.#forget());
    this.#input.addEventListener("paste", () => setTimeout(() => this.element.requestSubmit()));
  }

  /** @param {Position} position */
  show({ cgp }) {
    if (!this.refused && document.activeElement !== this.#input) this.#input.value = cgp;
  }

  /** @param {Refused} refused */
  refuse(refused) {
    this.refused = refused;
    this.#input.value = refused.cgp;
    this.#loading.problem.textContent = refused.reason;
    for (const { element, cause } of this.substitutes) if (cause.test(refused.reason)) element.hidden = false;
    this.#input.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  #forget() {
    this.refused = null;
    this.#loading.problem.textContent = "";
    for (const { element } of this.substitutes) element.hidden = true;
  }
}
