/** A position: in an address, in a request, and as a scene to compose a move on. */

/** @import { Scene } from "../types.js" */
/** @import { Options, Setup } from "../wire.js" */
/** @import { Position } from "./types.js" */

/** The address names only the options that differ from the defaults. @param {Position} position @param {Options} defaults */
export function analysisLink({ options, cards, rack }, defaults) {
  const params = new URLSearchParams({ rack: [rack].flat().join(" ") });
  const placed = Object.entries(cards).map(([square, name]) => `${square}-${name}`);
  if (placed.length) params.set("cards", placed.join(" "));
  for (const name of /** @type {const} */ (["board", "ace_low", "bonus"])) {
    if ((options[name] ?? defaults[name]) !== defaults[name]) params.set(name, String(options[name]));
  }
  return `/crosscards/analysis?${params}`;
}

/** Nothing is checked here, so that the server can say what is wrong. @param {URLSearchParams} params @param {Options} defaults @returns {Position} */
export function positionIn(params, defaults) {
  const placed = params.get("cards")?.split(" ") ?? [];
  return {
    options: {
      board: params.get("board") ?? defaults.board,
      ace_low: params.has("ace_low") ? params.get("ace_low") === "true" : defaults.ace_low,
      bonus: /** @type {Options["bonus"]} */ (params.get("bonus") ?? defaults.bonus),
    },
    cards: Object.fromEntries(placed.map((each) => [each.split("-")[0], each.split("-")[1] ?? ""])),
    rack: params.get("rack") ?? "",
  };
}

/** A position's own fields, since the server refuses any others. @param {Position} position */
export const positionOf = ({ options, cards, rack }) => ({ options, cards, rack });

/** @param {Pick<Setup, "layout" | "cards" | "rack" | "bag" | "can_exchange">} position @returns {Scene} */
export function sceneOf({ layout, cards, rack, bag, can_exchange }) {
  return { layout, cards, rack, bag, canExchange: can_exchange };
}
