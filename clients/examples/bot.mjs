// A bot in JavaScript with no dependencies. It knows only the API's spec and docs/bots/running-bots.md.
//
//   node bot.mjs [URL] [LEVEL]      plays one game against a built-in level (Node 18 or later)

import { randomUUID } from "node:crypto";

const [url = "http://127.0.0.1:8000", level = "greedy"] = process.argv.slice(2);
const spec = await (await fetch(`${url}/openapi.json`)).json();
let token;

// Finds an operation in the spec by its id. Parameters fill the path, and the rest are the query.
async function call(id, parameters = {}, body = undefined) {
  const [template, method] = Object.entries(spec.paths)
    .flatMap(([path, item]) => Object.keys(item).map((verb) => [path, verb]))
    .find(([path, verb]) => spec.paths[path][verb].operationId === id);
  const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(parameters[name]));
  const query = Object.entries(parameters).filter(([name]) => !template.includes(`{${name}}`));
  const response = await fetch(`${url}${path}?${new URLSearchParams(query)}`, {
    method: method.toUpperCase(),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json", "Idempotency-Key": randomUUID() }),
    },
    body: body && JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(`${reply.code}: ${reply.detail}`);
  return reply;
}

// The whole strategy: the highest score, or else a pass, which also accepts a play that went out.
async function takeTurn({ id: game_id, version, actions }) {
  const moves = actions.includes("move") ? (await call("list_legal_moves", { game_id, limit: 1 })).items : [];
  return moves.length
    ? call("make_move", { game_id }, { play: moves[0].play, version })
    : call("pass_turn", { game_id }, { version });
}

({ token } = await call("create_player", {}, { name: "javascript", bot: true }));
let game = await call("create_game", {}, { seats: [{ players: ["me"] }, { computer: level }] });
while (game.status !== "over") {
  game = game.actions.includes("pass")
    ? await takeTurn(game)
    : await call("get_game", { game_id: game.id, after: game.version, wait: 30 });
}
console.log(`Game ${game.id}: ${game.seats.map((seat) => seat.score).join("-")} (${game.result.reason})`);
