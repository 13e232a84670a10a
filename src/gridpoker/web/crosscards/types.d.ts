/** The client's own CrossCards types. The server's messages are in wire.d.ts. */

import type { Cards, Layout } from "./wire.js";

/** What a board is asked to draw. */
export interface Picture {
  layout: Layout;
  cards?: Cards;
  /** The squares of the last move. */
  last?: string[];
  /** A suggested move. */
  ghosts?: Cards;
  /** The next player's cards, in the play that follows a move. */
  replies?: Cards;
  /** The square that a move hands to the next player. */
  opened?: string | null;
  /** Cards that are down but not yet played. */
  pending?: Cards;
  /** The squares where dragged cards would land. */
  targets?: string[];
  /** The squares that make a move illegal. */
  faults?: string[];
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
  /** A move here is only compared with the best ones, and ends no turn. */
  compared?: boolean;
}
