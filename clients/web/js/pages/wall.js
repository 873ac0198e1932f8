/** /tournaments/{id}/wall: standings large enough to read across a room. A long list turns its own pages. */

import { get } from "../api/http.js";
import { showsNotifications } from "../notifications/bar.js";
import { announcementLine, followTournament, hasRounds, progress, styled } from "../tournaments/following.js";
import { kindOf, rating, record } from "../tournaments/standings.js";
import { classes, fill, h, soft } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { repeatable } from "../ui/input.js";
import { setTitle } from "../ui/notices.js";
import { everything } from "../ui/paged.js";
import { signed } from "../ui/words.js";

/** @import { Pairing, Standing, Tournament } from "../api/types" */

const COLUMN_ROWS = 12;
const PAGE_ROWS = 2 * COLUMN_ROWS;
const PAGE_MILLISECONDS = 12_000;
const SMALLEST_SCALE = 0.4;

/** Each entrant's opponent in the round. @param {Tournament} tournament @param {AbortSignal} signal */
async function opponents(tournament, signal) {
  const { id, status, round } = tournament;
  if (status !== "running" || !round || !hasRounds(tournament)) return new Map();
  /** @type {Pairing[]} */
  const pairings = await everything(`/tournaments/${id}/pairings`, { round }, signal);
  return new Map(
    pairings.flatMap(({ entrants, names }) =>
      entrants.map((each, seat) => [each, names.length > 1 ? `v ${names[1 - seat]}` : "Bye"]),
    ),
  );
}

/** Nobody scrolls a display on a wall, so its type gets smaller until all of it is on the screen. @param {HTMLElement} wall */
function shrinkToFit(wall) {
  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.04) {
    wall.style.setProperty("--scale", String(scale));
    if (document.documentElement.scrollHeight <= innerHeight) return;
  }
}

/** @type {import("../router.js").Page} */
export async function wallPage({ id, signal, show }) {
  /** @type {[Tournament, unknown]} */
  let [tournament] = await Promise.all([get(`/tournaments/${id}`, {}, signal), styled]);
  const ladder = tournament.format === "ladder";
  const [state, columns, notice] = [h("p"), h("div", { class: "wall-columns" }), announcementLine()];
  let [meets, page, turning] = [new Map(), 0, true];
  const place = soft();
  const next = repeatable(button("Next page", () => turn()));
  const hold = button("Hold this page", () => {
    turning = !turning;
    hold.textContent = turning ? "Hold this page" : "Turn the pages";
  });
  const pager = h("div", { class: "row" }, place, next, hold);
  const title = h("h1", {}, h("a", { href: `/tournaments/${id}` }, tournament.name));
  const wall = h(
    "div",
    { class: "wall" },
    h("div", { class: "spread" }, title, state),
    notice.element,
    columns,
    pager,
  );

  /** @param {Standing} row */
  const tableRow = (row) =>
    h(
      "tr",
      { class: classes((row.withdrawn || row.eliminated) && "gone") },
      h("td", {}, row.rank),
      h(
        "th",
        { class: "text", scope: "row" },
        row.name,
        " ",
        soft(row.withdrawn || row.eliminated ? kindOf(row) : meets.get(row.entrant)),
      ),
      h("td", {}, record(row)),
      h("td", {}, ladder ? rating(row) : signed(row.spread)),
    );

  function draw() {
    const { standings } = tournament;
    const pages = Math.max(Math.ceil(standings.length / PAGE_ROWS), 1);
    page %= pages;
    const rows = standings.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
    const half = rows.length > COLUMN_ROWS ? Math.ceil(rows.length / 2) : COLUMN_ROWS;
    const headings = () =>
      ["#", "Name", "W–L", ladder ? "Rating" : "Spread"].map((name) =>
        h("th", { scope: "col", class: name === "Name" ? "text" : null }, name),
      );
    fill(
      columns,
      [rows.slice(0, half), rows.slice(half)]
        .filter((part) => part.length)
        .map((part) =>
          h("table", {}, h("thead", {}, h("tr", {}, headings())), h("tbody", {}, part.map(tableRow))),
        ),
    );
    place.textContent = `Page ${page + 1} of ${pages}`;
    pager.hidden = pages === 1;
    shrinkToFit(wall);
  }

  function turn() {
    page++;
    draw();
  }

  /** @param {Tournament} latest */
  async function update(latest) {
    meets = await opponents(latest, signal);
    tournament = latest;
    state.textContent = progress(latest);
    notice.draw(latest);
    draw();
  }
  await update(tournament);
  setTitle("Standings", tournament.name);
  show(wall);
  shrinkToFit(wall);
  window.addEventListener("resize", () => shrinkToFit(wall), { signal });
  showsNotifications((each) => each.type === "announcement" && each.tournament === id, signal);
  const timer = setInterval(
    () => (signal.aborted ? clearInterval(timer) : turning && turn()),
    PAGE_MILLISECONDS,
  );
  await followTournament(tournament, update, signal);
}
