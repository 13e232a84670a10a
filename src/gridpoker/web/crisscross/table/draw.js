/** Drawing the live table's state on the felt. */

import { toast } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { money } from "../../shared/format.js";
import { seatPlate } from "../../shared/seat.js";
import { coachMode } from "../preferences.js";
import { SPOTS } from "../words.js";
import { hintPanel } from "./coach.js";
import { controls } from "./controls.js";
import {
  asides,
  controlsDisplay,
  neighboursOf,
  plateDisplay,
  promptText,
  settlementNotes,
  shownSettlement,
  spotDisplay,
} from "./display.js";
import { Felt } from "./felt.js";
import { followed, mySeat } from "./state.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { View } from "../wire.js" */
/** @import { Moves } from "./moves.js" */
/** @import { State } from "./state.js" */

/** The felt, with the player's name plate and buttons on its rail. @param {Room<View>} room @param {Moves} moves */
export function liveFelt(room, moves) {
  const felt = new Felt(room, moves);
  const buttons = controls(moves);
  const plate = seatPlate(room);
  fill(felt.rail, plate.element, buttons.elements);
  /** @type {string[]} */
  let told = [];

  /** @param {State} state */
  function tellNews(state) {
    const sentences = asides(state, coachMode());
    const news = sentences.filter((sentence) => !told.includes(sentence));
    told = sentences;
    if (news.length > 0 && !room.signal.aborted) toast(news.join(" "));
  }

  /** @param {State} state */
  function drawPlate(state) {
    const shown = plateDisplay(state);
    plate.element.hidden = !shown;
    if (!shown) return;
    const { seat, bankroll, badge, active } = shown;
    const detail = bankroll !== null && h("span", { class: "cc-bankroll" }, money(bankroll));
    plate.update(seat, { detail, badge, active });
  }

  /** @param {State} state */
  function draw(state) {
    const { table, hint } = state;
    const settlement = shownSettlement(state);
    if (!state.cardsTurning) felt.showHands(followed(table));
    if (settlement) felt.showSettlement(settlement, settlementNotes(state, room));
    else if (hint) felt.showPanel("hint", hint, () => hintPanel(hint));
    else felt.showPanel("");
    for (const spot of SPOTS) felt.spots[spot].update(spotDisplay(state, spot));
    for (const [i, button] of felt.holeButtons.entries())
      button.disabled = !table.round?.view.you?.turn.includes(i);
    felt.neighbours.update(neighboursOf(state), state.ending !== "revealing");
    felt.showPrompt(promptText(state, room), table.starts_at === null ? settlement : null);
    felt.element.classList.toggle("watching", !mySeat(table));
    drawPlate(state);
    buttons.update(controlsDisplay(state));
    tellNews(state);
  }

  return { felt, plate: plate.element, draw };
}
