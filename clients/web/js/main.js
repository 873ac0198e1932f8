import { Problem } from "./api/http.js";
import { identity, identityChanges } from "./api/identity.js";
import { startApp } from "./installed.js";
import { offerRecoveryCode } from "./lobby/recovery.js";
import { showNotifications } from "./notifications/bar.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { newPage } from "./pages/new.js";
import { playerPage } from "./pages/player.js";
import { watchPage } from "./pages/watch.js";
import { reload, startRouter } from "./router.js";
import { byId, fill, h, set } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { guardInput } from "./ui/input.js";

/** @import { Page } from "./router.js" */

function showAccount() {
  const name = identity()?.name;
  const link = set(byId("account"), { "aria-label": name ? `${name}: your account` : "Sign in" });
  fill(link, h("span", {}, name ?? "Sign in"), icon("person"));
  offerRecoveryCode();
}

/**
 * A page whose scripts are fetched only when it is visited, so that a game's page does not carry them.
 * @template {string} Name @param {() => Promise<Record<Name, Page>>} load @param {Name} name @returns {Page}
 */
const onDemand = (load, name) => async (visit) => {
  // A browser remembers that a module failed to load, so only a reload can try it again.
  const loaded = await load().catch(() => Promise.reject(new Problem("This page could not be loaded.", 400)));
  return loaded[name](visit);
};

const puzzles = onDemand(() => import("./pages/puzzles.js"), "puzzlesPage");
const moderation = () => import("./pages/moderation.js");

identityChanges.addEventListener("change", showAccount);
identityChanges.addEventListener("replaced", reload);
showAccount();
guardInput();
showNotifications();
startApp();
startRouter([
  [/^\/$/, homePage],
  [/^\/new$/, newPage],
  [/^\/me$/, onDemand(() => import("./pages/account.js"), "accountPage")],
  [/^\/oauth\/authorize$/, onDemand(() => import("./pages/consent.js"), "consentPage")],
  [/^\/games$/, watchPage],
  [/^\/games\/([\w-]+)$/, gamePage],
  [/^\/analysis$/, onDemand(() => import("./pages/analysis.js"), "analysisPage")],
  [/^\/analysis\/scoresheet$/, onDemand(() => import("./pages/scoresheet.js"), "scoresheetPage")],
  [/^\/puzzles(?:\/(\w+))?$/, puzzles],
  [/^\/bots$/, onDemand(() => import("./pages/bots.js"), "botsPage")],
  [/^\/bots\/mine$/, onDemand(() => import("./pages/hosted.js"), "myBotsPage")],
  [/^\/bots\/([\w-]+)$/, onDemand(() => import("./pages/hosted.js"), "botPage")],
  [/^\/bots\/([\w-]+)\/[\w-]+$/, onDemand(() => import("./pages/hosted.js"), "logPage")],
  [/^\/tournaments$/, onDemand(() => import("./pages/tournaments.js"), "tournamentsPage")],
  [/^\/tournaments\/([\w-]+)$/, onDemand(() => import("./pages/tournament.js"), "tournamentPage")],
  [/^\/tournaments\/([\w-]+)\/edit$/, onDemand(() => import("./pages/tournaments.js"), "editPage")],
  [/^\/tournaments\/([\w-]+)\/desk$/, onDemand(() => import("./pages/desk.js"), "deskPage")],
  [/^\/tournaments\/([\w-]+)\/wall$/, onDemand(() => import("./pages/wall.js"), "wallPage")],
  [/^\/tournaments\/([\w-]+)\/boards$/, onDemand(() => import("./pages/boards.js"), "boardsPage")],
  [/^\/operator$/, onDemand(() => import("./pages/operator.js"), "operatorPage")],
  [/^\/moderation$/, onDemand(moderation, "moderationPage")],
  [/^\/moderation\/players\/(\w+)$/, onDemand(moderation, "moderatePlayerPage")],
  [/^\/moderation\/games\/(\w+)$/, onDemand(moderation, "moderateGamePage")],
  [/^\/moderation\/tournaments\/(\w+)$/, onDemand(moderation, "moderateTournamentPage")],
  [/^\/leaderboard$/, leaderboardPage],
  [/^\/players$/, onDemand(() => import("./pages/players.js"), "playersPage")],
  [/^\/players\/([\w:-]+)$/, playerPage],
]);
