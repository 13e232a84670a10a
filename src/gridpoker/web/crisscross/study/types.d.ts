/** What the routes under /api/crisscross send. */

export type Spot = "across" | "down" | "middle";
export type Context = { params: URLSearchParams; signal: AbortSignal };

export interface Rules {
  max_payout: number | "none";
  pays: Record<string, number>;
  bonus: Record<string, number>;
}

/** The lab's rules, checked by the server. With no ante, no maximum payout applies. */
export interface Terms {
  rules: Rules;
  ante: number | null;
}

export interface Position {
  spot: Spot;
  hole: string[];
  across: string[];
  down: string[];
  bets: number[];
  ante: number | null;
  budget: number;
  /** 0 for a fold, and each bet that the stack allows. */
  legal: number[];
}

export interface Line {
  name: string;
  deals: number;
  probability: number;
  returns: number;
}

export interface Solution {
  ante: number | null;
  max_payout: number | null;
  seen: Spot | null;
  ev: number;
  ev_exact: string;
  house_edge: { one_ante: number; both_antes: number; all_wagered: number };
  average_wager: number;
  standard_deviation: number;
  fold_rates: Record<Spot, number>;
  deals: number;
  returns: Line[];
  bonus: { house_edge: number; returns: Line[] };
  first_bets: Record<string, { best: string[]; ev: Record<string, number> }>;
  csv: string;
}

export interface Outlook {
  rounds: number;
  broke: number;
  ahead: number;
  mean: number;
  percentiles: Record<number, number>;
}

export interface Risk extends Outlook {
  path: Outlook[];
  spread: { from: number; below: number | null; probability: number }[];
}

export interface Card {
  ante: number | null;
  max_payout: number | null;
  grid: Record<string, string>;
  steps: { spot: Spot; action: string; when: string }[];
  points: string;
  cost: number;
  house_edge: number;
  perfect_house_edge: number;
}

export interface Accuracy {
  decisions: number;
  right: number;
  cost_dollars: number;
}

export interface Mistake {
  position: Position;
  action: string;
  best: string;
  cost_dollars: number;
}

export interface Statistics extends Accuracy {
  rounds: number;
  left_out: number;
  latest_only: boolean;
  spots: Record<Spot, Accuracy>;
  start: number;
  actual: number[];
  perfect: number[];
  mistakes: Mistake[];
  bankroll: number;
  refills: number;
}
