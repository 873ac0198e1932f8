/** /tournaments/{id}: entering it, and its results as they come in. */

import { get, post, request, send } from "../api/http.js";
import { identity } from "../api/identity.js";
import { describeTerms } from "../game/help.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { reportButton } from "../moderation/report.js";
import { showsNotifications } from "../notifications/bar.js";
import { followIntoGames } from "../notifications/next-game.js";
import { go, reload } from "../router.js";
import {
  admitsPeople,
  describeAdmission,
  enterTournament,
  loadTournament,
} from "../tournaments/admission.js";
import { bracket, bracketRounds } from "../tournaments/bracket.js";
import {
  announcementLine,
  announcementList,
  comingRound,
  followTournament,
  hasRounds,
  isLive,
  progress,
  styled,
} from "../tournaments/following.js";
import { describeHosting, howToSubmit } from "../tournaments/hosting.js";
import { ladderPanel } from "../tournaments/ladder.js";
import { nextGame } from "../tournaments/next-game.js";
import {
  crosstable,
  describeResult,
  kindOf,
  matchVerdict,
  standingsTable,
} from "../tournaments/standings.js";
import { confirm } from "../ui/dialog.js";
import { card, download, fill, h, holdFocus, set } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { everything, paged } from "../ui/paged.js";
import { dotted, figure, plural, titled } from "../ui/words.js";

/** @import { Pairing, Tournament, TournamentGame } from "../api/types" */

const CROSSTABLE_ROWS = 40;

/** @param {TournamentGame} game */
const isMine = ({ entrants }) => entrants.includes(identity()?.id ?? "");

/** @param {TournamentGame} each @param {boolean} withRound */
function gameEntry(each, withRound) {
  const { game, names, scores, reason } = each;
  const result = reason
    ? h("span", {}, scores?.map(figure).join(" – "))
    : isMine(each)
      ? tag("Play", "good")
      : tag("Watch");
  return entry(game && `/games/${game}`, names.join(" v "), describeResult(each, withRound), result);
}

/** @param {Pairing} pairing */
const pairingEntry = ({ names }) => entry(null, names.join(" v "), names.length === 1 ? "Bye" : "", null);

/** @param {Tournament} first @param {(tournament: Tournament) => Promise<void>} changed */
function controls({ id, format, rated }, changed) {
  const [path, ladder] = [`/tournaments/${id}`, format === "ladder"];
  const { problem, run } = attempts();
  /** @param {string} title @param {string} text @param {string} verb @param {string} target */
  const remove = (title, text, verb, target) =>
    run(async () => {
      if (!(await confirm(title, text, verb))) return;
      /** @type {Tournament} */
      const latest = await request("DELETE", target);
      // To leave a private tournament before its start is to lose sight of it.
      const left = latest.visibility === "private" && latest.status === "open";
      return left ? go("/tournaments") : changed(latest);
    });
  const enter = button("Enter", () => run(() => enterTournament(path, changed)), "primary");
  const start = button("Start", () => run(async () => changed(await post(`${path}/start`))), "primary");
  const withdraw = button("Withdraw", () =>
    remove(
      "Withdraw?",
      ladder
        ? "You get no more games, and can enter again later."
        : "You forfeit any games that you have left, and are ranked below all who finish.",
      "Withdraw",
      `${path}/entrants/me`,
    ),
  );
  const cancel = button(
    "Cancel tournament",
    () =>
      remove(
        "Cancel the tournament?",
        `No more games will begin. ${rated ? "Those being played go on, as they count for lasting ratings." : "Those being played are called off."}`,
        "Cancel it",
        path,
      ),
    "danger",
  );
  const [desk, boards, wall] = [
    ["desk", "Organiser’s desk"],
    ["boards", "Live boards"],
    ["wall", "Wall display"],
  ].map(([part, label]) => h("a", { class: "button", href: `${path}/${part}` }, label));
  const late = h(
    "p",
    { class: "soft" },
    "You can still enter. The rounds that you have missed count as lost.",
  );
  return {
    elements: [late, h("div", { class: "row" }, enter, start, desk, boards, wall, withdraw, cancel), problem],
    /** @param {Tournament} tournament */
    draw(tournament) {
      const { status, organiser, standings, rounds } = tournament;
      const [me, restoreFocus] = [identity()?.id, holdFocus(enter.parentElement)];
      const row = standings.find(({ entrant }) => entrant === me);
      const [entered, live] = [row && !row.withdrawn && !row.eliminated, isLive(tournament)];
      late.hidden =
        !admitsPeople(tournament) ||
        status !== "running" ||
        format !== "swiss" ||
        !!row ||
        comingRound(tournament) > (rounds ?? 0);
      enter.hidden =
        ladder || Boolean(entered) || (status !== "open" && late.hidden) || !admitsPeople(tournament);
      start.hidden = status !== "open" || organiser.id !== me;
      withdraw.hidden = !live || !entered;
      cancel.hidden = !live || organiser.id !== me;
      desk.hidden = organiser.id !== me;
      boards.hidden = status !== "running";
      restoreFocus();
    },
  };
}

/** @param {Tournament} tournament */
function heading(tournament) {
  const hosted = tournament.admits === "hosted";
  const takesEntries = tournament.status === "open" || (tournament.format === "ladder" && isLive(tournament));
  const terms = dotted(
    titled(tournament.format),
    tournament.format !== "ladder" && `${plural(tournament.games_per_pairing, "game")} a pairing`,
    describeTerms(hosted ? { ...tournament, clock: null } : tournament),
    !hosted && tournament.assistance !== null && (tournament.assistance ? "Hints allowed" : "No hints"),
    tournament.keep_games !== null && `Only its latest ${plural(tournament.keep_games, "game")} are kept`,
    describeAdmission(tournament),
    describeHosting(tournament),
  );
  return [
    h("h1", {}, tournament.name),
    h("p", { class: "soft" }, terms),
    tournament.description ? h("p", { class: "description", dir: "auto" }, tournament.description) : null,
    hosted && takesEntries ? howToSubmit() : null,
  ];
}

/** All that the link's code shows of a private tournament, until one has entered. @param {Tournament} tournament */
function privateEntry(tournament) {
  const { problem, run } = attempts();
  const enter = button(
    "Enter",
    () => run(() => enterTournament(`/tournaments/${tournament.id}`, reload)),
    "primary",
  );
  setTitle(tournament.name);
  return h(
    "div",
    { class: "card narrow" },
    heading(tournament),
    h("p", {}, progress(tournament)),
    admitsPeople(tournament) && enter,
    problem,
  );
}

/** A plain link sends no token, which a private tournament's files need. @param {string} id @param {() => boolean} isPrivate */
function downloadLinks(id, isPrivate) {
  const { problem, run } = attempts();
  const links = [
    ["standings.csv", "Standings (CSV)"],
    ["games.csv", "Results (CSV)"],
    ["games.zip", "Games (GCG)"],
  ].map(([file, label]) => {
    const path = `/tournaments/${id}/${file}`;
    /** @param {Event} event */
    const onclick = (event) => {
      if (!isPrivate()) return;
      event.preventDefault();
      return run(async () => download(await (await send("GET", path)).blob(), `${id}-${file}`));
    };
    return h("a", { class: "button", href: `/v1${path}`, download: true, onclick }, label);
  });
  return [h("div", { class: "row" }, links), problem];
}

/** @type {import("../router.js").Page} */
export async function tournamentPage({ id, signal, show }) {
  const path = `/tournaments/${id}`;
  let { tournament, visible } = await loadTournament(path, signal);
  if (!visible) return styled.then(() => show(privateEntry(tournament)));
  const ladder = tournament.format === "ladder";
  const draw = (/** @type {TournamentGame} */ game) => gameEntry(game, hasRounds(tournament));
  /** @param {string} status @param {string} empty */
  const games = (status, empty) =>
    paged(
      `${path}/games`,
      { status, order: "newest" },
      8,
      (items) => listing(items.map(draw), empty),
      signal,
    );
  const [playing, finished, said] = await Promise.all([
    games("playing", "None just now."),
    games("over", "None yet."),
    paged(`${path}/announcements`, {}, 3, (items) => announcementList(items), signal),
    styled,
  ]);
  const [state, bar, mine] = [
    h("p", { role: "status" }),
    h("progress", { "aria-label": "Games played" }),
    h("div", { class: "next-game" }),
  ];
  const [standings, grid] = [h("section", { class: "card" }), h("section", { class: "card" })];
  const [notice, announcements] = [announcementLine(), card("Announcements", said.element)];
  const pairings = h("section", { class: "card urgent" });
  const live = card("Being played", playing.element);
  live.classList.add("urgent");
  const downloads = downloadLinks(id, () => tournament.visibility === "private");
  const head = h("div", { class: "stack" });
  const results = h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, grid, announcements, card("Download", downloads)),
    h("div", { class: "stack" }, pairings, live, card("Finished games", finished.element)),
  );
  const [actions, panel] = [controls(tournament, update), ladder ? ladderPanel(path, update) : null];
  const [tree, listedAs] = [h("section", { class: "card" }), h("p", { class: "soft" })];

  /** @param {Tournament} latest */
  async function update(latest) {
    const { status, name } = latest;
    const row = latest.standings.find(({ entrant }) => entrant === identity()?.id);
    const [rows, next, waiting, rounds] = await Promise.all([
      status !== "open" && get(`${path}/crosstable`, { limit: CROSSTABLE_ROWS }, signal),
      row &&
        (latest.games_playing > 0 || (status === "running" && !row.withdrawn)) &&
        get(`${path}/entrants/me/next`, {}, signal),
      latest.round_waiting && hasRounds(latest)
        ? everything(`${path}/pairings`, { round: latest.round }, signal)
        : [],
      bracketRounds(latest, signal),
      said.refresh(),
      playing.refresh(),
      finished.refresh(),
    ]);
    if (latest.version < tournament.version) return;
    tournament = latest;
    setTitle(Boolean(next?.game) && "● Your game is ready", name);
    const title = heading(latest);
    if (head.textContent !== title.map((each) => each?.textContent).join("")) fill(head, title);
    state.textContent = progress(latest);
    set(bar, { value: latest.games_played, max: latest.games_total, hidden: status !== "running" || ladder });
    actions.draw(latest);
    fill(mine, next && nextGame(latest, next)).hidden = ladder ? !next?.game : !next;
    panel?.draw(latest, Boolean(next?.game));
    fill(listedAs, `You are listed as ${row?.name}.`).hidden = !row || row.name === identity()?.name;
    // Redrawing it must not scroll a wide bracket back to its first round.
    const scrolled = tree.querySelector(".scroller")?.scrollLeft;
    fill(tree, h("h2", {}, "Bracket"), bracket(rounds)).hidden = !rounds.length;
    tree.querySelector(".scroller")?.scrollTo({ left: scrolled });
    notice.draw(latest);
    announcements.hidden = !announcements.querySelector("li");
    fill(
      pairings,
      h("h2", {}, `Pairings for round ${latest.round}`),
      listing(waiting.map(pairingEntry), ""),
    ).hidden = !waiting.length;
    results.hidden = status === "open";
    live.hidden = !latest.games_playing && (status !== "running" || latest.round_waiting);
    if (status === "open") {
      const entrants = latest.standings.map((row) => entry(null, row.name, kindOf(row) || "Person", null));
      fill(
        standings,
        h("h2", {}, plural(entrants.length, "entrant")),
        listing(entrants, "Nobody has entered yet."),
      );
    } else {
      fill(
        standings,
        h("h2", {}, "Standings"),
        matchVerdict(latest),
        standingsTable(latest),
        ladder &&
          h(
            "p",
            { class: "soft" },
            "The order is by rating less its margin of error, which is as much as the results prove.",
          ),
      );
      fill(
        grid,
        h("h2", {}, rows.next ? `Crosstable of the top ${CROSSTABLE_ROWS}` : "Crosstable"),
        crosstable(rows.items),
      );
    }
  }
  await update(tournament);
  show(
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "card" },
        head,
        state,
        bar,
        notice.element,
        mine,
        panel?.element,
        listedAs,
        actions.elements,
      ),
      tree,
      standings,
      results,
      tournament.organiser.id !== identity()?.id &&
        h("div", {}, reportButton("tournament", id, "this tournament", "quiet")),
    ),
  );
  showsNotifications((each) => each.type === "announcement" && each.tournament === id, signal);
  followIntoGames(id, signal);
  await followTournament(tournament, update, signal);
}
