/** /tournaments/{id}/desk: what an organiser does while it runs. */

import { get, Problem, post } from "../api/http.js";
import { identity } from "../api/identity.js";
import { listing } from "../lobby/game-list.js";
import { entriesCard } from "../tournaments/entries.js";
import {
  announcementList,
  followTournament,
  hasRounds,
  isLive,
  styled,
  subheading,
} from "../tournaments/following.js";
import { roundsCard, roundsToCome } from "../tournaments/rounds.js";
import { askPairing, askRemoval, askResult, askSitOut, askTakeDown } from "../tournaments/rulings.js";
import { describeResult, kindOf, record } from "../tournaments/standings.js";
import { card, fill, h, set, soft } from "../ui/dom.js";
import { button, lineForm } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { everything, paged } from "../ui/paged.js";
import { dotted, listed } from "../ui/words.js";

/** @import { Announcement, Pairing, Standing, Tournament, TournamentGame } from "../api/types" */
/** @import { Child } from "../ui/dom.js" */

/** @param {string} title @param {string} detail @param {...Child} actions */
const line = (title, detail, ...actions) =>
  h(
    "li",
    { class: "desk-line" },
    h("div", {}, h("strong", {}, title), soft(detail)),
    h("div", { class: "row" }, actions),
  );

/** The buttons are drawn afresh with each change, so the focus goes by their keys. @param {string | null | undefined} key */
function focusOn(key) {
  if (!key || document.querySelector("dialog[open]")) return;
  const found = [...document.querySelectorAll("button")].find(({ dataset }) => dataset.key === key);
  (found ?? document.querySelector("main"))?.focus({ preventScroll: true });
}

/** @type {import("../router.js").Page} */
export async function deskPage({ id, signal, show }) {
  const path = `/tournaments/${id}`;
  /** @type {Tournament} */
  let tournament = await get(path, {}, signal);
  if (tournament.organiser.id !== identity()?.id)
    throw new Problem(
      `Only ${tournament.organiser.name}, who organises it, can use this desk.`,
      403,
      "forbidden",
    );
  const ladder = tournament.format === "ladder";
  /** The button that was last focused, until something else is. @type {string | undefined} */
  let focused;

  /** @param {string} verb @param {string} subject @param {string} key @param {() => Promise<Tournament | null>} open */
  function action(verb, subject, key, open) {
    const pressed = async () => {
      const latest = await open();
      if (latest) await update(latest);
      // On a slow network the organiser may have gone on to something else by now.
      if (document.activeElement === document.body) focusOn(`${verb} ${key}`);
    };
    return set(button(verb, pressed), { "aria-label": `${verb}: ${subject}`, "data-key": `${verb} ${key}` });
  }

  /** @param {TournamentGame} game */
  function gameLine(game) {
    const [title, ended, key] = [game.names.join(" v "), Boolean(game.reason), game.id];
    const open = key && (ended || game.awaited) && tournament.status !== "cancelled";
    return line(
      title,
      describeResult(game, hasRounds(tournament)),
      open && action(ended ? "Correct" : "Award", title, key, () => askResult(tournament, key, game)),
    );
  }

  /** @param {Pairing} pairing @param {number} index @param {Pairing[]} all */
  function pairingLine(pairing, index, all) {
    const { names, games_begun, next_game, round } = pairing;
    const [title, waiting] = [names.join(" v "), tournament.round_waiting];
    const movable = hasRounds(tournament) && (waiting || (names.length > 1 && !games_begun));
    return line(
      title,
      names.length === 1 ? "Bye" : games_begun ? "Has games to come" : "Not begun",
      movable && action("Change", title, String(index), () => askPairing(path, round, pairing, all)),
      next_game &&
        !waiting &&
        action("Award next", title, next_game, () => askResult(tournament, next_game, pairing)),
    );
  }

  /** @param {Standing} row */
  function entrantLine(row) {
    const rounds = tournament.format === "swiss" ? roundsToCome(tournament) : [];
    const away = row.sits_out.filter((each) => rounds.includes(each)).map(String);
    const active = isLive(tournament) && !row.withdrawn && !row.eliminated;
    return line(
      row.name,
      dotted(record(row), kindOf(row), away.length > 0 && `Sits out round ${listed(away)}`),
      active &&
        rounds.length > 0 &&
        action("Sit out", row.name, row.entrant, () => askSitOut(path, row, rounds)),
      active && action("Remove", row.name, row.entrant, () => askRemoval(tournament, row)),
    );
  }

  /** @param {Announcement} announcement */
  const takeDown = (announcement) =>
    announcement.kind === "message" &&
    action("Take down", announcement.text, announcement.id, () => askTakeDown(path, announcement));

  /** @param {string} status @param {string} empty */
  const games = (status, empty) =>
    paged(
      `${path}/games`,
      { status, order: "newest" },
      10,
      (items) => listing(items.map(gameLine), empty),
      signal,
    );
  const [entries, playing, finished, said] = await Promise.all([
    entriesCard(path, update, signal),
    games("playing", "None just now."),
    games("over", "None yet."),
    paged(`${path}/announcements`, {}, 3, (items) => announcementList(items, takeDown), signal),
    styled,
  ]);
  const rounds = roundsCard(path, () => tournament, update);
  const [pairings, entrants] = [h("section", { class: "card" }), h("div")];
  const live = card("Being played", playing.element);
  const announce = lineForm(
    "Announce",
    h("input", { name: "text", maxlength: 500, autocomplete: "off" }),
    async (text) => update(await post(`${path}/announcements`, { text })),
    "To all entrants",
  );

  /** @param {Tournament} latest */
  async function update(latest) {
    if (latest.version < tournament.version) return;
    tournament = latest;
    const running = latest.status === "running" && !ladder;
    /** @type {[Pairing[], ...unknown[]]} */
    const [all] = await Promise.all([
      running && latest.round ? everything(`${path}/pairings`, { round: latest.round }, signal) : [],
      playing.refresh(),
      finished.refresh(),
      said.refresh(),
      !entries.element.hidden && entries.refresh(),
    ]);
    if (latest !== tournament) return;
    rounds.draw(latest);
    entries.draw(latest);
    const open = all.flatMap((each, index) =>
      latest.round_waiting || each.next_game ? [pairingLine(each, index, all)] : [],
    );
    fill(
      pairings,
      h("h2", {}, hasRounds(latest) ? `Pairings for round ${latest.round}` : "Pairings"),
      listing(open, ""),
    ).hidden = !open.length;
    fill(entrants, listing(latest.standings.map(entrantLine), "Nobody has entered yet."));
    live.hidden = ladder || (!latest.games_playing && (!running || latest.round_waiting));
    if (document.activeElement === document.body) focusOn(focused);
  }
  await update(tournament);
  setTitle("Desk", tournament.name);
  /** @param {FocusEvent} event */
  const onfocusin = ({ target }) => {
    focused = /** @type {HTMLElement} */ (target).dataset.key;
  };
  show(
    h(
      "div",
      { class: "stack", onfocusin },
      subheading(tournament, "Organiser’s desk"),
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          rounds.element,
          pairings,
          live,
          !ladder && card("Results", finished.element),
        ),
        h(
          "div",
          { class: "stack" },
          card("Announcements", announce, said.element),
          card("Entrants", entrants),
          entries.element,
        ),
      ),
    ),
  );
  await followTournament(tournament, update, signal);
}
