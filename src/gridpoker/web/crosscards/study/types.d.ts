/** What the server says about a reviewed game or an analysed position. */

import type { Cards, Layout, Play, View } from "../types.js";

export interface Choice extends Play {
  keeps: string[];
  behind: number;
  wins: number | null;
}

export interface Analysis {
  choices: Choice[];
  played: Choice | null;
  method: "static" | "simulation" | "endgame";
  proven: boolean;
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface GradedTurn extends Analysis {
  played: Choice;
  player: number;
  lost: number;
  grade: Grade;
}

export interface Grades {
  turns: GradedTurn[];
  lost: number[];
}

export interface Options {
  board?: string;
  ace_low?: boolean;
  bonus?: string;
}

/** A game with every rack open. `bags` holds the size of the bag before each turn. */
export interface Recorded {
  text: string;
  names: string[];
  options: Options;
  view: View;
  bags: number[];
}

export interface Position {
  options: Options;
  cards: Cards;
  rack: string[] | string;
}

/** A position as the server has checked it. It has its file's `text`, or else a `problem`. */
export interface Setup extends Position {
  rack: string[];
  layout: Layout;
  bag: number;
  text: string | null;
  problem: string | null;
}

export interface Visit {
  params: URLSearchParams;
  signal: AbortSignal;
}
