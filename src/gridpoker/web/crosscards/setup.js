/** How a table is set up: the computer players, what Play opens, and the options in words. */

/** @import { NewTable } from "../shared/types.js" */

export const LEVELS = "Novice Beginner Casual Keen Steady Sharp Shrewd Strong Master Expert".split(" ");

/** @type {NewTable} */
export const QUICK_START = {
  options: {},
  settings: { hints: true, take_backs: true },
  seats: [{ kind: "me" }, { kind: "computer", level: 1 }],
  start: true,
};

/** @type {Record<string, string>} */
const BOARDS = { standard: "Standard board", quick: "Quick board" };

/** @param {{ board?: string, ace_low?: boolean, bonus?: string }} options */
export const describe = ({ board = "standard", ace_low, bonus }) =>
  [BOARDS[board] ?? "Own board", ace_low && "ace may be low", bonus === "hand" && "bonus for every five"]
    .filter(Boolean)
    .join(" · ");
