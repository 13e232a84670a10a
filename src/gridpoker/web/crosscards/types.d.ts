/** What the server says about a CrossCards game. See docs/game-messages.md. */

/** Cards by square, such as `{ H8: "7s", I8: "?7h" }`. */
export type Cards = Record<string, string>;

export interface Layout {
  name: string;
  width: number;
  height: number;
  start: string;
  /** As in a board file. */
  rows: string[];
  decks: number;
  jokers: number;
}

export interface Play {
  move: string;
  score: number;
  hand: string | null;
  cards: Cards;
  thrown: string[];
}

export interface Turn extends Play {
  player: number;
  thrown_count: number;
  rack: string[] | null;
}

export interface Ending {
  reason: "out" | "passes" | "idle";
  racks: string[][];
  adjustments: number[];
}

/** Players are numbered in the order of play, and `seats` says where each one sits. */
export interface View {
  layout: Layout;
  ace_low: boolean;
  bonus: "rack" | "hand";
  board: Cards;
  seats: number[];
  player: number | null;
  to_move: number | null;
  rack: string[];
  rack_sizes: number[];
  scores: number[];
  bag: number;
  can_exchange: boolean;
  turns: Turn[];
  ending: Ending | null;
}

/** The live score of a move in the making. */
export interface Preview {
  score: number | null;
  reason: string | null;
  hands: { hand: string; squares: string[]; arithmetic: string; score: number }[];
  joker: string | null;
  names: Record<string, number>;
}

export type Action =
  { type: "play"; cards: Cards } | { type: "exchange"; cards: string[] } | { type: "pass" };

/** What a board is asked to draw. */
export interface Picture {
  layout: Layout;
  cards?: Cards;
  /** The squares of the last move. */
  last?: string[];
  /** A suggested move. */
  ghosts?: Cards;
  /** Cards that are down but not yet played. */
  pending?: Cards;
  /** The squares where dragged cards would land. */
  targets?: string[];
  arrow?: { square: string; down: boolean } | null;
  badge?: { square: string; text: string; bad?: boolean } | null;
}

/** What a move is composed on. */
export interface Scene {
  layout: Layout;
  cards?: Cards;
  last?: string[];
  rack: string[];
  /** Names the rack's owner, so that its order is remembered. */
  owner?: string;
  bag?: number;
  canExchange?: boolean;
}
