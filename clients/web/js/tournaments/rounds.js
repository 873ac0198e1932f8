/** The desk's controls for pausing, and for starting rounds. */

import { post, request } from "../api/http.js";
import { card, fill, h, holdFocus } from "../ui/dom.js";
import { attempts, button, field, form, select } from "../ui/forms.js";
import { comingRound, isLive, progress, when } from "./following.js";

/** @import { Tournament } from "../api/types" */

const MOST_ROUNDS = 30;

/** The rounds that have not started. @param {Tournament} tournament */
export function roundsToCome(tournament) {
  if (!isLive(tournament) || tournament.format === "ladder") return [];
  const [first, last] = [comingRound(tournament), tournament.rounds ?? MOST_ROUNDS];
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_, index) => first + index);
}

/** @param {string} path @param {() => Tournament} current @param {(latest: Tournament) => Promise<unknown>} changed */
export function roundsCard(path, current, changed) {
  const { problem, run } = attempts();
  /** @param {string} method @param {string} part */
  const act = (method, part) => run(async () => changed(await request(method, `${path}/${part}`)));
  const state = h("p", { role: "status" });
  const refused = h("p", { class: "soft" });
  const start = button(
    "Start the tournament",
    () => run(async () => changed(await post(`${path}/start`))),
    "primary",
  );
  const startRound = button("", () => act("PUT", `rounds/${current().round}/start`), "primary");
  const pause = button("", () => act(current().paused ? "DELETE" : "PUT", "pause"));

  const round = select([]);
  const time = h("input", { name: "at", type: "datetime-local", required: true });
  const clear = button("Clear its time", () => act("DELETE", `rounds/${round.value}/start`));
  const times = h("p", { class: "soft" });
  const schedule = form(
    "Set the time",
    async () => {
      const body = { at: new Date(time.value).toISOString() };
      await changed(await request("PUT", `${path}/rounds/${round.value}/start`, { body }));
    },
    h("div", { class: "fields" }, field("A round to come", round), field("Starts at", time)),
    times,
  );
  schedule.querySelector("button")?.classList.remove("primary", "large");
  schedule.append(clear);
  const offerClear = () => {
    clear.hidden = !current().start_times.some((each) => each.round === Number(round.value));
  };
  round.addEventListener("change", offerClear);

  const element = card(
    "Play",
    state,
    refused,
    h("div", { class: "row" }, start, startRound, pause),
    problem,
    schedule,
  );
  return {
    element,
    /** @param {Tournament} tournament */
    draw(tournament) {
      const { status, paused, round_waiting, start_times } = tournament;
      const [rounds, restoreFocus] = [roundsToCome(tournament), holdFocus(element)];
      state.textContent = progress(tournament);
      fill(refused, tournament.start_refused).hidden = !tournament.start_refused;
      start.hidden = status !== "open";
      fill(startRound, `Start round ${tournament.round} now`).hidden = !round_waiting || paused;
      fill(pause, paused ? "Resume" : "Pause").hidden = status !== "running";
      schedule.hidden = !rounds.length;
      if (rounds.join() !== [...round.options].map(({ value }) => value).join()) {
        const chosen = Number(round.value);
        fill(
          round,
          rounds.map((each) => h("option", { value: each, selected: each === chosen }, each)),
        );
      }
      const set = start_times.filter((each) => rounds.includes(each.round));
      times.textContent = set.map((each) => `Round ${each.round} starts at ${when(each.at)}.`).join(" ");
      if (set.length && status === "open")
        times.append(" You must still start the tournament, which pairs it.");
      times.hidden = !set.length;
      offerClear();
      restoreFocus();
    },
  };
}
