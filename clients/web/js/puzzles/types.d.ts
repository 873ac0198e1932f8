/** The parts of openapi.yaml that only the puzzle page reads. */

import type { Layout, Placed, Rules, TileSet } from "../api/types";
import type { Squares } from "../study/types";

export interface Puzzle {
  id: string; kind: string; goal: string; themes: string[]; rating: number; attempts: number; tried: boolean;
  cgp: string; lexicon: string; layout: Layout; tile_set: TileSet; rules: Rules;
  board: Squares; rack: string[]; scores: number[]; bag: number; unseen: Record<string, number>;
}
export interface Theme { name: string; description: string }
export interface PuzzleRating { rating: number; provisional: boolean; attempts: number; solved: number; streak: number; best_streak: number }
export interface Attempt {
  correct: boolean; move: string; score: number; phonies: string[];
  answer: string; answer_tiles: Placed[]; answer_score: number; reason: string;
  rated: boolean; rating_change: number; player: PuzzleRating;
}
