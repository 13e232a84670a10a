/** Asking about a position, and linking to it. */

import { post } from "../../shared/http.js";
import { API } from "./layout.js";

/** @import { Coaching } from "../types.js" */
/** @import { Position } from "./types.js" */

/**
 * @param {Partial<Position>} position
 * @param {{ action?: string, rules?: object }} extra
 * @param {AbortSignal} signal
 * @returns {Promise<Coaching>}
 */
export function askAdvice({ hole, across, down, bets, ante, budget }, extra, signal) {
  return post(`${API}/advise`, { hole, across, down, bets, ante, budget, ...extra }, signal);
}

/** The address at which the lab shows a position. @param {Position} position */
export function labAddress({ hole, across, down, bets, ante }) {
  const parts = { hole: hole.join(""), across: across.join(""), down: down.join(""), bets: bets.join(",") };
  const given = Object.entries({ ...parts, ante: String(ante) }).filter(([, value]) => value);
  return `/crisscross/lab?${new URLSearchParams(given)}`;
}
