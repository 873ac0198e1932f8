/** The parts of openapi.yaml that this client reads. */

export interface Listing<Item> { items: Item[]; next: string | null }
export interface Player { id: string; name: string; bot?: boolean }
export interface Layout { name: string; rows: string[]; star: [number, number] }
export interface TileSet { name: string; tiles: { letter: string; count: number; value: number }[] }
export interface Placed { row: number; col: number; letter: string; blank: boolean }
export interface Clock { move_seconds?: number; bank_seconds?: number; increment_seconds?: number; overtime_minutes?: number }
export interface Rules { preset: string; challenge: string; exchange: string; exchange_minimum: number; scoreless_rounds: number; ending: string }
export interface Level { name: string; description: string; average_score: number | null }
export interface Lexicon { name: string; word_count: number }
export interface Result { reason: string; winners: number[]; adjustments: number[]; racks: number[]; overtime: number[] }

export interface Program { digest: string; version: number }
export interface Version {
  player: string; number: number; digest: string; size: number; status: string; error: string | null;
  author: string | null; note: string | null; source: string | null; published: boolean; created_at: string;
}
export interface LoggedTurn { move: string; fault: string | null; error: string | null; log: string; fuel: number; memory: number; cut: boolean }
export interface BotLimits { fuel: number; memory_mb: number; help: string }

export interface Seat {
  program: (Program & BotLimits) | null;
  kind: string;
  players: Player[];
  computer: string | null;
  taken: boolean;
  retired: boolean;
  declined: string | null;
  invite?: string | null;
  score: number;
  tile_count: number;
  rack: string[] | null;
  clock_seconds: number | null;
  paused_until?: string | null;
}

export interface Game {
  id: string;
  version: number;
  status: string;
  turn: number | null;
  bag: number;
  board: (string | null)[][];
  seats: Seat[];
  my_seats: number[];
  actions: string[];
  result: Result | null;
  rules: Rules;
  lexicon: string;
  lexicon_digest: string;
  layout: Layout;
  tile_set: TileSet;
  clock: Clock | null;
  last_move: Move | null;
  unseen: Record<string, number>;
  cgp: string;
  challenge_window: number;
  turn_deadline: string | null;
  challenge_deadline: string | null;
  turn_began: string | null;
  updated_at: string;
  creator: string;
  assistance: boolean | null;
  private: boolean;
  rated: boolean;
  prearranged: boolean;
  imported: boolean;
  title: string | null;
  tournament: string | null;
  can_call_off: boolean;
  pass_ends_game: boolean;
  seek: { min_rating: number | null; max_rating: number | null; bots: boolean; lapses: boolean } | null;
}

export interface ShortRating { rating: number; provisional: boolean; rated_games: number }
export interface Lobby extends Listing<Game> { version: number; ratings: Record<string, ShortRating> }
export interface Profile extends Player, ShortRating { online: boolean; followed: boolean }

export interface Message { number: number; player: Player; text: string; at: string }

export interface Notification {
  id: string;
  type: string;
  at: string;
  game: string | null;
  tournament: string | null;
  about: string;
  text: string | null;
}
export interface Notifications { items: Notification[]; version: number; player: Player }

interface Happening<Type> { type: Type; version: number; at: string; seat: number; note?: string }
export interface Move extends Happening<"move"> { play: string; tiles: Placed[]; words: string[]; score: number; total: number }
export type GameEvent =
  | Move
  | (Happening<"started"> & { draws: { seat: number; tile: string }[] })
  | (Happening<"exchange"> & { count: number; tiles?: string[] | null })
  | (Happening<"pass"> & { accepts?: boolean })
  | (Happening<"challenge"> & { target: number; upheld: boolean; words: string[]; invalid_words: string[]; points: number })
  | (Happening<"adjustment"> & { points: number; reason: string })
  | (Happening<"time_gift"> & { target: number; seconds: number })
  | (Happening<"ended"> & { result: Result })
  | Happening<"created" | "joined" | "left" | "turn_lost" | "resignation" | "timeout" | "forfeit" | "window_closed" | "paused" | "resumed" | "renamed">;

export interface Preview { score: number; words: string[] }
export interface Candidate { move: string; tiles: Placed[]; score: number; leave: string[]; equity: number | null; win_chance?: number | null; words?: string[] }

export interface Standing {
  program: Program | null;
  rank: number;
  entrant: string;
  name: string;
  bot: boolean;
  computer: string | null;
  withdrawn: boolean;
  eliminated: boolean;
  games: number;
  wins: number;
  losses: number;
  crashes: number;
  illegal_moves: number;
  timeouts: number;
  spread: number;
  elo: number;
  elo_error: number;
  provisional: boolean;
  missed_rounds: number;
  sits_out: number[];
  resting: boolean;
  on_break: boolean;
  rests_until: string | null;
  unmatched: boolean;
  ready: boolean;
  people_only: boolean;
}

export interface Match {
  entrant: string;
  opponent: string;
  games: number;
  score: number;
  elo: number;
  elo_error: number;
  superiority: number;
  sprt: { llr: number; lower: number; upper: number; verdict: string | null } | null;
}

export interface Tournament {
  id: string;
  version: number;
  name: string;
  status: string;
  organiser: Player;
  format: string;
  games_per_pairing: number;
  lexicon: string;
  rules: Rules;
  clock: Clock | null;
  rated: boolean;
  entrant_count: number;
  round: number;
  rounds: number | null;
  games_played: number;
  games_total: number | null;
  match: Match | null;
  manual_rounds: boolean;
  round_waiting: boolean;
  paused: boolean;
  start_times: { round: number; at: string }[];
  stalled: string | null;
  storage_low: boolean;
  keep_games: number | null;
  description: string;
  layout: Layout;
  entry: string;
  code: string | null;
  admits: string;
  max_per_account: number | null;
  visibility: string;
  starts_at: string | null;
  start_refused: string | null;
  full_quota: boolean;
  hosting: BotLimits | null;
  mirrored: boolean;
  allow_analysis: boolean;
  assistance: boolean | null;
  games_playing: number;
  announcement: Announcement | null;
  standings: Standing[];
}

export interface Announcement { id: string; kind: string; text: string; at: string }
export interface Pairing { round: number; entrants: string[]; names: string[]; games: number; wins: number[]; winner: string | null; games_begun: number; next_game: string | null }
export interface Upcoming { status: string; round: number | null; starts_at: string | null; opponent: { name: string } | null; game: string | null }
export interface Availability {
  player: Player;
  accepts: { lexicons: string[] | null; min_move_seconds: number | null; max_move_seconds: number | null; rated: boolean | null; games_at_once: number | null };
}
export interface CrosstableRow { entrant: string; name: string; opponents: { entrant: string; games: number; wins: number; spread: number }[] }
export interface TournamentGame { id: string | null; awaited: boolean; winner: string | null; spread: number | null; ruling: { reason: string } | null; game: string | null; round: number; entrants: string[]; names: string[]; scores: number[] | null; reason: string | null }

export interface Rating {
  id: string;
  name: string;
  kind: string;
  rating: number;
  deviation: number;
  provisional: boolean;
  rank: number | null;
  games: number;
  wins: number;
  losses: number;
  ties: number;
  average_score: number | null;
  best_score: number | null;
}

export interface Tally { games: number; wins: number; losses: number; ties: number; points: number; spread: number; bingos: number }
export interface OpponentTally extends Tally { id: string; name: string }
export interface PlayerRecord { total: Tally; opponents: OpponentTally[]; best_game: { game: string; score: number } | null; best_play: { game: string; score: number; play: string } | null; complete: boolean }

export interface RatingChange { game: string | null; at: string; rating: number; change: number; outcome: string; score: number; opponents: Player[]; correction: string | null }

export interface ReviewedTurn { version: number; seat: number; verdict: string; withdrawn: boolean; played: Candidate; better: Candidate[]; rival: Candidate | null; equity_lost: number | null; win_lost: number | null; missed_bingo: Candidate | null; phonies: string[]; win_chances: number[]; win_chances_before: number[] }
export interface ReviewedSeat { turns: number; win_lost: number | null; best_moves: number; equity_lost: number; missed_bingos: number; phonies: number }
export interface Review { status: string; level: string; done: number; total: number; lexicon: string; turns: ReviewedTurn[]; seats: ReviewedSeat[] }
export interface Remark { line: number; message: string }
