/** A game that waits for its players: links to send, and seats to take or give up. */

import { request } from "../api/http.js";
import { identity } from "../api/identity.js";
import { block } from "../lobby/blocking.js";
import { entry, listing, tag } from "../lobby/game-list.js";
import { describeRange } from "../lobby/seeking.js";
import { go } from "../router.js";
import { confirm } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { attempts, button, copyField } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";
import { dotted } from "../ui/words.js";
import { describeTerms } from "./help.js";
import { inviteCode, joinForm } from "./invitation.js";
import { seatNames } from "./names.js";

/** @import { Seat } from "../api/types" */
/** @import { Feed } from "./feed.js" */

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const LOOPBACK_ADVICE =
  "This link opens only on this computer. To play from other devices, see “Other kinds of game” in the manual.";

const cancelling = () => confirm("Cancel the game?", "Its links and invitations stop working.", "Cancel it");

/** @param {Seat} seat */
function describeSeat({ kind, computer, players, taken }) {
  if (computer) return `Level: ${computer}`;
  if (players.length > 1) return "A team";
  if (taken) return players[0]?.id === identity()?.id ? "You" : `Joined · Player code ${players[0]?.id}`;
  return { open: "Open to anyone", invite: "By invitation" }[kind] ?? "Reserved";
}

/** Anybody can take any name, so a player's page is at hand. @param {Seat} seat */
const pageOf = ({ players }) => (players.length === 1 ? `/players/${players[0].id}` : null);

/** @param {Feed} feed @param {AbortSignal} signal */
export function waitingRoom(feed, signal) {
  const [seats, links, exits] = [h("div"), h("div", { class: "stack" }), h("div", { class: "row" })];
  const { problem, run } = attempts();
  const heading = h("h1");
  const join = joinForm(feed.game.id);
  /** @param {string} path @param {() => Promise<boolean | null>} [first] gives false to stay */
  const leave = (path, first) =>
    run(async () => {
      if (first && !(await first())) return;
      await request("DELETE", path);
      go("/");
    });

  feed.subscribe(() => {
    const { game } = feed;
    const names = seatNames(game);
    const address = location.origin + location.pathname;
    const creator = game.creator === identity()?.id;
    const free = game.seats.filter(({ taken }) => !taken);
    const reserved = game.my_seats.some((seat) => !game.seats[seat].taken);
    const offered = free.some(({ kind }) => kind === "open" || (kind === "invite" && inviteCode()));
    join.hidden = !(reserved || (offered && !game.my_seats.length));
    heading.textContent = join.hidden ? "Waiting for players" : "Join this game";
    setTitle(heading.textContent);
    fill(
      seats,
      listing(
        game.seats.map((seat, index) =>
          entry(
            pageOf(seat),
            names[index],
            describeSeat(seat),
            seat.taken ? tag("Ready", "good") : tag("Waiting"),
          ),
        ),
        "",
      ),
    );
    const invitations = game.seats.flatMap(({ invite, taken }, index) =>
      invite && !taken
        ? [
            copyField(
              free.length > 1 ? `Link for seat ${index + 1}` : "Send this link to your friend",
              `${address}#invite=${invite}`,
            ),
          ]
        : [],
    );
    links.hidden = !join.hidden || !(creator || game.my_seats.length);
    fill(
      links,
      invitations,
      free.some(({ kind }) => kind !== "invite") && copyField("Link to this game", address),
      h("p", { class: "soft" }, "The game starts as soon as every seat is taken."),
      LOOPBACK.includes(location.hostname) && h("p", { class: "soft" }, LOOPBACK_ADVICE),
    );
    const inviter = game.seats.flatMap(({ players }) => players).find(({ id }) => id === game.creator);
    const mySeat = `${feed.path}/seats/${game.my_seats[0]}`;
    exits.hidden = !creator && !game.my_seats.length;
    fill(
      exits,
      creator
        ? button("Cancel the game", () => leave(feed.path, cancelling), "danger")
        : button(reserved ? "Decline" : "Leave", () => leave(mySeat), "danger"),
      reserved &&
        !creator &&
        button(
          "Decline and block",
          () => leave(mySeat, () => block(inviter ?? { id: game.creator, name: "the sender" })),
          "quiet",
        ),
    );
  }, signal);
  return h(
    "div",
    { class: "card narrow" },
    heading,
    h("p", { class: "soft" }, dotted(describeTerms(feed.game), describeRange(feed.game))),
    seats,
    links,
    join,
    exits,
    problem,
  );
}
