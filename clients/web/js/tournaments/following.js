/** What a tournament's pages share: their styles, keeping up with it, and saying how it stands. */

import { follow, pause } from "../api/follow.js";
import { get } from "../api/http.js";
import { h, soft } from "../ui/dom.js";
import { ago, dotted, listed, plural } from "../ui/words.js";

/** @import { Announcement, Tournament } from "../api/types" */

// Bots can finish many games a second, which is more than anyone can read.
const LEAST_INTERVAL = 1000;

/** @type {Record<string, string>} */
const STALLS = {
  storage: "No new games: the organiser’s storage quota is used up",
  games_a_day: "No new games: the organiser’s quota for today is used up",
  strangers_share: "No new games: strangers need the organiser’s leave to use more than half of a quota",
};

const STORAGE_LOW = "The organiser’s storage is nearly full, and no games begin once it is";

/** Settles once the styles are there, or have failed to come. */
export const styled = new Promise((resolve) => {
  const href = new URL("../../css/tournaments.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
});

/** @param {Tournament} tournament */
export const isLive = ({ status }) => status === "open" || status === "running";

/** @param {Tournament} tournament */
export const hasRounds = ({ format }) => format === "swiss" || format === "knockout";

/** The first round that has not started. @param {Tournament} tournament */
export const comingRound = ({ round, round_waiting }) => (round_waiting ? round : round + 1);

/** @param {string} time */
export function when(time) {
  const moment = new Date(time);
  const today = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
}

/**
 * Calls `draw` with each new version, for as long as the page is open. Results can be corrected after the end.
 * @param {Tournament} first @param {(latest: Tournament) => Promise<unknown>} draw @param {AbortSignal} signal
 */
export function followTournament({ id, version }, draw, signal) {
  return follow(async (wait) => {
    /** @type {Tournament} */
    const latest = await get(`/tournaments/${id}`, { after: version, wait }, signal);
    if (latest.version > version) await Promise.all([draw(latest), pause(LEAST_INTERVAL, signal)]);
    version = latest.version;
    return true;
  }, signal);
}

/** @param {Tournament} tournament */
export function progress(tournament) {
  const { status, round, rounds, games_played, games_total, organiser, standings, paused } = tournament;
  if (status === "open" && tournament.starts_at) {
    const time = when(tournament.starts_at);
    if (tournament.start_refused) return `It could not start at ${time}, and is still open for entries.`;
    return `Open for entries. It starts by itself at ${time}.`;
  }
  if (status === "open") return `Open for entries until ${organiser.name} starts it.`;
  const after = `after ${plural(games_played, "game")}`;
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (status === "over") return `Finished ${after}. First place: ${listed(winners)}.`;
  if (status !== "running") return `Cancelled ${after}.`;
  const stalled = tournament.stalled ? STALLS[tournament.stalled] : tournament.storage_low && STORAGE_LOW;
  if (tournament.format === "ladder") {
    const online = standings.filter((row) => !row.computer && !row.withdrawn && !row.resting).length;
    return dotted(`${plural(games_played, "game")} played`, `${online} online`, paused && "Paused", stalled);
  }
  const time = tournament.start_times.find((each) => each.round === round);
  const waiting = time && !paused ? `Starts at ${when(time.at)}` : "Waiting to start";
  return dotted(
    rounds !== 1 && round > 0 && `Round ${round} of ${rounds}`,
    tournament.round_waiting && waiting,
    paused && (hasRounds(tournament) && !tournament.round_waiting ? "Pausing after this round" : "Paused"),
    `${games_played} of ${plural(games_total ?? 0, "game")} played`,
    stalled,
  );
}

/** A line for the latest announcement, which a screen reader reads when it changes. */
export function announcementLine() {
  const element = h("p", { class: "announcement", role: "status" });
  return {
    element,
    /** @param {Tournament} tournament */
    draw({ announcement }) {
      if (element.textContent !== (announcement?.text ?? "")) element.textContent = announcement?.text ?? "";
    },
  };
}

/** @param {Announcement[]} items @param {(item: Announcement) => import("../ui/dom.js").Child} [action] */
export const announcementList = (items, action) =>
  h(
    "ul",
    { class: "announcements" },
    items.map((item) => h("li", {}, h("span", {}, item.text, " ", soft(ago(item.at))), action?.(item))),
  );

/** @param {Tournament} tournament @param {string} title */
export const subheading = ({ id, name }, title) =>
  h("div", {}, h("h1", {}, title), h("a", { href: `/tournaments/${id}` }, name));
