/** CrossCards, as the room lists, opens and teaches it. */

import { CATALOG } from "../shared/catalog.js";
import { preferences } from "./composer/preferences.js";
import { patch } from "./pictures.js";
import { QUICK_START } from "./quick-start.js";
import { describe } from "./words.js";

/** @import { Game } from "../shared/types.js" */

const { terms } = CATALOG.crosscards;

/** @type {Game} */
export default {
  name: "crosscards",
  title: "CrossCards",
  tagline: "A crossword played with poker hands.",
  players: `${terms.min_players} to ${terms.max_players} players`,
  scores: "points",
  roundName: "Game",
  picture: () =>
    patch(
      ["x3h . . Qs . . .", ". +Th +Jh +Qh +Kh +Ah .", "x3c . . Qd . Ac x2h", ". . Qc ?Qs . x2c ."],
      "224",
    ),
  quickStart: QUICK_START,
  settings: ["clock", "game_clock", "hints", "take_backs", "computers_wait"],
  optionsForm: async (options) => (await import("./options.js")).optionsForm(options),
  describe,
  table: async (room) => (await import("./table/table.js")).table(room),
  rules: async (options) => (await import("./rules.js")).rules(options),
  viewer: async (round, context) => (await import("./study/viewer.js")).viewer(round, context),
  pages: async () => (await import("./study/index.js")).pages,
  preferences,
  shortcuts: [
    ["Arrow keys", "Move the arrow on the board"],
    ["/", "Turn between across and down (Space too, before a card is down)"],
    ["2 to 9, T, J, Q, K, A", "Play that rank at the arrow, or with no arrow select it"],
    ["C, D, H, S", "Straight after a rank: choose its suit"],
    ["*", "Play a joker"],
    ["Space", "Lay the selected cards from the arrow"],
    ["X", "Drop the selected cards in the box, to exchange them"],
    ["Backspace", "Take the last card back"],
    ["Escape", "Return to Rack, and close a hint"],
    ["Enter", "Done, or let a waiting computer move"],
    ["Return", "As Enter, or Return to Rack if you choose that in Preferences"],
    ["I", "Hint"],
    ["Shift + ← →", "Move the focused card along the rack"],
  ],
  tour: [
    {
      title: "Lay poker hands",
      text: "Put cards in a row or a column to make a pair, two pairs, a straight, a flush or better. The first hand covers the star.",
      picture: () => patch([". . . x2c . . .", ". +5c +6d +7h +8s +9c .", ". . . x2c . . ."], "75"),
    },
    {
      title: "Cross them like a crossword",
      text: "Each move touches a card on the board, and every line of touching cards must be a hand, across and down.",
      picture: () =>
        patch([". . . . . +9d .", ". 5c 6d 7h 8s 9c .", ". . . . . +Ks .", ". . . . . +Kh ."], "44"),
    },
    {
      title: "Aim for the coloured squares",
      text: "They multiply a card or a whole hand. Five cards from your rack earn a bonus, and a joker stands for any card.",
      picture: () => patch([". x2c . x3c . x2h .", ". Ah 4h ?9h Qh Jh x3h", ". . . . . . ."]),
    },
    {
      title: "Drag, tap or type",
      text: "Drag cards to the board, or tap a square and then tap or type cards along the arrow. The score shows as they land. Done ends your turn.",
      picture: () => patch([". . . . . . .", ". +Qs +Qd > . x2h .", ". . . . . . ."], "24"),
    },
  ],
};
