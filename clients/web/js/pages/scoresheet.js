/** /analysis/scoresheet: a game played on a real board, entered turn by turn. It is kept in this browser. */

import { get } from "../api/http.js";
import { Board } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { withName } from "../lobby/sign-up.js";
import { importRecord } from "../review/records.js";
import { go, reload } from "../router.js";
import { Preview } from "../scoresheet/preview.js";
import { settingsCard } from "../scoresheet/settings.js";
import { Sheet } from "../scoresheet/sheet.js";
import { TurnForm } from "../scoresheet/turn-form.js";
import { drawTurns, problemOf } from "../scoresheet/turn-list.js";
import { letterKeys } from "../study/letter-keys.js";
import { createFrame, fitsBoard, styled } from "../study/surface.js";
import { confirm } from "../ui/dialog.js";
import { card, download, fill, h, set } from "../ui/dom.js";
import { attempts, button, enable } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { setTitle } from "../ui/notices.js";
import { thisTab } from "../ui/storage.js";
import { plural } from "../ui/words.js";

/** @import { Lexicon, Rules } from "../api/types" */

/** @type {import("../router.js").Page} */
export async function scoresheetPage({ signal, show }) {
  const [lexicons, { presets }, sheet] = await Promise.all([
    get("/lexicons", {}, signal),
    get("/rules", {}, signal),
    Sheet.open(signal),
    styled,
  ]);
  if (signal.aborted) return;
  const page = new Scoresheet(sheet, lexicons.items, presets, signal);
  setTitle("Scoresheet");
  show(page.frame.element);
  page.draw();
}

class Scoresheet {
  #status = h("span");
  #list = h("ol", { class: "tree sheet", "aria-label": "Turns" });
  /** How many turns were listed when last drawn. */
  #listed = 0;
  #firstWrong = -1;
  #problem = h("p", { class: "problem", role: "alert" });
  #correct = button("Correct it", () => this.form.pick(this.#firstWrong));
  #warning = h("div", { class: "warning" }, this.#problem, this.#correct);
  #finishing = attempts();
  #exports = [
    button("Review", () => this.#finishing.run(() => this.#review()), "primary"),
    button([icon("download"), "Download GCG"], () =>
      this.#finishing.run(async () => download(new Blob([await this.sheet.gcg()]), "game.gcg")),
    ),
  ];

  /** @param {Sheet} sheet @param {Lexicon[]} lexicons @param {Rules[]} presets @param {AbortSignal} signal */
  constructor(sheet, lexicons, presets, signal) {
    this.sheet = sheet;
    this.board = new Board(sheet.scored.layout, new Tiles(sheet.scored.tile_set));
    const setting = sheet.scored;
    this.frame = createFrame("Scoresheet", this.board);
    this.form = new TurnForm(sheet, this.board, () => this.draw(), signal);
    this.preview = new Preview(sheet, this.board, signal);
    this.settings = settingsCard(sheet, lexicons, presets);
    this.board.grid.classList.add("playable");
    this.board.grid.addEventListener("click", ({ target }) => {
      const square = this.board.squareOf(target);
      if (square && !this.form.element.hidden) this.form.aim(square);
    });
    sheet.onchange = () => {
      this.#finishing.problem.textContent = "";
      if (fitsBoard(sheet.scored, setting)) this.draw();
      else reload();
    };
    fill(this.frame.headline, this.#status, sheet.undo.element);
    fill(this.frame.dock, this.preview.note);
    fill(
      this.frame.side,
      this.form.element,
      this.#warning,
      letterKeys(this.board.tiles, this.form.element),
      card("Turns", this.#list, h("div", { class: "row" }, this.#exports), this.#finishing.problem),
      this.settings.element,
      h(
        "div",
        { class: "tools" },
        button("Start again", () => this.#startAgain(), "quiet"),
        h("a", { class: "button quiet", href: "/analysis" }, "Analysis board"),
      ),
    );
  }

  draw() {
    const { sheet, form } = this;
    const { players, turns } = sheet.entered;
    const { scores } = sheet.scored;
    form.draw();
    const open = !form.element.hidden;
    this.frame.drawScores(
      players.map((name, seat) => ({
        name,
        score: scores[seat],
        about: seat ? "Second" : "First",
        onTurn: open && seat === form.index % 2,
      })),
    );
    for (const control of this.#exports) enable(control, turns.length > 0);
    drawTurns(this.#list, sheet, form.index, (index) => form.pick(index));
    if (turns.length > this.#listed && form.index === turns.length)
      this.#list.scrollTop = this.#list.scrollHeight;
    this.#listed = turns.length;
    this.#drawWarning();
    this.#drawStatus();
    this.settings.draw();
    this.preview.draw(form.index, open ? form.turn : null);
  }

  /** Names the first wrong turn, since those after it may be wrong only because of it. */
  #drawWarning() {
    const { entered, known } = this.sheet;
    const problems = entered.turns.map((turn, index) => problemOf(turn, known[index]));
    const first = problems.findIndex(Boolean);
    const text = first < 0 ? "" : `Turn ${first + 1}: ${problems[first]}`;
    this.#firstWrong = first;
    this.#warning.hidden = first < 0 || first === this.form.index;
    if (this.#problem.textContent !== text) fill(this.#problem, text);
  }

  #drawStatus() {
    const { refusal, current, scored } = this.sheet;
    const wrong = this.#firstWrong >= 0 && `Turn ${this.#firstWrong + 1} needs correcting.`;
    const trouble = refusal ? "Not scored. See “The game”." : wrong;
    const state = scored.over ? "The game is over." : `${plural(scored.bag, "tile")} in the bag.`;
    fill(set(this.#status, { class: trouble ? "trouble" : null }), trouble || (current ? state : "Scoring…"));
  }

  /** A sheet that has not changed goes back to the review that it has. */
  async #review() {
    const gcg = await this.sheet.gcg();
    const last = thisTab.recall("scoresheet.reviewed", { gcg: "", id: "" });
    const path = `/games/${last.id}`;
    if (last.gcg === gcg && (await get(path).catch(() => null))) return go(`${path}#review`);
    await withName("Review", async () => {
      const id = await importRecord(new Blob([gcg]));
      thisTab.remember("scoresheet.reviewed", id && { gcg, id });
    });
  }

  async #startAgain() {
    if (!(await confirm("Start again?", "This clears the turns. Undo brings them back.", "Start again")))
      return;
    this.sheet.change({ turns: [] });
    this.form.clear();
  }
}
