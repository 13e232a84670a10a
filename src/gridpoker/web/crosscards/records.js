/** Saving a game as a record, and playing on from one. */

import { CATALOG, LIMITS } from "../shared/catalog.js";
import { dialog, toast } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { field, select } from "../shared/forms.js";
import { getText, messageOf, openTable } from "../shared/http.js";
import { QUICK_START } from "./quick-start.js";

/** @import { SeatPlan } from "../shared/types.js" */
/** @import { Recorded } from "./wire.js" */

/** @param {string} table @param {number} round */
export const reviewLink = (table, round) => `/crosscards/review?table=${table}&round=${round}`;

/** @param {string} table @param {number} round */
export async function saveRecord(table, round) {
  try {
    const text = await getText(`/api/tables/${table}/rounds/${round}/record`);
    download(`crosscards-${new Date().toLocaleDateString("sv")}.gcg`, text);
  } catch (error) {
    toast(messageOf(error), "error");
  }
}

/** A side's name for its seat. A record puts a computer's level after its name, and so will the table. @param {Recorded} game @param {number} player */
function seatName({ names, levels }, player) {
  const name =
    levels[player] === null ? names[player] : names[player].replace(new RegExp(` ${levels[player]}$`), "");
  return [...name].slice(0, LIMITS.name_length).join("");
}

/** Ask who plays each side of a game, and open a table for them. @param {Recorded} recorded @param {string} [record] the text of an earlier point in it */
export function resumeGame(recorded, record = recorded.text) {
  const names = recorded.names.map((_, player) => seatName(recorded, player));
  const levels = CATALOG.crosscards.terms.levels.map((name, level) => [level, `Computer ${level}: ${name}`]);
  const choices = recorded.levels.map((level) =>
    select([["me", "A person"], ...levels], String(level ?? "me")),
  );
  /** @returns {SeatPlan[]} */
  const seats = () =>
    choices.map(({ value }, player) => {
      const name = names[player];
      return value === "me" ? { kind: "me", name } : { kind: "computer", name, level: Number(value) };
    });
  const { settings } = QUICK_START;
  return dialog({
    title: "Play on",
    body: h(
      "div",
      { class: "column" },
      choices.map((choice, player) => field(names[player], choice)),
      h(
        "p",
        { class: "muted" },
        "People start on this screen. At the table, a seat can move to another device.",
      ),
    ),
    actions: [
      { label: "Cancel" },
      {
        label: "Play on",
        primary: true,
        run: () => openTable({ game: "crosscards", record, seats: seats(), settings }),
      },
    ],
  });
}
