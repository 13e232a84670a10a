/** The study pages' own types. The server's messages are in ../wire.d.ts. */

import type { Cards, Options } from "../wire.js";

/** A position that the server has yet to check. Its rack may be text as it was typed. */
export interface Position {
  options: Options;
  cards: Cards;
  rack: string[] | string;
}

export interface Visit {
  params: URLSearchParams;
  signal: AbortSignal;
}
