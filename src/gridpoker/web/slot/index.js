/** Slot Machine, as the room sees it. */

import { CATALOG } from "../shared/catalog.js";
import { pictures } from "./pictures.js";
import { describe } from "./words.js";

/** @import { Game } from "../shared/types.js" */

const { terms } = CATALOG.slot;

/** @type {Game} */
export default {
  name: "slot",
  title: "Slot Machine",
  tagline: "Home-game poker on three reels, with five pay lines and wild 7s.",
  players: `${terms.min_players} to ${terms.max_players} players`,
  roundName: "Hand",
  picture: pictures.cover,
  quickStart: {
    options: {},
    settings: { hints: true },
    seats: [
      { kind: "me" },
      ...[1, 0, 2, 1].map((level) => ({ kind: /** @type {const} */ ("computer"), level })),
    ],
    start: true,
  },
  settings: ["clock", "hints"],
  optionsForm: async (options) => (await import("./options.js")).optionsForm(options),
  describe,
  table: async (room) => (await import("./table/table.js")).table(room),
  rules: async (options) => (await import("./rules.js")).rules(options),
  viewer: async (round, context) => (await import("./study/viewer.js")).viewer(round, context),
  shortcuts: [
    ["F", "Fold; before your turn, check or fold when it comes"],
    ["C", "Check or call"],
    ["R", "Bet or raise"],
    ["1 2 3 4", "Size a bet: least, half the pot, the pot, all-in"],
    ["↑ ↓", "Size a bet by one big blind"],
    ["A", "Type an amount; Enter bets it"],
    ["H", "Hint, where the table allows it"],
    ["S", "Have a screen reader say the whole table"],
    ["N", "Deal the next hand now, against computers"],
    ["← →", "Step through a replay"],
  ],
  tour: [
    {
      title: "Four cards, three reels",
      text: "You hold four cards. Nine more turn a reel at a time, and everyone bets before the first and after each.",
      picture: pictures.reels,
    },
    {
      title: "Play one line",
      text: "Your hand is the best five from your own cards and one pay line: a row or a diagonal.",
      picture: pictures.lines,
    },
    {
      title: "7s are wild",
      text: "A 7 becomes whatever helps you most, so hands run high. The table always shows your best, and its line.",
      picture: pictures.wilds,
    },
    {
      title: "Take the pot",
      text: "Be the last one in, or show the best hand. At a high-low table, the lowest hand takes half.",
      picture: pictures.split,
    },
  ],
};
