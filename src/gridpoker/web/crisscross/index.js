/** Criss Cross Poker, as the room sees it. */

import { CATALOG } from "../shared/catalog.js";
import { optionsForm } from "./options.js";
import { pictures } from "./pictures.js";
import { preferences } from "./preferences.js";
import { rulesText } from "./words.js";

/** @import { Game } from "../shared/types.js" */

const { terms, options: standard } = CATALOG.crisscross;

/** @type {Game} */
export default {
  name: "crisscross",
  title: "Criss Cross Poker",
  tagline: "The casino table game: two hands, one cross, and exact advice on every bet.",
  players: `${terms.min_players} to ${terms.max_players} players`,
  scores: "dollars",
  picture: pictures.cover,
  quickStart: { settings: { solo_hints: true } },
  settings: ["clock", "hints"],
  optionsForm,
  describe: (options) => rulesText(options, standard),
  table: async (room) => (await import("./table/table.js")).table(room),
  rules: async (options) => (await import("./rules.js")).rules(options),
  viewer: async (round, context) => (await import("./study/viewer.js")).viewer(round, context),
  pages: async () => (await import("./study/index.js")).pages,
  preferences,
  shortcuts: [
    ["Enter", "Deal, make the bet, or turn a slow-rolled card"],
    ["A", "Add a chip to the antes"],
    ["B", "Add a chip to the bonus"],
    ["1 2 3", "Put 1x, 2x or 3x on the bet spot"],
    ["Backspace", "Clear the spots"],
    ["F", "Fold"],
    ["H", "Hint"],
    ["Escape", "Close the hint"],
    ["P", "Pay table"],
  ],
  tour: [
    {
      title: "Two hands at once",
      text: "Your two cards make one poker hand with the row of the cross, and another with its column.",
      picture: pictures.twoHands,
    },
    {
      title: "Ante up",
      text: "Each hand has an ante. Tap a spot to add a chip, hold it to clear, and press Deal.",
      picture: pictures.antes,
    },
    {
      title: "Bet to see more",
      text: "Bet 1x to 3x your ante to turn the row, then the column, then the middle. Or fold.",
      picture: pictures.rowTurned,
    },
    {
      title: "Jacks or better pays",
      text: "A pair of 6s to 10s gets its chips back. Unsure? Hint shows what each choice is worth.",
      picture: pictures.payout,
    },
  ],
};
