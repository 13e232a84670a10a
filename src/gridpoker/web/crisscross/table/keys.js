/** The table's keyboard shortcuts. `index.js` lists them for the help. */

import { BET_SIZES } from "../words.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { View } from "../wire.js" */
/** @import { Felt } from "./felt.js" */
/** @import { Moves } from "./moves.js" */

// Holding one of these down keeps adding chips.
const REPEATING = ["a", "b"];

/** @param {Room<View>} room @param {Moves} moves @param {Felt} felt */
export function bindKeys(room, moves, felt) {
  /** @type {Record<string, () => unknown>} */
  const keys = {
    enter: () => (room.table.round?.view.you?.turn.length ? moves.turn() : moves.confirm()),
    a: () => moves.add("across_ante"),
    b: () => moves.add("bonus"),
    ...Object.fromEntries(BET_SIZES.map((times) => [times, () => moves.choose(times)])),
    f: () => moves.fold(),
    h: () => moves.hint(),
    escape: () => moves.closeHint(),
    p: () => felt.openPayTable(),
    backspace: () => moves.clear(),
  };
  room.onKey((event) => {
    const key = event.key.toLowerCase();
    if (!Object.hasOwn(keys, key) || room.table.paused) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(key)) keys[key]();
  });
}
