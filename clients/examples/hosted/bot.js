// A hosted bot in JavaScript. It plays the best score, less the worth of the tiles that it spends.
import host from "tripleword:bot/host@1.0.0";

const WORTH_KEEPING = { "?": 25, S: 8, E: 2, V: -5, Q: -12 };

export function choose(cgp, json) {
  const game = JSON.parse(json);
  const spent = (tile) => (game.bag && WORTH_KEEPING[tile.blank ? "?" : tile.letter]) || 0;
  const worth = (move) => move.tiles.reduce((sum, tile) => sum - spent(tile), move.score);
  const [best] = JSON.parse(host.legalMoves(0, 20)).sort((a, b) => worth(b) - worth(a));
  host.log(`${cgp.split(" ")[1]} ${best?.play}\n`);
  return { move: best ? best.play : "-", note: "" };
}
