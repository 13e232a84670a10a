/** What the table draws from the server's messages. The messages themselves are in `wire.d.ts`. */

import type { Seat } from "../shared/types.js";
import type { Shown, View } from "./wire.js";

export type Half = "high" | "low";

/** A view, or a moment between two. All-in hands are `tabled` before the last cards turn. */
export interface Frame extends View {
  tabled?: Shown[];
}

/** Somebody at the table. `dealt` is false for one who waits for the next hand. */
export type Sitter = Partial<Seat> & { seat: number; name: string; dealt: boolean; badge?: string };

/** The shown hand that the table is pointing at. */
export interface Spotlight {
  seat: number;
  half: Half;
}
