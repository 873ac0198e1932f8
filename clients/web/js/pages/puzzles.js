/** /puzzles: one puzzle at a time, with the player's rating and streak. */

import { get, post } from "../api/http.js";
import { identity } from "../api/identity.js";
import { Board } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { drawUnseenTiles } from "../game/unseen.js";
import { withName } from "../lobby/sign-up.js";
import { chooser, firstPuzzle } from "../puzzles/choosing.js";
import { Mover } from "../study/mover.js";
import { createFrame, styled } from "../study/surface.js";
import { confirm } from "../ui/dialog.js";
import { card, classes, fill, h, soft } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { announce, setTitle } from "../ui/notices.js";
import { dotted, listed, plural, ratingOf, signed, titled } from "../ui/words.js";

/** @import { Placed } from "../api/types" */
/** @import { Attempt, Puzzle, PuzzleRating, Theme } from "../puzzles/types" */
/** @import { Wanted } from "../study/mover.js" */

/** @param {PuzzleRating | null} player @param {number} [change] */
const standing = (player, change) =>
  player &&
  dotted(
    `Streak ${player.streak}`,
    `Best ${player.best_streak}`,
    `Rating ${ratingOf(player)}${change ? ` (${signed(change)})` : ""}`,
  );

/** @param {Attempt} made */
function verdictOf({ correct, move, score, phonies }) {
  if (correct) return "Solved!";
  if (phonies.length) return `Not in the dictionary: ${listed(phonies)}.`;
  return move === "-" ? "Here is the answer." : `Not this time. Yours scores ${plural(score, "point")}.`;
}

/** @param {Puzzle} puzzle @param {Theme[]} themes */
const aboutCard = (puzzle, themes) =>
  card(
    `This puzzle is rated ${puzzle.rating}`,
    h(
      "ul",
      {},
      themes
        .filter(({ name }) => puzzle.themes.includes(name))
        .map(({ name, description }) => h("li", {}, h("strong", {}, titled(name)), " ", soft(description))),
    ),
  );

/** @type {import("../router.js").Page} */
export async function puzzlesPage({ id, signal, show }) {
  const [{ items: themes }, { items: lexicons }] = await Promise.all([
    get("/puzzles/themes", {}, signal),
    get("/lexicons", {}, signal),
    styled,
  ]);
  /** @type {Puzzle} */
  const puzzle = await (id ? get(`/puzzles/${id}`, {}, signal) : firstPuzzle(lexicons, signal));
  /** @type {PuzzleRating | null} */
  const player = identity() && (await get("/me/puzzle-rating", {}, signal));
  history.replaceState(null, "", `/puzzles/${puzzle.id}${location.search}`);

  const board = new Board(puzzle.layout, new Tiles(puzzle.tile_set));
  const frame = createFrame("Puzzles", board);
  const choice = chooser(puzzle, themes, lexicons, signal);
  const unseen = h("section", { class: "card" });
  const solving = new AbortController();
  const during = AbortSignal.any([signal, solving.signal]);
  const mover = new Mover(board, { ...puzzle, racks: [puzzle.rack] }, { redraw, submit }, during);

  /** @param {string} label @param {"next" | "daily"} which @param {ReturnType<typeof attempts>} attempt @param {string} [style] */
  const opener = (label, which, { run }, style) => button(label, () => run(() => choice.open(which)), style);

  /** @param {PuzzleRating | null} player @param {number} [change] */
  const drawHeadline = (player, change) =>
    fill(frame.headline, h("p", {}, h("strong", {}, puzzle.goal), h("br"), soft(standing(player, change))));

  function redraw() {
    mover.draw(true);
    board.draw({ squares: puzzle.board, ...mover.picture });
  }

  /** @param {Wanted} wanted */
  async function submit(wanted) {
    /** @type {Attempt | undefined} */
    let made;
    await withName("Try it", async () => {
      made = await post(`/puzzles/${puzzle.id}/attempts`, wanted);
    });
    if (made && !signal.aborted) reveal(made, "tiles" in wanted ? wanted.tiles : []);
  }

  async function giveUp() {
    const cost = puzzle.tried ? "You have tried this one before." : "It counts as a miss, and ends a streak.";
    if (await confirm("See the answer?", cost, "Show it")) await mover.attempt(() => submit({ move: "-" }));
  }

  /** @param {Attempt} made @param {Placed[]} tiles the player's */
  function reveal(made, tiles) {
    solving.abort();
    const attempt = attempts();
    const next = opener("Next puzzle", "next", attempt, "primary");
    const analysis = `/analysis?${new URLSearchParams({ cgp: puzzle.cgp })}`;
    const laid = made.correct ? { better: tiles, points: made.score } : {};
    board.draw({ squares: puzzle.board, better: made.answer_tiles, points: made.answer_score, ...laid });
    board.grid.classList.remove("playable");
    drawHeadline(made.player, made.rating_change);
    fill(
      frame.dock,
      h("p", { class: classes("note", made.correct ? "scored" : "refused") }, verdictOf(made)),
      h("div", { class: "moves" }, h("a", { class: "button", href: analysis }, "Analyse"), next),
      attempt.problem,
    );
    fill(frame.side, card("Why", h("p", {}, made.reason)), aboutCard(puzzle, themes), choice.element, unseen);
    next.focus({ preventScroll: true });
    announce(`${verdictOf(made)} ${made.reason}`);
  }

  const opening = attempts();
  const held = Object.values(puzzle.unseen).reduce((sum, count) => sum + count, 0) - puzzle.bag;
  choice.element.append(
    h("div", { class: "row" }, opener("Find one", "next", opening), opener("Today’s", "daily", opening)),
    opening.problem,
  );
  frame.drawScores([
    { name: "You", score: puzzle.scores[0], about: `${puzzle.bag} in the bag`, onTurn: true },
    { name: "Opponent", score: puzzle.scores[1], about: plural(held, "tile"), onTurn: false },
  ]);
  mover.advice = puzzle.tried ? "You have tried this one, so it is not rated." : "Your first try counts.";
  mover.buttons.play.textContent = "Try this";
  const moves = h("div", { class: "moves" }, button("Give up", giveUp), mover.buttons.play);
  fill(frame.dock, mover.note, mover.rackRow, moves);
  fill(frame.side, unseen, choice.element);
  drawUnseenTiles(unseen, puzzle, puzzle.unseen, []);
  board.grid.classList.add("playable");
  drawHeadline(player);
  redraw();
  setTitle("Puzzles");
  show(frame.element);
}
