/** The coach at the table: a hint, a warning before a mistake, or a grade after the round. */

import { cardRow } from "../../shared/cards.js";
import { dialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { money, plural } from "../../shared/format.js";
import { button } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { adviceValues, coachNote } from "../advice.js";
import { crossOfCards } from "../cross.js";
import { labAddress } from "../lab-address.js";
import { actionName, BET_NAMES } from "../words.js";

/** @import { ActionName, Coaching, Grade, Hint } from "../wire.js" */

/** @param {ActionName} action */
const actionLabel = (action) => (action === "fold" ? "Fold" : `Bet ${actionName(action)}`);

/** @param {Hint} hint */
export function hintPanel(hint) {
  const title = h("h2", null, `Hint: the ${BET_NAMES[hint.spot]}`);
  const note = "What the round pays on average, with perfect play from here. The bonus is left out.";
  return h("section", { class: "cc-hint" }, title, adviceValues(hint), h("p", null, note));
}

/**
 * Warn of a mistake. `choice` gives the action that the player settles on, or null for none yet.
 * @param {Coaching} coaching
 */
export function warn(coaching) {
  /** @type {ActionName | null} */
  let chosen = null;
  /** @param {ActionName} action */
  const choose = (action) => () => {
    chosen = action;
  };
  const [best] = coaching.best;
  const box = dialog({
    title: "Are you sure?",
    body: [position(coaching), coachNote(coaching)],
    actions: [
      { label: `${actionLabel(coaching.action)} anyway`, run: choose(coaching.action) },
      { label: actionLabel(best), primary: true, run: choose(best) },
    ],
  });
  return { close: box.close, choice: box.closed.then(() => chosen) };
}

/** A round's grade in a line, with the details behind a button. @param {Grade} grade */
export function gradeLine(grade) {
  const { decisions, mistakes, cost_dollars: cost } = grade;
  // The clock may have made every decision.
  if (decisions.length === 0) return [];
  const text = mistakes === 0 ? "Perfect play" : `${plural(mistakes, "mistake")} cost ${money(cost, 2)}`;
  return [
    h(
      "span",
      { class: ["cc-verdict", mistakes ? "bad" : "good"] },
      icon(mistakes ? "warning" : "check"),
      text,
    ),
    button("See why", () => openGrade(grade), { small: true }),
  ];
}

/** @param {Grade} grade */
function openGrade({ decisions }) {
  const worstFirst = decisions.toSorted((a, b) => (b.cost_dollars ?? 0) - (a.cost_dollars ?? 0));
  const notes = worstFirst.map((coaching, i) => [
    i > 0 && h("hr"),
    h(
      "section",
      null,
      h("h3", null, `${BET_NAMES[coaching.spot]}: you chose ${actionName(coaching.action)}`),
      position(coaching),
      coachNote(coaching),
      h("a", { href: labAddress(coaching.position) }, "Open in the lab"),
    ),
  ]);
  dialog({ title: "Your decisions", body: h("div", { class: "column" }, notes) });
}

/** @param {Coaching} coaching */
function position({ position: { hole, across, down } }) {
  return h("div", { class: "figure cc-position" }, cardRow(hole), crossOfCards({ across, down }));
}
