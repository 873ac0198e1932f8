/** The parts of openapi.yaml that only the study pages read. */

import type { Layout, Lexicon, Placed, Rules, TileSet } from "../api/types";

export type Squares = (string | null)[][];
export interface Step { move: string; tiles: Placed[]; score: number }
export interface ScoredMove extends Step { words: string[]; phonies: string[] }
export interface Flaw { message: string; squares: Placed[]; racks: number[] }
export interface Setting { lexicon: string; layout: Layout; tile_set: TileSet; rules: Rules; board: Squares; scores: number[]; bag: number; over: boolean }

export interface Position extends Setting {
  cgp: string;
  racks: string[][];
  tile_counts: number[];
  scoreless: number;
  unseen: Record<string, number>;
  problems: Flaw[];
  phonies: Flaw[];
  last_move: ScoredMove | null;
}

export interface Chance { tiles: string[]; probability: number }
export interface Draws { wins: Chance[]; ties: Chance[]; losses: Chance[]; proved: boolean }
export interface RankedMove extends Step {
  leave: string[];
  equity: number;
  equity_error: number | null;
  win_chance: number | null;
  win_error: number | null;
  iterations: number;
  steps: Step[];
  draws: Draws | null;
}
export interface Analysis { id: string; status: string; level: string; revision: number; stopped: boolean; depth: number; moves: RankedMove[]; spread_gain: number | null; exact: boolean | null }

export interface SheetTurn { move: string; rack?: string; score?: number; challenge?: string }
export interface Entered { players: string[]; lexicon?: string; rules: { preset: string }; turns: SheetTurn[] }
export interface ScoredTurn extends ScoredMove { total: number; problem: string | null }
export interface ScoredSheet extends Setting { turns: ScoredTurn[]; gcg: string }

export interface Catalogue { lexicons: Lexicon[]; presets: Rules[]; layouts: Layout[] }
/** A CGP that could not be loaded. `linked` means that it came in the address. */
export interface Refused { cgp: string; reason: string; linked?: boolean }
/** Changes under Set up that the service has not yet made a position of. `turned` counts changes of who moves. */
export interface Edits { squares: Squares; values: (string | boolean)[]; lastMove: string; turned: number }

/** A position on the analysis board, and the ways on from it. The first child is the main line. */
export interface Branch {
  position: Position;
  /** Which side is to move. */
  seat: number;
  /** Of the sides, if they have any. */
  names: string[];
  parent: Branch | null;
  children: Branch[];
  own: ScoredMove[];
  analysis?: Analysis;
}
