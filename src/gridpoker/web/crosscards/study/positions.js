/** A position in an address, and the live score of a move in it. */

import { post } from "../../shared/http.js";

/** @import { Cards } from "../types.js" */
/** @import { Position } from "./types.js" */

/** The fewest cards in the bag that allow an exchange. */
export const EXCHANGE_MINIMUM = 8;
export const API = "/api/crosscards";

/** @param {Position} position */
export function analysisLink({ options, cards, rack }) {
  const params = new URLSearchParams({ rack: [rack].flat().join(" ") });
  const placed = Object.entries(cards).map(([square, name]) => `${square}-${name}`);
  if (placed.length) params.set("cards", placed.join(" "));
  if (options.board && options.board !== "standard") params.set("board", options.board);
  if (options.ace_low) params.set("ace_low", "true");
  if (options.bonus === "hand") params.set("bonus", "hand");
  return `/crosscards/analysis?${params}`;
}

/** @param {URLSearchParams} params @returns {Position} */
export function positionIn(params) {
  const placed = params.get("cards")?.split(" ") ?? [];
  return {
    options: {
      board: params.get("board") ?? "standard",
      ace_low: params.get("ace_low") === "true",
      bonus: params.get("bonus") ?? "rack",
    },
    cards: Object.fromEntries(placed.map((each) => [each.split("-")[0], each.split("-")[1] ?? ""])),
    rack: params.get("rack") ?? "",
  };
}

/** Only what the server wants to be told of a position. @param {Position} position */
export const bare = ({ options, cards, rack }) => ({ options, cards, rack });

/** @param {Position} position @param {Cards} placed @param {AbortSignal} signal */
export const liveScore = (position, placed, signal) =>
  post(`${API}/score`, { ...bare(position), placed }, signal);
