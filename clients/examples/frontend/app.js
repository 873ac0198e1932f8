// A whole frontend with no backend: it signs in, lists games, plays and subscribes to notifications.

import { call, finishSigningIn, isSignedIn, SERVER, signIn, signOut } from "./session.js";

const $ = (id) => document.getElementById(id);
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const nameOf = (seat) => seat.computer ?? (seat.players.map(({ name }) => name).join(" & ") || "free seat");
const scores = ({ seats }) => seats.map((seat) => `${nameOf(seat)} ${seat.score}`).join(", ");

// Strings become text, so a player's name cannot be taken for HTML.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Runs what the player asked for, and shows why if it is refused.
const attempt = (work) => async (event) => {
  event?.preventDefault();
  $("problem").textContent = "";
  await work().catch((error) => $("problem").replaceChildren(error.message));
};

// Listing games. One waiting request serves them all.

async function followGames() {
  for (let after = ""; ; ) {
    const page = await call(`/me/games?view=summary&wait=30${after}`).catch(() => pause(5));
    after = page ? `&after=${page.version}` : "";
    if (page) $("games").replaceChildren(...page.items.map(line));
  }
}

function line(summary) {
  const link = element("a", { href: `#${summary.id}` }, scores(summary));
  return element("li", {}, link, ` (${summary.my_turn ? "your turn" : summary.status})`);
}

// Playing the game that the address names.

let game;
let stream;

async function followGame() {
  const id = location.hash.slice(1);
  stream?.close();
  // While a stream is open the server takes the player to be looking, and sends no notification.
  if (!/^\w+$/.test(id) || document.hidden) return;
  const refresh = async () => draw(await call(`/games/${id}`));
  const [{ ticket }] = await Promise.all([call(`/games/${id}/stream-ticket`), refresh()]);
  if (game?.id !== id || game.status === "over" || document.hidden) return;
  stream?.close();
  const source = new EventSource(`${SERVER}/v1/games/${id}/events?after=${game.version}&ticket=${ticket}`);
  source.onmessage = ({ data }) => JSON.parse(data).version > game.version && attempt(refresh)();
  // EventSource reconnects by itself, until it is refused, as it is when the ticket has expired.
  source.onerror = () => source.readyState === EventSource.CLOSED && pause(5).then(attempt(followGame));
  stream = source;
}

function draw(latest) {
  // Replies can overtake each other.
  if (`#${latest.id}` !== location.hash || (latest.id === game?.id && latest.version < game.version)) return;
  game = latest;
  const { board, layout, seats, my_seats, turn, actions, status } = game;
  const letters = board[0].map((_, col) => element("th", {}, String.fromCharCode(65 + col)));
  const rows = board.map((tiles, row) => {
    const squares = tiles.map((tile, col) => element("td", { className: layout.rows[row][col] }, tile ?? ""));
    return element("tr", {}, element("th", {}, row + 1), ...squares);
  });
  $("board").replaceChildren(element("tr", {}, element("th"), ...letters), ...rows);
  $("scores").textContent = scores(game);
  const rack = seats[my_seats.includes(turn) ? turn : my_seats[0]]?.rack ?? [];
  const state = actions.includes("pass") ? "Your turn" : "Waiting";
  $("state").textContent = status === "over" ? "The game is over." : `${state}: ${rack.join(" ")}`;
  $("send").disabled = !actions.includes("move");
  $("pass").disabled = !actions.includes("pass");
  $("join").hidden = status !== "waiting" || my_seats.every((seat) => seats[seat].taken);
  $("move").hidden = status !== "playing";
  $("game").hidden = false;
}

// With the version, a second click is refused and cannot act on the next turn.
async function act(kind, body) {
  draw(await call(`/games/${game.id}/${kind}`, { ...body, version: game.version }));
  $("play").value = "";
}

async function newGame() {
  const seats = [{ players: ["me"] }, { computer: "casual" }];
  location.hash = (await call("/games", { seats, rules: { preset: "casual" } })).id;
}

// Subscribing. The server then reaches worker.js through the browser's push service, with this page closed.

async function subscribe() {
  await navigator.serviceWorker.register("worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const { key } = await call("/push-key");
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await call("/me/push-subscriptions", subscription.toJSON());
  $("subscribe").textContent = "Notifications are on";
}

async function start() {
  $("sign-in").hidden = isSignedIn();
  await finishSigningIn();
  if (!isSignedIn()) return;
  $("name").textContent = (await call("/me")).name;
  [$("sign-in").hidden, $("inbox").hidden] = [true, false];
  window.onhashchange = document.onvisibilitychange = attempt(followGame);
  followGames();
  await followGame();
}

$("sign-in").onclick = attempt(signIn);
$("sign-out").onclick = attempt(signOut);
$("new").onclick = attempt(newGame);
$("subscribe").onclick = attempt(subscribe);
$("join").onclick = attempt(async () => draw(await call(`/games/${game.id}/seats`, {})));
$("move").onsubmit = attempt(() => act("moves", { play: $("play").value }));
$("pass").onclick = attempt(() => act("passes"));
attempt(start)();
