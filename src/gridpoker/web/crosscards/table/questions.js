/** What a table asks before it does something that cannot be undone, or that others share. */

import { plural } from "../../shared/format.js";
import { namesOf, resignationOf } from "../turns.js";
import { together, turnText } from "../words.js";

/** @import { Round, Table } from "../../shared/types.js" */
/** @import { View } from "../wire.js" */

/** What New Game would do to the game in play, or null if there is none. @param {Table<View>} table */
export function newGameQuestion({ round, you }) {
  if (!round?.live) return null;
  /** @param {string} text */
  const question = (text, yes = "New Game") => ({ title: "Start a new game?", text, yes });
  if (!round.under_way) return question("No card has been placed, so this one is not kept.");
  const { view, levels } = round;
  const sides = namesOf(round).map((name, player) => ({ name, seat: view.seats[player] }));
  const playing = sides.filter((_, player) => !resignationOf(view, player));
  const others = playing.filter(({ seat }) => !you.seats.includes(seat));
  const names = together.format(others.map(({ name }) => name));
  const resigns = others.length > 0 && others.length < playing.length;
  if (others.length > 1 && others.some(({ seat }) => levels[seat] === null)) {
    // With nothing to resign there is nothing to ask, and the room says why it will not deal.
    return resigns
      ? question(`You resign this one. ${names} play on, so nothing is dealt yet.`, "Resign")
      : null;
  }
  if (!resigns) return question("This one ends with no winner, and stays in the history.");
  const outcome = others.length === 1 ? `${names} wins it` : "it ends with no winner";
  return question(`You resign this one, and ${outcome}. It stays in the history.`);
}

/** Whose move a take-back would undo, for people who share a screen. @param {Round<View>} round @param {number} seat */
export function takeBackQuestion(round, seat) {
  const { seats, turns } = round.view;
  const name = namesOf(round)[seats.indexOf(seat)];
  const at = turns.findLastIndex(({ player }) => seats[player] === seat);
  const since = turns.length - 1 - at;
  const also = since ? ` This also undoes the ${since === 1 ? "turn" : plural(since, "turn")} since.` : "";
  return {
    title: `Take back ${name}’s move?`,
    text: `${name} ${turnText(turns[at])}.${also}`,
    yes: "Take back",
  };
}
