/** /analysis: any position, the engine's moves in it, and lines played out from it. */

import { get, post } from "../api/http.js";
import { Board } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { playFrom } from "../game/play-on.js";
import { drawUnseenTiles } from "../game/unseen.js";
import { reload } from "../router.js";
import { addressOf, readAddress } from "../study/address.js";
import { CgpForm } from "../study/cgp-form.js";
import { EnginePanel } from "../study/engine.js";
import { letterKeys } from "../study/letter-keys.js";
import { Mover } from "../study/mover.js";
import { playedCard } from "../study/played.js";
import { Setup } from "../study/setup.js";
import { createFrame, fitsBoard, ring, ringFlaws, styled, withTiles } from "../study/surface.js";
import { afterEdit, afterMove, copyAt, nameOf } from "../study/tree.js";
import { NO_STEPS, Undo } from "../study/undo.js";
import { wordTools } from "../study/words.js";
import { ask } from "../ui/dialog.js";
import { fill, h, set } from "../ui/dom.js";
import { button, copyField, enable } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { shortcuts } from "../ui/input.js";
import { announce, setTitle } from "../ui/notices.js";
import { plural } from "../ui/words.js";

/** @import { Wanted } from "../study/mover.js" */
/** @import { Branch, Catalogue, Edits, Position, Refused, Step } from "../study/types" */
/** @import { Steps } from "../study/undo.js" */
/** @typedef {keyof typeof TABS} Tab */
/** @typedef {{branch: Branch, edits?: Edits | null}} Snapshot what Undo brings back */
/** @typedef {Snapshot & {tab: Tab, steps?: Steps<Snapshot>, refused?: Refused | null}} Kept what a reload brings back */

const TABS = { setup: "Set up", moves: "Moves", words: "Words" };
// Browsers refuse to change the address very often.
const ADDRESS_MILLISECONDS = 150;

/** @type {import("../router.js").Page} */
export async function analysisPage({ signal, show }) {
  const [lexicons, { presets, layouts }, start] = await Promise.all([
    get("/lexicons", {}, signal),
    get("/rules", {}, signal),
    history.state?.branch ? history.state : opening(signal),
    styled,
  ]);
  if (signal.aborted) return;
  const study = new Study(start, { lexicons: lexicons.items, presets, layouts }, signal);
  setTitle("Analysis board");
  show(study.frame.element);
  study.open(start.tab);
  // The router scrolls first, and then this brings the refusal into view.
  queueMicrotask(() => start.refused && study.cgp.refuse(start.refused));
}

/** @param {AbortSignal} signal @returns {Promise<Kept>} */
async function opening(signal) {
  const { branch, blank, refused } = await readAddress(signal);
  return { branch, refused, tab: blank || branch.position.problems.length ? "setup" : "moves" };
}

class Study {
  /** @type {Tab} */
  tab = "moves";
  /** The line that is pointed at in the engine's panel. @type {Step[]} */
  #pointed = [];
  #saving = 0;
  #played = playedCard(
    () => this.branch,
    (chosen) => this.#goTo(chosen),
  );
  #unseen = h("section", { class: "card" });

  /** @param {Kept} kept @param {Catalogue} catalogue @param {AbortSignal} signal */
  constructor({ branch, edits = null, steps = NO_STEPS }, catalogue, signal) {
    const { position } = branch;
    this.branch = branch;
    /** @type {Steps<Snapshot>} */
    this.steps = steps;
    this.signal = signal;
    this.board = new Board(position.layout, new Tiles(position.tile_set));
    this.board.grid.classList.add("playable");
    this.frame = createFrame("Analysis board", this.board);
    const redraw = () => {
      this.#pointed = [];
      this.#draw();
    };
    this.mover = new Mover(this.board, position, { redraw, submit: (move) => this.#make(move) }, signal);
    this.undo = new Undo(this, signal);
    const keep = () => this.#keepSoon();
    this.setup = new Setup(
      this.board,
      catalogue,
      {
        editing: (run) => this.#record(run),
        deliver: (edited, turned) => {
          const { seat, names } = this.branch;
          this.#goTo(afterEdit(this.branch, edited, { seat: seat + turned, names }));
        },
      },
      signal,
    );
    this.setup.restore(position, edits);
    this.cgp = new CgpForm(catalogue, { load: (loaded, linked) => this.#load(loaded, linked), keep }, signal);
    this.engine = new EnginePanel(
      branch,
      { point: (line) => this.#point(line), play: (line) => this.#playLine(line), keep },
      signal,
    );
    this.tabs = Object.entries(TABS).map(([tab, label]) =>
      button(label, () => this.open(/** @type {Tab} */ (tab))),
    );
    this.buttons = {
      compare: button("Compare", () => {
        const { preview } = this.mover;
        return this.mover.attempt(async () => preview && this.engine.compare(preview));
      }),
      draw: button("Draw tiles", () => this.mover.attempt(() => this.#drawTiles())),
      playOn: button(
        [icon("computer"), "Play on from here"],
        () => this.mover.attempt(() => this.#playOn()),
        "quiet",
      ),
    };
    const { exchange, pass, play } = this.mover.buttons;
    const moves = h("div", { class: "moves" }, this.buttons.draw, exchange, pass, this.buttons.compare, play);
    this.dock = [this.mover.note, this.mover.rackRow, moves];
    const tools = h(
      "div",
      { class: "tools" },
      button([icon("link"), "Share"], () => this.#share(), "quiet"),
      this.buttons.playOn,
      h("a", { class: "button quiet", href: "/analysis/scoresheet" }, "Enter a scoresheet"),
    );
    const keys = letterKeys(this.board.tiles, this.frame.element);
    this.panels = {
      setup: [this.setup.element, this.cgp.element, keys, tools],
      moves: [this.engine.element, keys, this.#played.element, this.#unseen, tools],
      words: [wordTools(() => this.branch.position.lexicon), keys, tools],
    };
    const tabs = h("div", { class: "tabs", role: "group", "aria-label": "Tools" }, this.tabs);
    fill(this.frame.headline, tabs, this.undo.element);
    shortcuts(this.#played.arrows, signal, () => this.tab === "moves");
  }

  /** @param {Tab} tab */
  open(tab) {
    this.tab = tab;
    set(this.frame.element, { "data-tab": tab });
    for (const [index, name] of Object.keys(TABS).entries())
      set(this.tabs[index], { "aria-pressed": name === tab });
    this.setup.editor.enabled = tab === "setup";
    this.board.grid.classList.toggle("editing", tab === "setup");
    fill(this.frame.dock, tab === "setup" ? this.setup.parts : this.dock);
    fill(this.frame.side, this.panels[tab]);
    this.#goTo(this.branch);
  }

  /** @returns {Snapshot} */
  snapshot() {
    return { branch: copyAt(this.branch), edits: this.setup.edits };
  }

  /** @param {Snapshot} snapshot */
  restore({ branch, edits = null }) {
    this.setup.restore(branch.position, edits);
    this.#goTo(branch);
  }

  /** Call it before a change. @param {string} [run] */
  #record(run) {
    this.undo.record(run);
    this.#keepSoon();
  }

  /** @param {Branch} branch */
  #goTo(branch) {
    const { position } = branch;
    const fits = fitsBoard(position, this.branch.position);
    this.branch = branch;
    this.setup.show(position);
    if (!fits) {
      this.#keep();
      reload();
      return;
    }
    this.#keepSoon();
    this.cgp.show(position);
    if (position !== this.mover.position) this.mover.show(position);
    this.#pointed = [];
    this.engine.show(branch, this.tab === "moves");
    this.#played.draw();
    this.#drawSeats();
    this.#draw();
  }

  /** The address has the position, to share. The history has all the rest, so that a reload loses nothing. */
  #keep() {
    const { branch, tab, steps } = this;
    /** @type {Kept} */
    const kept = { branch, tab, steps, edits: this.setup.edits, refused: this.cgp.refused };
    if (!this.signal.aborted) history.replaceState(kept, "", addressOf(branch));
  }

  #keepSoon() {
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.#keep(), ADDRESS_MILLISECONDS);
  }

  #drawSeats() {
    const { position, seat: mover } = this.branch;
    const { racks, scores, tile_counts, over, unseen } = position;
    this.frame.drawScores(
      racks.map((_, seat) => {
        const place = (seat - mover + racks.length) % racks.length;
        const about = over ? "Final score" : place ? plural(tile_counts[place], "tile") : "To move";
        return { name: nameOf(this.branch, seat), score: scores[place], about, onTurn: !place && !over };
      }),
    );
    drawUnseenTiles(this.#unseen, position, unseen, racks.slice(1).flat());
  }

  #draw() {
    const { position } = this.branch;
    const { board, mover, buttons } = this;
    const { over, problems, racks, tile_counts, last_move } = position;
    const playable = !over && !problems.length;
    const short = playable && racks[0].length < tile_counts[0];
    mover.advice = over
      ? "The game is over."
      : (problems[0]?.message ?? (short ? "The rack is not full." : "Lay tiles to play for either side."));
    mover.draw(playable && this.tab !== "setup");
    buttons.draw.hidden = !short;
    enable(buttons.compare, Boolean(mover.preview) && this.tab === "moves");
    enable(buttons.playOn, playable);
    if (this.tab === "setup") return this.setup.draw(position);
    ring(board, "cursor", []);
    ringFlaws(board, position);
    const pointed = this.#pointed.at(-1);
    const earlier = this.#pointed.slice(0, -1).flatMap(({ tiles }) => tiles);
    board.draw(
      pointed
        ? {
            squares: withTiles(position.board, earlier),
            last: earlier,
            better: pointed.tiles,
            points: pointed.tiles.length ? pointed.score : null,
          }
        : { squares: position.board, last: last_move?.tiles, points: last_move?.score, ...mover.picture },
    );
  }

  /** @param {Step[]} line */
  #point(line) {
    this.#pointed = line;
    this.#draw();
  }

  /** @param {Position} position @param {boolean} linked whether the address named it, and so its sides */
  #load(position, linked) {
    this.#record();
    this.#goTo(afterEdit(this.branch, position, linked ? this.branch : { seat: 0, names: [] }));
  }

  /** Nothing comes of it if another position is on show by then. @param {object} request @returns {Promise<Position | null>} */
  async #change(request) {
    const from = this.branch;
    const after = await post("/positions", { position: from.position.cgp, draw: true, ...request });
    if (this.signal.aborted || from !== this.branch) return null;
    this.#record();
    return after;
  }

  /** @param {Wanted} move */
  async #make(move) {
    const after = await this.#change(move);
    if (!after) return null;
    announce(`${after.last_move?.words[0] ?? "No play"} for ${after.last_move?.score}.`);
    this.#goTo(afterMove(this.branch, after));
    return after;
  }

  /** @param {Step[]} line */
  #playLine(line) {
    return this.mover.attempt(async () => {
      for (const { move } of line) if (this.branch.position.over || !(await this.#make({ move }))) break;
    });
  }

  async #drawTiles() {
    const drawn = await this.#change({});
    if (drawn) this.#goTo(afterEdit(this.branch, drawn));
  }

  #playOn() {
    const { cgp, racks, rules } = this.branch.position;
    this.#keep();
    const text = "You take the mover’s place in a new game. Tiles that are not known are drawn from the bag.";
    return playFrom(text, racks.length, (seats) => post("/games", { seats, position: cgp, rules }));
  }

  #share() {
    const { branch } = this;
    return ask("Share this position", () => [
      copyField("Link", location.origin + addressOf(branch)),
      copyField("CGP", branch.position.cgp),
    ]);
  }
}
