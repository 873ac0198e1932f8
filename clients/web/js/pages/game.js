/** /games/{id}: the waiting room, the game and its replay. */

import { Problem } from "../api/http.js";
import { Feed } from "../game/feed.js";
import { invitationCard, inviteCode } from "../game/invitation.js";
import { showPlaying } from "../game/playing.js";
import { createStage } from "../game/stage.js";
import { waitingRoom } from "../game/waiting.js";
import { isOwnSeek, ownSeekCard } from "../lobby/seeking.js";
import { withdrawNotifications } from "../notifications/push.js";
import { showFinished } from "../review/finished.js";

/** @type {import("../router.js").Page} */
export async function gamePage({ id, signal, show }) {
  const feed = await Feed.open(id, signal).catch((error) => {
    // A private game cannot be seen until its invitation has been accepted.
    if (!(error instanceof Problem && error.status === 404 && inviteCode())) throw error;
  });
  const invited = inviteCode() && !feed?.game.my_seats.length;
  const invitation = invited && (await invitationCard(id, Boolean(feed), signal));
  if (invitation || !feed) return show(invitation);

  /** @type {import("../game/stage.js").Stage | undefined} */
  let stage;
  let status = "";
  let phase = new AbortController();
  feed.subscribe(() => {
    if (feed.game.status === status) return;
    status = feed.game.status;
    phase.abort();
    phase = new AbortController();
    const during = AbortSignal.any([signal, phase.signal]);
    if (isOwnSeek(feed.game)) return show(ownSeekCard(feed.game));
    if (status === "waiting") return show(waitingRoom(feed, during));
    stage ??= createStage(feed, signal);
    if (!stage.element.isConnected) show(stage.element);
    (status === "over" ? showFinished : showPlaying)(stage, feed, during);
  }, signal);
  const withdraw = () => document.hidden || withdrawNotifications((tag) => tag.startsWith(id));
  document.addEventListener("visibilitychange", withdraw, { signal });
  withdraw();
  await feed.watch();
}
