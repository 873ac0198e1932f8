/** A game that is over: its result, its replay and its review. */

import { explain } from "../api/http.js";
import { forgetDrafts } from "../game/hand.js";
import { seatNames } from "../game/names.js";
import { playOn } from "../game/play-on.js";
import { rematchButton } from "../game/rematch.js";
import { resultTable } from "../game/result.js";
import { followIntoGames } from "../notifications/next-game.js";
import { card, fill, h, set, soft } from "../ui/dom.js";
import { attempts, button, select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { setTitle } from "../ui/notices.js";
import { plural } from "../ui/words.js";
import { deleteImportButton, downloadRecord, importRemarks } from "./records.js";
import { Replay } from "./replay.js";
import { fetchReview, REVIEW_LEVELS, ReviewPanel } from "./review.js";

/** @import { Feed } from "../game/feed.js" */
/** @import { Stage } from "../game/stage.js" */

const RESULT_SHOWN_MILLISECONDS = 5000;

/** @param {Stage} stage @param {Feed} feed @param {AbortSignal} signal */
export function showFinished(stage, feed, signal) {
  const { game } = feed;
  const replay = new Replay(stage, feed, signal);
  const { problem, run } = attempts();
  const reviewCard = h("section", { class: "card review", hidden: true });
  const notesCard = h("section", { class: "card notes", hidden: true });
  /** @type {ReviewPanel | undefined} */
  let panel;

  const drawHistory = () =>
    stage.history.draw(
      game,
      replay.turns,
      (index) => replay.goTo(index),
      (turn) => h("span", {}, panel?.remark(turn), turn.event.note && soft(" · note")),
    );
  let reviewing = new AbortController();
  /** Another level may be chosen while one is under way. @param {string} level */
  async function startReview(level) {
    reviewing.abort();
    reviewing = new AbortController();
    const during = AbortSignal.any([signal, reviewing.signal]);
    const bar = h("progress", { "aria-label": "Reviewing" });
    const count = h("p", { class: "soft" }, "Waiting for the engine…");
    const about = REVIEW_LEVELS.find(({ value }) => value === level)?.about;
    panel?.stopRetrying();
    panel = undefined;
    drawHistory();
    levels.value = level;
    fill(findings, h("p", { class: "verdict" }, about), bar, count);
    reviewCard.hidden = false;
    review.hidden = true;
    history.replaceState(null, "", level === "strong" ? "#review" : `#review-${level}`);
    /** @param {import("../api/types").Review} so_far */
    const progress = ({ done, total }) => {
      if (done) set(bar, { value: done, max: total });
      if (done) count.textContent = `${done} of ${plural(total, "turn")} reviewed.`;
    };
    const found = await fetchReview(game, level, progress, during).catch(explain);
    if (during.aborted) return;
    if (found && typeof found !== "string") {
      panel = new ReviewPanel(found, replay);
      fill(findings, panel.parts);
      stage.history.element.after(result);
    } else {
      fill(findings, h("p", { class: "problem", role: "alert" }, found));
      reviewCard.hidden = !found;
      review.hidden = false;
    }
    drawHistory();
    await replay.goTo(replay.index);
    if (panel && document.activeElement !== levels) stage.history.list.focus({ preventScroll: true });
  }
  /** @type {HTMLSelectElement} */
  const levels = select(REVIEW_LEVELS, "strong", {
    "aria-label": "Level of review",
    onchange: () => startReview(levels.value),
  });
  const findings = h("div", { class: "findings" });
  fill(reviewCard, h("div", { class: "spread" }, h("h2", {}, "Review"), levels), findings);
  const review = button("Review", () => startReview(levels.value));
  const analyse = h("a", { class: "button quiet" }, "Analyse this turn");
  const resume = button(
    "Play on from here",
    () => run(async () => replay.before && playOn(replay.before)),
    "quiet",
  );
  const rematch =
    game.my_seats.length > 0 &&
    !game.tournament &&
    game.result?.reason !== "cancelled" &&
    rematchButton(game, run, signal);
  const entered = game.my_seats.some((seat) => !game.seats[seat].players[0].bot) && game.tournament;
  if (entered) followIntoGames(entered, signal, RESULT_SHOWN_MILLISECONDS);
  const fromTournament = h("div", { class: "stack", hidden: true });
  /** @param {string} ending */
  function showEnding(ending) {
    setTitle(ending.replace(/\.$/, ""), game.title ?? seatNames(game).join(" v "));
    if (ending === replay.ending) return;
    replay.ending = ending;
    if (replay.index === replay.turns.length) replay.goTo(replay.index);
  }
  if (game.tournament)
    import("../tournaments/after-game.js").then(
      ({ showAfterGame }) => showAfterGame(game, fromTournament, showEnding, signal),
      () => {}, // the tournament's own page says the same
    );
  const result = card(
    "Result",
    fromTournament,
    resultTable(game),
    h(
      "div",
      { class: "row" },
      rematch,
      replay.turns.length > 0 && review,
      entered
        ? h("a", { class: "button", href: `/tournaments/${game.tournament}` }, "Back to the tournament")
        : h("a", { class: "button", href: "/" }, "New game"),
    ),
  );

  replay.onstep = () => {
    const { before, index, turns } = replay;
    const judged = Boolean(game.lexicon_digest); // a record may be imported with no word list
    const seat =
      judged && before && before.turn === turns[index].event.seat ? before.seats[before.turn] : null;
    // Once the bag is empty, a rack that was not recorded may be deduced.
    resume.hidden = !seat?.tile_count || (seat.rack?.length !== seat.tile_count && Boolean(before?.bag));
    set(analyse, { hidden: !seat?.tile_count, href: `/analysis?game=${game.id}&version=${before?.version}` });
    // While a turn is being studied, its better moves need the room.
    result.hidden = Boolean(panel) && index < turns.length;
    panel?.draw();
    const ends = index < 0 ? "created" : "ended";
    const { note } = turns[index]?.event ?? feed.events.find(({ type }) => type === ends) ?? {};
    fill(notesCard, h("h2", {}, game.title ?? "Note"), note && h("p", { tabindex: 0 }, note));
    notesCard.hidden = !note && !game.title;
  };
  const download = button(
    [icon("download"), "Download GCG"],
    () => run(() => downloadRecord(game.id)),
    "quiet",
  );
  const forQuackle = button("GCG for Quackle", () => run(() => downloadRecord(game.id, "quackle")), "quiet");
  fill(
    stage.side,
    problem,
    importRemarks(game.id),
    notesCard,
    reviewCard,
    result,
    stage.chat,
    stage.history.element,
    stage.tools(download, forQuackle, resume, analyse, deleteImportButton(game, run)),
  );
  forgetDrafts(game.id);
  showEnding(replay.ending);
  drawHistory();
  replay.goTo(replay.index);
  const asked = /^#review(?:-(expert))?$/.exec(location.hash);
  if (asked) startReview(asked[1] ?? "strong");
}
