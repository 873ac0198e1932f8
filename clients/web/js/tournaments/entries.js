/** The desk's controls for letting players in: the link, the code and invitations. */

import { request } from "../api/http.js";
import { entry, listing } from "../lobby/game-list.js";
import { confirm } from "../ui/dialog.js";
import { card, fill, h, set } from "../ui/dom.js";
import { attempts, button, copyField, lineForm } from "../ui/forms.js";
import { paged } from "../ui/paged.js";
import { entryLink } from "./admission.js";
import { isLive } from "./following.js";

/** @import { Player, Tournament } from "../api/types" */

/** @param {string} path @param {(latest: Tournament) => Promise<unknown>} changed @param {AbortSignal} signal */
export async function entriesCard(path, changed, signal) {
  const { problem, run } = attempts();
  /** @param {object} body */
  const patch = async (body) => changed(await request("PATCH", path, { body }));
  /** @param {Player} player */
  function invitee({ id, name }) {
    const takeBack = () => run(async () => changed(await request("DELETE", `${path}/invitations/${id}`)));
    return entry(
      null,
      name,
      "Invited",
      set(button("Take back", takeBack), { "aria-label": `Take back: ${name}` }),
    );
  }
  const invited = await paged(
    `${path}/invitations`,
    {},
    10,
    (items) => items.length > 0 && listing(items.map(invitee), ""),
    signal,
  );
  const invite = lineForm(
    "Invite",
    h("input", { name: "player", autocomplete: "off" }),
    async (text) => {
      const id = encodeURIComponent(text.trim().replace(/\/$/, "").split("/").at(-1) ?? "");
      await changed(await request("PUT", `${path}/invitations/${id}`));
    },
    "A player’s code, or the link to their page",
  );
  const renew = button("New code", () =>
    run(async () => {
      const text = "The old code and link will stop working. Those who have entered stay.";
      if (await confirm("Replace the code?", text, "Replace it")) await patch({ new_code: true });
    }),
  );
  const allow = button("Let strangers use all my quota", () => run(() => patch({ full_quota: true })));
  const edit = h("a", { class: "button", href: `${path}/edit` }, "Change settings");
  const links = h("div", { class: "stack" });
  const element = card(
    "Entries",
    links,
    h("div", { class: "row" }, edit, renew, allow),
    problem,
    invite,
    invited.element,
  );
  let drawn = "";
  return {
    element,
    refresh: invited.refresh,
    /** @param {Tournament} tournament */
    draw(tournament) {
      const { status, code, format, full_quota } = tournament;
      if (drawn !== entryLink(tournament)) {
        drawn = entryLink(tournament);
        fill(links, copyField("Link for entrants", drawn), code && copyField("Entry code", code));
      }
      edit.hidden = status !== "open";
      renew.hidden = status !== "open" || !code;
      allow.hidden = status === "open" || full_quota || tournament.entry !== "open";
      element.hidden = !isLive(tournament) || (status !== "open" && !["ladder", "swiss"].includes(format));
    },
  };
}
