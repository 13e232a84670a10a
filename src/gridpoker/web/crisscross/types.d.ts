/** Criss Cross as the server shows it. See docs/game-messages.md. */

export type Bet = "across" | "down" | "middle";
export type Spot = "across_ante" | "down_ante" | "bonus" | Bet;
export type Hidden = string | null;

export interface Options {
  max_payout: number | "none";
  pays: Record<string, number>;
  bonus: Record<string, number>;
  limits: { min_ante: number; max_ante: number; max_bonus: number; antes_to_cover: number };
}

export interface Cross {
  across: Hidden[];
  down: Hidden[];
  middle: Hidden;
}

export interface Hand {
  name: string;
  outcome: string;
  result: "win" | "push" | "lose";
}

export interface Settled {
  wager: Spot;
  label: string;
  stake: number;
  result: "win" | "push" | "lose" | "fold";
  odds: number | null;
  net: number;
  cards: string[];
  hand: string;
}

export interface Settlement {
  net: number;
  cut: number;
  wagers: Settled[];
}

export interface Player {
  seat: number;
  ante: number;
  hole: Hidden[];
  bets: number[];
  folded: boolean;
  to_act: boolean;
  spots: Record<Spot, number>;
  staked: number;
  hands: { across: Hand; down: Hand } | null;
  settlement: Settlement | null;
}

export interface View {
  stage: Bet | "over";
  cross: Cross;
  players: Player[];
  you: { seat: number; turn: number[]; spot: Bet | null; bets: number[] } | null;
}

export interface Hint {
  spot: Bet;
  ev: Record<string, number | null>;
  dollars?: Record<string, number | null> | null;
  best: string[];
}

export interface Coaching extends Hint {
  action: string;
  right: boolean;
  cost_dollars: number;
  verdict: string;
  why: string[];
  outs: { label: string; result: "win" | "push"; count: number; cards: string[] }[];
  position: { hole: string[]; across: string[]; down: string[]; bets: number[]; ante: number };
}

export interface Grade {
  decisions: Coaching[];
  mistakes: number;
  cost_dollars: number;
}
