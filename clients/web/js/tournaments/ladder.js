/** An entrant's place on a ladder: saying that they are ready for a game, and waiting for it. */

import { request } from "../api/http.js";
import { identity } from "../api/identity.js";
import { fill, h, holdFocus } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { listed } from "../ui/words.js";
import { admitsPeople, enterTournament } from "./admission.js";
import { isLive, when } from "./following.js";

/** @import { Standing, Tournament } from "../api/types" */

/** @param {Standing} row */
const isPerson = ({ bot, withdrawn }) => !bot && !withdrawn;

/** @param {Tournament} tournament @param {Standing} row */
function waiting({ status, paused, stalled }, { rests_until, people_only, unmatched }) {
  if (rests_until) return `You have often run out of time, so you rest until ${when(rests_until)}.`;
  if (status === "open") return "You are ready, and can be paired as soon as the ladder starts.";
  if (paused || stalled) return "You are ready, but no games are beginning just now.";
  if (unmatched) return "Nobody near your rating is here, so you get no games until somebody is.";
  return `${people_only ? "Waiting for another person" : "Looking for an opponent"}. Keep this page open.`;
}

/** @param {string} path @param {(latest: Tournament) => Promise<void>} changed */
export function ladderPanel(path, changed) {
  const { problem, run } = attempts();
  /** @param {boolean} people_only */
  const enter = (people_only) => run(() => enterTournament(path, changed, { people_only }));
  const ready = button("", () => enter(false), "primary");
  const forPerson = button("Wait for a person", () => enter(true));
  const rest = button("Take a break", () =>
    run(async () => changed(await request("PUT", `${path}/entrants/me/break`))),
  );
  const [state, buttons] = [h("p", { role: "status" }), h("div", { class: "row" }, ready, forPerson, rest)];
  const element = h("div", { class: "next-game" }, state, buttons, problem);
  return {
    element,
    /** @param {Tournament} tournament @param {boolean} inGame */
    draw(tournament, inGame) {
      const [me, restoreFocus] = [identity()?.id, holdFocus(buttons)];
      const row = tournament.standings.find(({ entrant, withdrawn }) => entrant === me && !withdrawn);
      const others = tournament.standings.filter((each) => isPerson(each) && each.entrant !== me);
      const playing = others.filter((each) => !each.resting && !each.ready).map(({ name }) => name);
      const asked = row && (row.bot ? !row.on_break : row.ready);
      const text = [
        asked
          ? waiting(tournament, row)
          : "You get one game each time you say you are ready. Its clock starts at once.",
        playing.length > 0 && `${listed(playing)} ${playing.length > 1 ? "are" : "is"} in a game.`,
      ]
        .filter(Boolean)
        .join(" ");
      if (state.textContent !== text) state.textContent = text;
      fill(ready, asked ? "Play anyone" : row ? "I’m ready" : "Enter, ready to play").hidden =
        !!asked && !row.people_only;
      forPerson.hidden = !others.length || !!row?.bot || !!row?.people_only;
      rest.hidden = !asked;
      element.hidden = !isLive(tournament) || inGame || (!row && !admitsPeople(tournament));
      restoreFocus();
    },
  };
}
