/** The engine's panel. Once started it analyses each position that is shown, until it is stopped. */

import { explain, Problem, post } from "../api/http.js";
import { BLANK, Tiles } from "../board/tiles.js";
import { withName } from "../lobby/sign-up.js";
import { h } from "../ui/dom.js";
import { button, enable, lineForm, select } from "../ui/forms.js";
import { listed, plural } from "../ui/words.js";
import { typedMove } from "./notation.js";
import { Ranking } from "./ranking.js";
import { search } from "./search.js";
import { TILE_TEXT } from "./surface.js";

/** @import { Owner } from "./ranking.js" */
/** @import { Analysis, Branch, Position, ScoredMove } from "./types" */

const MOST_OWN_MOVES = 10;
/** @type {Record<string, {label: string, level: string, seconds?: number}>} */
const EFFORTS = {
  instant: { label: "Strong, at once", level: "strong" },
  short: { label: "Expert, 3 seconds", level: "expert", seconds: 3 },
  long: { label: "Expert, 10 seconds", level: "expert", seconds: 10 },
};

/** Why a position cannot be analysed, if it cannot. @param {Position} position */
function obstacle({ over, problems, racks }) {
  if (over) return "The game is over.";
  if (problems.length) return `${problems[0].message} Correct it under Set up.`;
  return racks[0].length ? "" : "The mover needs a rack. Draw one, or type it under Set up.";
}

/** @param {string[]} rack @param {ScoredMove} move */
function lacks(rack, { tiles }) {
  const left = [...rack];
  return tiles.flatMap(({ letter, blank }) => {
    const place = left.indexOf(blank ? BLANK : letter);
    if (place >= 0) left.splice(place, 1);
    return place >= 0 ? [] : [blank ? "a blank" : letter];
  });
}

/** @param {Analysis} analysis @param {Position} position */
function summary({ moves, exact, spread_gain, depth, level }, { scores }) {
  if (spread_gain !== null && scores.length === 2) {
    const lead = scores[0] - scores[1] + spread_gain;
    const result = lead ? `the mover ${lead > 0 ? "wins" : "loses"} by ${Math.abs(lead)}` : "it is a tie";
    return exact ? `Solved: ${result}.` : `Not solved, but ${result} on the best line found.`;
  }
  if (moves[0]?.draws) return exact ? "Solved for every draw." : "Each draw was tried.";
  const deals = moves.reduce((sum, { iterations }) => sum + iterations, 0);
  if (deals) return `${plural(deals, "deal")}, ${plural(depth, "turn")} ahead.`;
  return level === "strong" ? "Ranked by score, leave and board." : "";
}

export class EnginePanel {
  #on = false;
  #thinking = false;
  #searching = new AbortController();
  #status = h("p", { class: "soft status" });
  #problem = h("p", { class: "problem", role: "alert" });
  #effort = select(
    Object.entries(EFFORTS).map(([value, { label }]) => ({ value, label })),
    "short",
    { "aria-label": "Engine", onchange: () => this.#on && this.#start() },
  );
  #toggle = button("", () => (this.#thinking ? this.#stop() : this.#ask()), "primary");

  /** @param {Branch} branch @param {Owner & {keep: () => void}} owner @param {AbortSignal} signal */
  constructor(branch, owner, signal) {
    this.branch = branch;
    this.owner = owner;
    this.signal = signal;
    this.ranking = new Ranking(owner);
    const input = h("input", {
      ...TILE_TEXT,
      name: "move",
      maxlength: 60,
      placeholder: "8H WORD, or -QV",
    });
    /** @param {string} text */
    const add = async (text) => {
      const { branch } = this;
      const after = await post("/positions", {
        position: branch.position.cgp,
        move: typedMove(text, new Tiles(branch.position.tile_set)),
      });
      if (branch === this.branch) this.compare(after.last_move);
    };
    this.element = h(
      "section",
      { class: "card engine", "aria-label": "Engine" },
      h("div", { class: "inline-form" }, this.#effort, this.#toggle),
      this.#status,
      this.#problem,
      this.ranking.element,
      lineForm("Add", input, add, "Compare a move of your own"),
    );
  }

  /** @param {Branch} branch @param {boolean} visible a panel that is hidden does not search */
  show(branch, visible) {
    if (branch !== this.branch || !visible) this.#halt();
    this.branch = branch;
    this.#problem.textContent = "";
    if (visible && this.#on && !this.#thinking && branch.analysis?.status !== "done") this.#start();
    else this.#draw();
  }

  /** Refuses a play that needs a tile which the rack is not known to hold. @param {ScoredMove} move */
  compare(move) {
    const lacking = lacks(this.branch.position.racks[0], move);
    if (lacking.length)
      throw new Problem(`The rack lacks ${listed(lacking)}. Complete it under Set up to compare this move.`);
    const others = this.branch.own.filter((each) => each.move !== move.move);
    this.branch.own = [...others, move].slice(-MOST_OWN_MOVES);
    return this.#ask();
  }

  #ask() {
    return withName("Analyse", async () => {
      this.#on = true;
      this.#start();
    });
  }

  #stop() {
    this.#on = false;
    this.#halt();
    this.#draw();
  }

  #halt() {
    this.#searching.abort();
    this.#thinking = false;
  }

  async #start() {
    const { branch } = this;
    this.#halt();
    this.#searching = new AbortController();
    this.#problem.textContent = "";
    this.#thinking = !obstacle(branch.position);
    this.#draw();
    if (!this.#thinking) return;
    const signal = AbortSignal.any([this.signal, this.#searching.signal]);
    const { level, seconds } = EFFORTS[this.#effort.value];
    const also = branch.own.map(({ move }) => move);
    /** @param {Analysis} analysis */
    const report = (analysis) => {
      if (signal.aborted || !analysis.moves.length) return;
      branch.analysis = analysis;
      this.#draw();
    };
    const body = { position: branch.position.cgp, level, seconds, also, count: 8 };
    const refusal = await search(body, report, signal).catch((error) => {
      // A move that cannot be ranked must not be sent with every later search.
      const ranked = branch.analysis?.moves.map(({ move }) => move) ?? [];
      if (error.status === 422) branch.own = branch.own.filter(({ move }) => ranked.includes(move));
      return explain(error);
    });
    this.owner.keep();
    if (signal.aborted) return;
    this.#problem.textContent = refusal ?? "";
    this.#thinking = false;
    this.#draw();
  }

  #draw() {
    const { analysis, position, own } = this.branch;
    const why = obstacle(position);
    const state = this.#thinking ? "Thinking… " : analysis && analysis.status !== "done" ? "Stopped. " : "";
    enable(this.#toggle, !why).textContent = this.#thinking ? "Stop" : "Analyse";
    this.#status.textContent =
      why || state + (analysis ? summary(analysis, position) : "") || "Ranks the moves in this position.";
    this.ranking.draw(analysis?.moves ?? [], position.board, own);
  }
}
