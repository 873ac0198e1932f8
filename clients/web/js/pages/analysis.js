/** /analysis: any position, the engine's moves in it, and lines played out from it. ?cgp= names the position. */

import { explain, get, Problem, post } from "../api/http.js";
import { Board } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { playFrom } from "../game/play-on.js";
import { drawUnseenTiles } from "../game/unseen.js";
import { reload } from "../router.js";
import { EnginePanel } from "../study/engine.js";
import { letterKeys } from "../study/letter-keys.js";
import { Mover } from "../study/mover.js";
import { Setup } from "../study/setup.js";
import { createFrame, ring, styled, withTiles } from "../study/surface.js";
import { afterEdit, afterMove, drawTree, endOf, rootOf, sprout } from "../study/tree.js";
import { wordTools } from "../study/words.js";
import { ask } from "../ui/dialog.js";
import { fill, h, set } from "../ui/dom.js";
import { button, copyField, enable, iconButton } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { repeatable, shortcuts } from "../ui/input.js";
import { announce, setTitle } from "../ui/notices.js";
import { plural } from "../ui/words.js";

/** @import { Wanted } from "../study/mover.js" */
/** @import { Catalogue } from "../study/setup.js" */
/** @import { Branch, Position, Step } from "../study/types" */
/** @typedef {keyof typeof TABS} Tab */

const TABS = { setup: "Set up", moves: "Moves", words: "Words" };
// Browsers refuse to change the address very often.
const ADDRESS_MILLISECONDS = 150;

/** @param {Position} position */
const addressOf = ({ cgp }) => `/analysis?${new URLSearchParams({ cgp }).toString().replaceAll("%2F", "/")}`;

/** @type {import("../router.js").Page} */
export async function analysisPage({ signal, show }) {
  const [lexicons, { presets, layouts }, start] = await Promise.all([
    get("/lexicons", {}, signal),
    get("/rules", {}, signal),
    history.state?.branch ? history.state : opening(signal),
    styled,
  ]);
  if (signal.aborted) return;
  const study = new Study(start.branch, { lexicons: lexicons.items, presets, layouts }, signal);
  setTitle("Analysis board");
  show(study.frame.element);
  study.open(start.tab);
  if (start.refusal) study.setup.refuse(start.cgp, start.refusal);
}

/** What the address names. A position that cannot be read is left in its field, to be corrected. @param {AbortSignal} signal */
async function opening(signal) {
  const { cgp, game, version } = Object.fromEntries(new URLSearchParams(location.search));
  /** @param {Position} position @param {boolean} ready */
  const at = (position, ready) => ({
    branch: sprout(position, null, 0),
    tab: ready && !position.problems.length ? "moves" : "setup",
  });
  if (game) return at(await get(`/games/${encodeURIComponent(game)}/position`, { version }, signal), true);
  try {
    return at(await post("/positions", cgp ? { position: cgp } : {}), Boolean(cgp));
  } catch (error) {
    if (!(error instanceof Problem && error.status === 422)) throw error;
    return { ...at(await post("/positions"), false), cgp, refusal: explain(error) };
  }
}

class Study {
  /** @type {Tab} */
  tab = "moves";
  /** The line that is pointed at in the engine's panel. @type {Step[]} */
  #pointed = [];
  #saving = 0;
  #tree = h("ol", { class: "tree", "aria-label": "Moves played" });
  #unseen = h("section", { class: "card" });

  /** @param {Branch} branch @param {Catalogue} catalogue @param {AbortSignal} signal */
  constructor(branch, catalogue, signal) {
    const { position } = branch;
    this.branch = branch;
    this.signal = signal;
    this.board = new Board(position.layout, new Tiles(position.tile_set));
    this.board.grid.classList.add("playable");
    this.frame = createFrame("Analysis board", this.board);
    const redraw = () => {
      this.#pointed = [];
      this.#draw();
    };
    this.mover = new Mover(this.board, position, { redraw, submit: (move) => this.#make(move) }, signal);
    this.setup = new Setup(
      this.board,
      catalogue,
      (edited) => this.#goTo(afterEdit(this.branch, edited)),
      signal,
    );
    this.engine = new EnginePanel(
      branch,
      { point: (line) => this.#point(line), play: (line) => this.#playLine(line) },
      signal,
    );
    this.tabs = Object.entries(TABS).map(([tab, label]) =>
      button(label, () => this.open(/** @type {Tab} */ (tab))),
    );
    this.buttons = {
      compare: button("Compare", () => this.mover.preview && this.engine.compare(this.mover.preview)),
      draw: button("Draw tiles", () => this.mover.attempt(() => this.#drawTiles())),
      playOn: button(
        [icon("computer"), "Play on from here"],
        () => this.mover.attempt(() => this.#playOn()),
        "quiet",
      ),
    };
    this.steps = {
      Home: iconButton("first", "Start", () => this.#goTo(rootOf(this.branch))),
      ArrowLeft: iconButton("previous", "Back", () => this.#goTo(this.branch.parent ?? this.branch)),
      ArrowRight: iconButton("next", "Forward", () => this.#goTo(this.branch.children[0])),
      End: iconButton("last", "End", () => this.#goTo(endOf(this.branch))),
    };
    const { exchange, pass, play } = this.mover.buttons;
    const moves = h("div", { class: "moves" }, this.buttons.draw, exchange, pass, this.buttons.compare, play);
    this.dock = [this.mover.note, this.mover.rackRow, moves];
    const steps = h("div", { class: "steps" }, Object.values(this.steps));
    const played = h(
      "section",
      { class: "card" },
      h("div", { class: "spread" }, h("h2", {}, "Moves played"), steps),
      this.#tree,
    );
    const tools = h(
      "div",
      { class: "tools" },
      button([icon("link"), "Share"], () => this.#share(), "quiet"),
      this.buttons.playOn,
      h("a", { class: "button quiet", href: "/analysis/scoresheet" }, "Enter a scoresheet"),
    );
    const keys = letterKeys(this.board.tiles, this.frame.element);
    this.panels = {
      setup: [this.setup.element, keys, tools],
      moves: [this.engine.element, keys, played, this.#unseen, tools],
      words: [wordTools(() => this.branch.position.lexicon), keys, tools],
    };
    fill(this.frame.headline, h("div", { class: "tabs", role: "group", "aria-label": "Tools" }, this.tabs));
    Object.values(this.steps).forEach(repeatable);
    shortcuts(this.steps, signal, () => this.tab === "moves");
  }

  /** @param {Tab} tab */
  open(tab) {
    this.tab = tab;
    for (const [index, name] of Object.keys(TABS).entries())
      set(this.tabs[index], { "aria-pressed": name === tab });
    this.setup.editor.enabled = tab === "setup";
    this.board.grid.classList.toggle("editing", tab === "setup");
    fill(this.frame.dock, tab === "setup" ? this.setup.parts : this.dock);
    fill(this.frame.side, this.panels[tab]);
    this.#goTo(this.branch);
  }

  /** @param {Branch} branch */
  #goTo(branch) {
    const { position } = branch;
    const { layout, tile_set } = this.branch.position;
    this.branch = branch;
    if (position.layout.name !== layout.name || position.tile_set.name !== tile_set.name) {
      this.#save();
      reload(); // it takes another board
      return;
    }
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.#save(), ADDRESS_MILLISECONDS);
    if (position !== this.mover.position) this.mover.show(position);
    this.#pointed = [];
    this.engine.show(branch, this.tab === "moves");
    drawTree(this.#tree, branch, (chosen) => this.#goTo(chosen));
    const { Home, ArrowLeft, ArrowRight, End } = this.steps;
    for (const control of [Home, ArrowLeft]) enable(control, Boolean(branch.parent));
    for (const control of [ArrowRight, End]) enable(control, branch.children.length > 0);
    this.#drawSeats();
    this.#draw();
  }

  /** The address has the position, to share. The history has every line too, so that a reload loses none. */
  #save() {
    if (!this.signal.aborted)
      history.replaceState({ branch: this.branch, tab: this.tab }, "", addressOf(this.branch.position));
  }

  #drawSeats() {
    const { position, seat: mover } = this.branch;
    const { racks, scores, tile_counts, over, unseen } = position;
    this.frame.drawScores(
      racks.map((_, seat) => {
        const place = (seat - mover + racks.length) % racks.length;
        const about = over ? "Final score" : place ? plural(tile_counts[place], "tile") : "To move";
        return { name: `Player ${seat + 1}`, score: scores[place], about, onTurn: !place && !over };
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
    ring(
      board,
      "flawed",
      problems.flatMap(({ squares }) => squares),
    );
    ring(
      board,
      "phony",
      position.phonies.flatMap(({ squares }) => squares),
    );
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

  /** @param {Wanted} move */
  async #make(move) {
    const from = this.branch;
    /** @type {Position} */
    const after = await post("/positions", { position: from.position.cgp, draw: true, ...move });
    const branch = afterMove(from, after);
    if (this.signal.aborted) return;
    announce(`${after.last_move?.words[0] ?? "No play"} for ${after.last_move?.score}.`);
    this.#goTo(branch);
  }

  /** @param {Step[]} line */
  #playLine(line) {
    return this.mover.attempt(async () => {
      for (const { move } of line) if (!this.branch.position.over) await this.#make({ move });
    });
  }

  async #drawTiles() {
    const from = this.branch;
    const drawn = await post("/positions", { position: from.position.cgp, draw: true });
    if (!this.signal.aborted) this.#goTo(afterEdit(from, drawn));
  }

  #playOn() {
    const { cgp, racks, rules } = this.branch.position;
    this.#save();
    const text = "You take the mover’s place in a new game. Tiles that are not known are drawn from the bag.";
    return playFrom(text, racks.length, (seats) => post("/games", { seats, position: cgp, rules }));
  }

  #share() {
    const { position } = this.branch;
    return ask("Share this position", () => [
      copyField("Link", location.origin + addressOf(position)),
      copyField("CGP", position.cgp),
    ]);
  }
}
