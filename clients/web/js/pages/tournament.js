/** /tournaments/{id}: entering it, and its results as they come in. */

import { follow, pause } from "../api/follow.js";
import { get, post, request } from "../api/http.js";
import { identity } from "../api/identity.js";
import { describeTerms } from "../game/help.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { withName } from "../lobby/sign-up.js";
import { crosstable, kindOf, matchVerdict, standingsTable } from "../tournaments/standings.js";
import { confirm } from "../ui/dialog.js";
import { card, fill, h, refill, set } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { dotted, figure, listed, plural, titled } from "../ui/words.js";

/** @import { Tournament, TournamentGame } from "../api/types" */

// Bots can finish many games a second, which is more than anyone can read.
const LEAST_INTERVAL = 1000;
const CROSSTABLE_ROWS = 40;

/** @param {TournamentGame} game */
const isMine = ({ entrants }) => entrants.includes(identity()?.id ?? "");

/** @param {TournamentGame} each */
function gameEntry(each) {
  const { game, round, names, scores, reason } = each;
  const ending = reason && reason !== "out" && titled(reason);
  const result = reason
    ? h("span", {}, scores?.map(figure).join(" – "))
    : isMine(each)
      ? tag("Play", "good")
      : tag("Watch");
  return entry(game && `/games/${game}`, names.join(" v "), dotted(`Round ${round}`, ending), result);
}

/** @param {Tournament} tournament */
function progress({ status, round, rounds, games_played, games_total, organiser, standings }) {
  if (status === "open") return `Open for entries until ${organiser.name} starts it.`;
  const after = `after ${plural(games_played, "game")}`;
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (status === "over") return `Finished ${after}. First place: ${listed(winners)}.`;
  if (status !== "running") return `Cancelled ${after}.`;
  return dotted(
    rounds !== 1 && `Round ${round} of ${rounds}`,
    `${games_played} of ${plural(games_total ?? 0, "game")} played`,
  );
}

/** @param {string} path @param {(tournament: Tournament) => Promise<void>} changed */
function controls(path, changed) {
  const { problem, run } = attempts();
  /** @param {string} title @param {string} text @param {string} verb @param {string} target */
  const remove = (title, text, verb, target) =>
    run(async () => (await confirm(title, text, verb)) && changed(await request("DELETE", target)));
  const enter = button(
    "Enter",
    () => run(() => withName("Enter", async () => changed(await post(`${path}/entrants`)))),
    "primary",
  );
  const start = button("Start", () => run(async () => changed(await post(`${path}/start`))), "primary");
  const withdraw = button("Withdraw", () =>
    remove("Withdraw?", "You forfeit any games that you have left.", "Withdraw", `${path}/entrants/me`),
  );
  const cancel = button(
    "Cancel tournament",
    () => remove("Cancel the tournament?", "No more games will be played.", "Cancel it", path),
    "danger",
  );
  const row = h("div", { class: "row" }, enter, start, withdraw, cancel);
  return {
    elements: [row, problem],
    /** @param {Tournament} tournament */
    draw({ status, organiser, standings }) {
      const me = identity()?.id;
      const entered = standings.some(
        ({ entrant, withdrawn, eliminated }) => entrant === me && !withdrawn && !eliminated,
      );
      const live = status === "open" || status === "running";
      enter.hidden = status !== "open" || entered;
      start.hidden = status !== "open" || organiser.id !== me;
      withdraw.hidden = !live || !entered;
      cancel.hidden = !live || organiser.id !== me;
      row.hidden = [enter, start, withdraw, cancel].every(({ hidden }) => hidden);
    },
  };
}

/** @type {import("../router.js").Page} */
export async function tournamentPage({ id, signal, show }) {
  const path = `/tournaments/${id}`;
  /** @type {Tournament} */
  let tournament = await get(path, {}, signal);
  /** @param {string} status @param {string} empty */
  const games = (status, empty) =>
    paged(`${path}/games`, { status }, 8, (items) => listing(items.map(gameEntry), empty), signal);
  const [playing, finished] = await Promise.all([
    games("playing", "None just now."),
    games("over", "None yet."),
  ]);
  const [state, bar, mine] = [
    h("p", { role: "status" }),
    h("progress", { "aria-label": "Games played" }),
    h("div"),
  ];
  const [standings, grid] = [h("section", { class: "card" }), h("section", { class: "card" })];
  const live = card("Being played", playing.element);
  const downloads = h(
    "div",
    { class: "row" },
    [
      ["standings.csv", "Standings (CSV)"],
      ["games.csv", "Results (CSV)"],
      ["games.zip", "Games (GCG)"],
    ].map(([file, label]) => h("a", { class: "button", href: `/v1${path}/${file}`, download: true }, label)),
  );
  const results = h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, grid, card("Download", downloads)),
    h("div", { class: "stack" }, live, card("Finished games", finished.element)),
  );
  const actions = controls(path, update);

  /** @param {Tournament} latest */
  async function update(latest) {
    const { status, name } = latest;
    const me = identity()?.id;
    const [rows, ready] = await Promise.all([
      status !== "open" && get(`${path}/crosstable`, { limit: CROSSTABLE_ROWS }, signal),
      status === "running" &&
        latest.standings.some(({ entrant }) => entrant === me) &&
        get(`${path}/games`, { status: "playing", entrant: me }, signal),
      playing.refresh(),
      finished.refresh(),
    ]);
    if (latest.version < tournament.version) return;
    tournament = latest;
    setTitle(ready?.items?.length > 0 && "● Your game is ready", name);
    state.textContent = progress(latest);
    set(bar, { value: latest.games_played, max: latest.games_total, hidden: status !== "running" });
    actions.draw(latest);
    refill(set(mine, { hidden: !ready?.items?.length }), ready && listing(ready.items.map(gameEntry), ""));
    results.hidden = status === "open";
    live.hidden = status !== "running";
    if (status === "open") {
      const entrants = latest.standings.map((row) => entry(null, row.name, kindOf(row) || "Person", null));
      fill(
        standings,
        h("h2", {}, plural(entrants.length, "entrant")),
        listing(entrants, "Nobody has entered yet."),
      );
    } else {
      refill(standings, h("h2", {}, "Standings"), matchVerdict(latest), standingsTable(latest.standings));
      fill(
        grid,
        h("h2", {}, rows.next ? `Crosstable of the top ${CROSSTABLE_ROWS}` : "Crosstable"),
        crosstable(rows.items),
      );
    }
  }
  await update(tournament);
  const terms = dotted(
    titled(tournament.format),
    `${plural(tournament.games_per_pairing, "game")} a pairing`,
    describeTerms(tournament),
  );
  show(
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "card" },
        h("h1", {}, tournament.name),
        h("p", { class: "soft" }, terms),
        state,
        bar,
        mine,
        actions.elements,
      ),
      standings,
      results,
    ),
  );
  await follow(async (wait) => {
    if (tournament.status === "over" || tournament.status === "cancelled") return false;
    const latest = await get(path, { after: tournament.version, wait }, signal);
    if (latest.version > tournament.version)
      await Promise.all([update(latest), pause(LEAST_INTERVAL, signal)]);
    return true;
  }, signal);
}
