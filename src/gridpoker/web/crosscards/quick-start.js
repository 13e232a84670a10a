/** The table that one tap opens. A game that is played on from a record has the same settings. */

/** @import { NewTable } from "../shared/types.js" */

/** @type {NewTable} */
export const QUICK_START = {
  options: {},
  settings: { solo_hints: true, take_backs: true },
  seats: [{ kind: "me" }, { kind: "computer", level: 1 }],
  start: true,
};
