/** /analysis/scoresheet: a game played on a real board, entered turn by turn. It is kept in this browser. */

import { explain, get, Problem, post } from "../api/http.js";
import { Board, squareName } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { withName } from "../lobby/sign-up.js";
import { importRecord } from "../review/records.js";
import { reload } from "../router.js";
import { letterKeys } from "../study/letter-keys.js";
import { named } from "../study/setup.js";
import { createFrame, moveLabel, styled, TILE_TEXT, typedMove, withTiles } from "../study/surface.js";
import { confirm } from "../ui/dialog.js";
import { card, classes, download, fill, h, set, soft, spoken } from "../ui/dom.js";
import { attempts, button, customForm, enable, field, select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { announce, setTitle } from "../ui/notices.js";
import { recall, remember } from "../ui/storage.js";
import { figure, listed, plural, signed } from "../ui/words.js";

/** @import { Lexicon, Rules } from "../api/types" */
/** @import { Sheet, SheetTurn } from "../study/types" */
/** @typedef {{players: string[], lexicon?: string, rules: {preset: string}, turns: SheetTurn[]}} Entered */

const SETTLE = 150;
/** @type {Entered} */
const FRESH = { players: ["Player 1", "Player 2"], rules: { preset: "tournament" }, turns: [] };
const CHALLENGES = [
  { value: "", label: "None" },
  { value: "upheld", label: "It came off" },
  { value: "failed", label: "It stood" },
];

/** @type {import("../router.js").Page} */
export async function scoresheetPage({ signal, show }) {
  const entered = recall("scoresheet", FRESH);
  const [lexicons, { presets }] = await Promise.all([
    get("/lexicons", {}, signal),
    get("/rules", {}, signal),
    styled,
  ]);
  /** @type {Lexicon[]} */
  const lists = lexicons.items;
  /** @type {Sheet} */
  let sheet;
  let refusal = "";
  try {
    sheet = await post("/scoresheets", entered);
  } catch (error) {
    if (!(error instanceof Problem && error.status === 422)) throw error;
    // Its word list may be gone. The turns are kept, and another list can be chosen.
    [sheet, refusal] = [await post("/scoresheets", FRESH), error.message];
  }
  const page = new Scoresheet(entered, sheet, lists, presets, signal);
  page.settling.problem.textContent = refusal;
  setTitle("Scoresheet");
  show(page.frame.element);
}

class Scoresheet {
  /** The turn in the form. One past the last is a new turn. */
  #index;
  #previews = 0;
  #title = h("h2");
  #note = h("p", { class: "note", role: "status" });
  #list = h("ol", { class: "tree sheet", "aria-label": "Turns" });
  #fields = {
    rack: h("input", { ...TILE_TEXT, class: "tiles", maxlength: 40, placeholder: "If known" }),
    move: h("input", {
      ...TILE_TEXT,
      required: true,
      maxlength: 60,
      placeholder: "8H WORD",
      autofocus: true,
    }),
    score: h("input", { type: "number", min: 0, max: 9999 }),
    challenge: select(CHALLENGES),
  };
  #submit = h("button", { class: "button primary" });
  #saving = attempts();
  settling = attempts();

  /** @param {Entered} entered @param {Sheet} sheet @param {Lexicon[]} lexicons @param {Rules[]} presets @param {AbortSignal} signal */
  constructor(entered, sheet, lexicons, presets, signal) {
    this.entered = entered;
    this.sheet = sheet;
    this.signal = signal;
    this.#index = entered.turns.length;
    this.board = new Board(sheet.layout, new Tiles(sheet.tile_set));
    this.board.grid.classList.add("playable");
    this.board.grid.addEventListener("click", (event) => this.#aim(event.target));
    this.frame = createFrame("Scoresheet", this.board);
    const finishing = attempts();
    this.buttons = {
      cancel: button("Cancel", () => this.#edit(this.entered.turns.length)),
      remove: button(
        "Delete turn",
        () => this.#saving.run(() => this.#store(this.entered.turns.toSpliced(this.#index, 1))),
        "danger",
      ),
      review: button(
        "Review",
        () => finishing.run(() => withName("Review", () => this.#review())),
        "primary",
      ),
      download: button([icon("download"), "Download GCG"], () =>
        download(new Blob([this.sheet.gcg]), "game.gcg"),
      ),
    };
    const { review, download: save } = this.buttons;
    this.form = this.#turnForm();
    fill(this.frame.dock, this.#note);
    fill(
      this.frame.side,
      this.form,
      letterKeys(this.board.tiles, this.form),
      card("Turns", this.#list, h("div", { class: "row" }, review, save), finishing.problem),
      this.#settings(lexicons, presets),
      h(
        "div",
        { class: "tools" },
        button("Start again", () => this.#startAgain(), "quiet"),
        h("a", { class: "button quiet", href: "/analysis" }, "Analysis board"),
      ),
    );
    this.#edit(this.#index, recall("scoresheet.turn", { move: "" }));
  }

  #turnForm() {
    const { rack, move, score, challenge } = this.#fields;
    const save = async () => {
      const typed = this.#turn();
      await this.#store(this.entered.turns.toSpliced(this.#index, 1, typed));
      (typed.rack ? rack : move).focus({ preventScroll: true });
    };
    const oninput = () => {
      this.#saving.problem.textContent = "";
      if (this.#index === this.entered.turns.length) remember("scoresheet.turn", this.#turn());
      this.#preview();
    };
    return customForm(
      this.#saving,
      save,
      { class: "card", oninput },
      this.#title,
      h(
        "div",
        { class: "pair even" },
        field("Rack", rack),
        field("Move", move),
        field("Score as written", score),
        field("Challenge", challenge),
      ),
      this.#saving.problem,
      h("div", { class: "row" }, this.#submit, this.buttons.cancel, this.buttons.remove),
      h(
        "p",
        { class: "soft" },
        "8H WORD runs across and H8 WORD down; a blank is lower case. Type -QV or -2 for an exchange, and - for a pass or a lost turn.",
      ),
    );
  }

  /** @param {Lexicon[]} lexicons @param {Rules[]} presets */
  #settings(lexicons, presets) {
    const names = this.entered.players.map((value) => h("input", { value, maxlength: 40 }));
    const lexicon = select(named(lexicons.map(({ name }) => name)), this.sheet.lexicon);
    const preset = select(named(presets.map((rules) => rules.preset)), this.entered.rules.preset);
    let changes = 0;
    const onchange = async () => {
      const change = ++changes;
      const players = names.map(({ value }, seat) => value.trim() || FRESH.players[seat]);
      const settings = { players, lexicon: lexicon.value, rules: { preset: preset.value } };
      const { turns } = this.entered;
      const answer = await post("/scoresheets", { ...settings, turns }).catch(explain);
      if (change !== changes || this.signal.aborted) return;
      this.settling.problem.textContent = typeof answer === "string" ? answer : "";
      if (typeof answer === "string") return;
      const same =
        answer.tile_set.name === this.sheet.tile_set.name && answer.layout.name === this.sheet.layout.name;
      this.entered = { ...this.entered, ...settings };
      remember("scoresheet", this.entered);
      if (turns === this.entered.turns) this.sheet = answer;
      if (same) this.#draw();
      else reload();
    };
    const fields = [
      field("First player", names[0]),
      field("Second player", names[1]),
      field("Dictionary", lexicon),
      field("Rules", preset),
    ];
    return card("The game", h("div", { class: "pair even", onchange }, fields), this.settling.problem);
  }

  /** @returns {SheetTurn} */
  #turn() {
    const { rack, move, score, challenge } = this.#fields;
    return {
      move: typedMove(move.value, this.board.tiles),
      rack: rack.value.replaceAll(" ", "") || undefined,
      score: score.value ? Number(score.value) : undefined,
      challenge: challenge.value || undefined,
    };
  }

  /** @param {SheetTurn[]} turns */
  async #store(turns) {
    const isNew = this.#index === this.entered.turns.length;
    this.sheet = await post("/scoresheets", { ...this.entered, turns });
    this.entered = { ...this.entered, turns };
    remember("scoresheet", this.entered);
    if (isNew) remember("scoresheet.turn", null);
    announce(`${plural(turns.length, "turn")}. The score is ${this.sheet.scores.join(" to ")}.`);
    this.#edit(turns.length);
  }

  /** @param {number} index @param {SheetTurn} [turn] */
  #edit(index, turn = this.entered.turns[index] ?? recall("scoresheet.turn", { move: "" })) {
    this.#index = index;
    for (const [name, control] of Object.entries(this.#fields))
      control.value = String(turn[/** @type {keyof SheetTurn} */ (name)] ?? "");
    this.#saving.problem.textContent = "";
    this.#draw();
  }

  /** A tap on the board starts the move there, and another turns it down. @param {EventTarget | null} target */
  #aim(target) {
    const square = this.board.squareOf(target);
    if (!square || this.form.hidden) return;
    const { move } = this.#fields;
    const [down, word] = [squareName(square), move.value.replace(/^\s*(\d+[a-z]|[a-z]\d+)\s*/i, "")];
    const across = down.slice(1) + down[0];
    move.value = `${move.value.toUpperCase().startsWith(`${across} `) ? down : across} ${word}`;
    move.focus({ preventScroll: true });
    move.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #draw() {
    const { players, turns } = this.entered;
    const { scores, over, bag } = this.sheet;
    const isNew = this.#index === turns.length;
    const onTurn = over && isNew ? -1 : this.#index % 2;
    this.frame.drawScores(
      players.map((name, seat) => ({
        name,
        score: scores[seat],
        about: seat ? "Second" : "First",
        onTurn: seat === onTurn,
      })),
    );
    fill(this.frame.headline, over ? "The game is over." : `${plural(bag, "tile")} in the bag.`);
    this.form.hidden = onTurn < 0;
    this.#title.textContent = `Turn ${this.#index + 1}: ${players[this.#index % 2]}`;
    this.#submit.textContent = isNew ? "Add turn" : "Save turn";
    this.buttons.cancel.hidden = this.buttons.remove.hidden = isNew;
    for (const control of [this.buttons.review, this.buttons.download]) enable(control, turns.length > 0);
    fill(
      this.#list,
      turns.length
        ? turns.map((_, index) => this.#line(index))
        : h("li", { class: "line-note soft" }, "None yet. Pick a turn here later to correct it."),
    );
    if (isNew) this.#list.scrollTop = this.#list.scrollHeight;
    this.#preview();
  }

  /** @param {number} index */
  #line(index) {
    const [written, scored] = [this.entered.turns[index], this.sheet.turns[index]];
    const withdrawn = written.challenge === "upheld";
    const miscounted = scored && written.score !== undefined && written.score !== scored.score;
    const onclick = () => {
      this.#edit(index);
      this.#fields.move.focus();
    };
    const what = scored?.words.length
      ? [
          soft(scored.move.split(" ")[0], " "),
          h("strong", { class: classes(withdrawn && "withdrawn") }, scored.words[0]),
        ]
      : scored
        ? moveLabel(scored, this.sheet.board)
        : [written.move];
    const cells = [
      soft(this.entered.players[index % 2], spoken(" ")),
      h(
        "span",
        {},
        what,
        withdrawn && spoken(" withdrawn"),
        miscounted && h("span", { class: "tag bad" }, spoken(" "), `worth ${scored.score}`),
      ),
      h(
        "span",
        { class: classes("number", withdrawn && "withdrawn") },
        spoken(" "),
        scored && signed(written.score ?? scored.score),
      ),
      h("span", { class: "number soft" }, spoken(" "), scored && figure(scored.total)),
    ];
    return h(
      "li",
      {},
      h("button", { class: "line", "aria-current": index === this.#index ? "step" : null, onclick }, cells),
    );
  }

  /** Shows the board as that turn began, with the move in the form laid on it. */
  #preview() {
    const preview = ++this.#previews;
    const stands = () => preview === this.#previews && !this.signal.aborted;
    const turn = this.#turn();
    const [, digits = "", letter = ""] = /^(?=\D?(\d+))\d*([A-Z])/i.exec(turn.move) ?? [];
    const cursor = {
      row: Number(digits) - 1,
      col: letter.toUpperCase().charCodeAt(0) - 65,
      down: !/^\d/.test(turn.move),
    };
    const earlier = this.sheet.turns
      .slice(0, this.#index)
      .filter((_, index) => this.entered.turns[index].challenge !== "upheld");
    const empty = this.sheet.board.map((row) => row.map(() => null));
    const squares = withTiles(
      empty,
      earlier.flatMap(({ tiles }) => tiles),
    );
    const last = earlier.at(-1)?.tiles;
    /** @param {string} text @param {string} [style] */
    const say = (text, style) => fill(set(this.#note, { class: classes("note", style) }), text);
    if (!/^-|\s\S\S/.test(turn.move)) {
      this.board.draw({ squares, last, cursor });
      say(this.form.hidden ? "" : "Type the move, or pick its first square. Pick it again to go down.");
      return;
    }
    setTimeout(async () => {
      const turns = [...this.entered.turns.slice(0, this.#index), turn];
      /** @type {Sheet | string | false} */
      const answer = stands() && (await post("/scoresheets", { ...this.entered, turns }).catch(explain));
      if (!answer || !stands()) return;
      const made = typeof answer === "string" ? null : answer.turns[this.#index];
      this.board.draw(made ? { squares, draft: made.tiles, points: made.score } : { squares, last, cursor });
      const phonies = made?.phonies.length ? ` (${listed(made.phonies)}: not in the list)` : "";
      if (!made) say(String(answer).replace(/^Turn \d+: /, ""));
      else if (made.words.length)
        say(`${made.words.join(", ")} for ${plural(made.score, "point")}${phonies}`, "scored");
      else say(made.move === "-" ? "A pass" : "An exchange", "scored");
    }, SETTLE);
  }

  #review() {
    return importRecord(new Blob([this.sheet.gcg]));
  }

  async #startAgain() {
    if (!(await confirm("Start again?", "The turns entered here will be forgotten.", "Start again"))) return;
    remember("scoresheet", { ...this.entered, turns: [] });
    remember("scoresheet.turn", null);
    reload();
  }
}
