/** What the server sends (see docs/protocol.md), and what a game's folder gives the room. */

// biome-ignore lint/suspicious/noExplicitAny: each game gives its own JSON a shape where it reads it
export type Json = any;
export type Child = Node | string | number | boolean | null | undefined | Child[];
type Soon<T> = T | Promise<T>;

export interface Seat {
  seat: number;
  name: string;
  level: number | null;
  stack: number;
  mine: boolean;
  host: boolean;
  present: boolean;
  out: boolean;
  leaving: boolean;
  playing: boolean;
  wagers: Json;
  to_act: boolean;
  deadline: number | null;
}

export interface Settings {
  clock: number | null;
  hints: boolean;
  take_backs: boolean;
  computers_wait: boolean;
}

export interface Terms {
  min_players: number;
  max_players: number;
  start: "ready" | "auto" | "host";
  chips: "bankroll" | "table" | "none";
  buy_in: number;
  min_stack: number;
  levels: string[];
}

export interface Result {
  scores: Record<string, number>;
  winners: number[];
}

export interface Round<View = Json> {
  number: number;
  live: boolean;
  players: Record<string, string>;
  levels: Record<string, number | null>;
  seat: number | null;
  view: View;
  result: Result | null;
}

export interface PastRound<View = Json> {
  table: string;
  game: string;
  number: number;
  at: number;
  players: Record<string, string>;
  levels: Record<string, number | null>;
  seat: number | null;
  options: Json;
  view: View;
  result: Result;
}

export interface Table<View = Json> {
  id: string;
  game: string;
  seq: number;
  now: number;
  options: Json;
  settings: Settings;
  terms: Terms;
  seats: Seat[];
  you: {
    seat: number | null;
    seats: number[];
    host: boolean;
    decision: string | number | null;
    bankroll: number | null;
    can_rebuy: boolean;
  };
  round: Round<View> | null;
  events: Json[];
  starts_at: number | null;
  started: boolean;
  paused: boolean;
  waiting_computer: number | null;
  take_back: { seat: number; waiting: number[] } | null;
  spectators: number;
  warm: boolean;
}

export interface ChatLine {
  id: number;
  name: string;
  text: string;
  at: number;
  mine: boolean;
}

export interface Me {
  name: string;
  named: boolean;
  bankroll: number;
  refills: number;
  tables: { id: string; game: string; players: string[]; live: boolean; your_turn: boolean; at: number }[];
  results: Omit<PastRound, "options" | "view">[];
}

export interface SeatPlan {
  kind: "me" | "computer" | "open";
  name?: string;
  level?: number;
}

export interface NewTable {
  game?: string;
  options?: Json;
  settings?: Partial<Settings>;
  seats?: SeatPlan[];
  start?: boolean;
  record?: string;
}

export type Panel = "players" | "invite" | "help" | "history" | "ledger" | "preferences" | "new-table";

/** A game's handle on the table that it draws. */
export interface Room<View = Json> {
  id: string;
  table: Table<View>;
  signal: AbortSignal;
  /** Play an action. A refusal is shown to the player, and gives false. */
  act(action: Json): Promise<boolean>;
  send(type: string, fields?: Json): Promise<boolean>;
  /** Give the answer, or throw a `Refusal`. */
  request(type: string, fields?: Json): Promise<Json>;
  ask(question: Json): Promise<Json>;
  name(seat: number): string;
  /** The server's time, in seconds. */
  now(): number;
  onKey(handler: (event: KeyboardEvent) => void): void;
  open(panel: Panel): void;
}

export interface MenuItem {
  label: string;
  icon?: string;
  run?: () => unknown;
  href?: string;
  disabled?: boolean;
  /** Given, the item is a tick box. */
  checked?: boolean;
  /** In a game's menu: the label of the room's item that does the same. */
  insteadOf?: string;
}

export interface TableComponent<View = Json> {
  element: HTMLElement;
  update(table: Table<View>, events: Json[]): void;
  menu?(): MenuItem[];
}

export interface Page {
  path: string;
  title: string;
  /** A page with a blurb is linked from the front page and the menus. */
  blurb?: string;
  /** Fill the window with felt, in place of a scrolling page. */
  stage?: boolean;
  render(context: { params: URLSearchParams; signal: AbortSignal }): Soon<Node>;
}

export interface OptionsForm {
  element: Node;
  read(): Soon<Json>;
}

export interface TourStep {
  title: string;
  text: string;
  picture?(): Node;
}

/** The default export of `web/<game>/index.js`. */
export interface Game {
  name: string;
  title: string;
  tagline: string;
  players: string;
  /** What a result's scores are. Chips by default. */
  scores?: "chips" | "dollars" | "points";
  /** What one round is called in the history: "Round" by default. */
  roundName?: string;
  picture(): Node;
  quickStart: NewTable;
  settings: (keyof Settings)[];
  optionsForm?(options: Json): Soon<OptionsForm>;
  describe?(options: Json): string;
  table(room: Room): Soon<TableComponent>;
  rules(options?: Json): Soon<Node>;
  shortcuts: string[][];
  tour: TourStep[];
  viewer(round: PastRound, context: { ask(question: Json): Promise<Json>; signal: AbortSignal }): Soon<Node>;
  preferences?(): Node;
  pages?(): Soon<Page[]>;
}
