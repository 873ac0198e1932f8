// Plays a game through a client whose types openapi-typescript generated, and prints its id.
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

export async function play(baseUrl: string): Promise<string> {
  const signedUp = await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "ada" } });
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${signedUp.data?.token}` } });

  let reply = await api.POST("/v1/games", {
    body: { seats: [{ players: ["me"] }, { computer: "greedy" }], seed: "1" },
  });
  while (reply.data && reply.data.status !== "over") {
    const { id, actions, version } = reply.data;
    const path = { game_id: id };
    if (!actions.includes("pass")) {
      reply = await api.GET("/v1/games/{game_id}", { params: { path, query: { after: version, wait: 30 } } });
      continue;
    }
    const legal = await api.GET("/v1/games/{game_id}/legal-moves", { params: { path, query: { limit: 1 } } });
    const best = actions.includes("move") && legal.data?.items[0];
    reply = best
      ? await api.POST("/v1/games/{game_id}/moves", { params: { path }, body: { play: best.play, version } })
      : await api.POST("/v1/games/{game_id}/passes", { params: { path }, body: { version } });
  }
  if (!reply.data) throw new Error(reply.error.detail);
  return reply.data.id;
}
