/** Criss Cross Poker, as the room sees it. */

import { h } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { antes, CROSS, scene } from "./pictures.js";
import { preferences } from "./preferences.js";

/** @import { Game } from "../shared/types.js" */

/** @type {Game} */
export default {
  name: "crisscross",
  title: "Criss Cross Poker",
  tagline: "The casino table game: two hands, one cross, and exact advice on every bet.",
  players: "1 to 6 players",
  scores: "dollars",
  picture: () => scene(CROSS, [0, 1, 4], 375),
  quickStart: { settings: { hints: true } },
  seating: { min: 1, max: 6, levels: [] },
  settings: ["clock", "hints"],
  optionsForm: (options) => ({
    element: h(
      "p",
      { class: "muted" },
      "To play with another pay table, open one from ",
      h("a", { href: "/crisscross/lab" }, "the lab"),
      ".",
    ),
    read: () => options,
  }),
  describe: ({ limits }) => `Antes ${money(limits.min_ante)} to ${money(limits.max_ante)}`,
  table: async (room) => (await import("./table/table.js")).table(room),
  rules: async (options) => (await import("./rules.js")).rules(options),
  viewer: async (round, { ask }) => (await import("./study/viewer.js")).viewer(round, ask),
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
    ["P", "Pay table"],
  ],
  tour: [
    {
      title: "Two hands at once",
      text: "Your two cards make one poker hand with the row of the cross, and another with its column.",
      picture: () => scene(CROSS, [0, 1, 4]),
    },
    {
      title: "Ante up",
      text: "Each hand has an ante. Tap a spot to add a chip, hold it to clear, and press Deal.",
      picture: antes,
    },
    {
      title: "Bet to see more",
      text: "Bet 1x to 3x your ante to turn the row, then the column, then the middle. Or fold.",
      picture: () => scene({ across: CROSS.across }),
    },
    {
      title: "Jacks or better pays",
      text: "A pair of 6s to 10s gets its chips back. Unsure? Hint shows what each choice is worth.",
      picture: () => scene(CROSS, [2, 3, 4], 375),
    },
  ],
};
