/** Slot Machine's messages (see docs/game-messages.md), and what the table draws from them. */

import type { Seat } from "../shared/types.js";

export interface Options {
  layout: "slot_machine" | "iron_cross" | "tic_tac_toe";
  wild: string;
  hilo: boolean;
  eight_or_better: boolean;
  hole_cards: "any" | "exactly_two";
  limit: "fixed" | "pot" | "no";
  small_blind: number;
  big_blind: number;
  ante: number;
  stack: number;
}

export interface Layout {
  squares: number[];
  turns: number[][];
  lines: number[][];
}

export type Half = "high" | "low";

export interface BestHand {
  name: string;
  category: string;
  ranks: string;
  cards: string[];
  plays_as: (string | null)[];
  line: number | null;
}

export interface Holding {
  high: BestHand;
  low: BestHand | null;
}

export interface Shown extends Holding {
  seat: number;
  hole: string[];
}

export interface Player {
  seat: number;
  stack: number;
  bet: number;
  paid: number;
  folded: boolean;
}

export type Kind =
  "ante" | "small_blind" | "big_blind" | "fold" | "check" | "call" | "bet" | "raise" | "return";
export type Move = [round: number, seat: number, kind: Kind, chips: number, to: number, allIn: boolean];

export interface Sizes {
  min: number;
  half_pot: number;
  pot: number;
  max: number;
}

export interface Share {
  seat: number;
  chips: number;
}

export interface Outcome {
  pots: { chips: number; seats: number[]; high: Share[]; low: Share[] }[];
  shown: Shown[];
  net: Share[];
}

export interface View {
  options: Options;
  layout: Layout;
  seat: number | null;
  hole: string[];
  best: Holding | null;
  /** Once the hand is over: `best` as it stood in each earlier round. */
  earlier: Holding[];
  board: (string | null)[];
  round: number;
  button: number;
  players: Player[];
  pot: number;
  pots: number[];
  log: Move[];
  to_act: number | null;
  choices: { call: number; raise: Sizes | null } | null;
  outcome: Outcome | null;
}

/** A view, or a moment between two. All-in hands are `tabled` before the last cards turn. */
export interface Frame extends View {
  tabled?: Shown[];
}

/** Somebody at the table. `dealt` is false for one who waits for the next hand. */
export type Sitter = Partial<Seat> & { seat: number; name: string; dealt: boolean };

/** The shown hand that the table is pointing at. */
export interface Spotlight {
  seat: number;
  half: Half;
}

export interface Review {
  rounds: {
    round: number;
    opponents: number;
    equity: number;
    error: number;
    revealed: number | null;
    decisions: { index: number; to_call: number; pot: number; pot_odds: number; equity: number }[];
  }[];
}
