/** Saving a game as a record, and playing on from one. */

import { CATALOG } from "../shared/catalog.js";
import { dialog, toast } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { field, select } from "../shared/forms.js";
import { getText, messageOf, openTable } from "../shared/http.js";
import game from "./index.js";

/** @import { SeatPlan } from "../shared/types.js" */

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

/** Ask who plays each side of a record, and open a table for them. @param {string} record @param {string[]} names */
export function resumeGame(record, names) {
  const levels = CATALOG.crosscards.terms.levels.map((name, level) => [level, `Computer ${level}: ${name}`]);
  // A record holds only names, and a computer's name ends in its level.
  const choices = names.map((name) =>
    select([["me", "A person"], ...levels], / (\d)$/.exec(name)?.[1] ?? "me"),
  );
  /** @returns {SeatPlan[]} */
  const seats = () =>
    choices.map(({ value }, player) =>
      value === "me" ? { kind: "me", name: names[player] } : { kind: "computer", level: Number(value) },
    );
  const { settings } = game.quickStart;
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
