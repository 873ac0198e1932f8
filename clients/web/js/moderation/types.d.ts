/** The parts of openapi.yaml that concern moderation. */

import type { Player } from "../api/types";

export type Kind = "player" | "game" | "message" | "tournament";
export interface Sanction { player: string; reason: string; at: string; until: string | null }
export interface Standing { moderator: boolean; suspension: Sanction | null; mute: Sanction | null }
export interface Sanctions extends Standing { player: Player; manager: Player | null; deleted: boolean }

export interface Report {
  id: string;
  at: string;
  status: string;
  reason: string;
  type: Kind;
  game: string | null;
  message: string | null;
  tournament: string | null;
  reporter: Player;
  accused: Player[];
  text: string | null;
  chat: boolean;
}

export interface Act {
  id: string;
  type: string;
  at: string;
  moderator: Player | null;
  player: Player | null;
  reason: string | null;
  until: string | null;
  old_text: string | null;
  new_text: string | null;
  voiding: { games: number; finished: boolean } | null;
  undoable: boolean;
  undone_by: string | null;
}
