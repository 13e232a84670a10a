/** A CrossCards table. It passes each message to the state, and the state to the screen. */

import { announce } from "../../shared/announce.js";
import { Composer } from "../composer/composer.js";
import { closeTurnDialogs } from "../turn-dialogs.js";
import { stuckTip } from "../words.js";
import { Actions } from "./actions.js";
import { gameMenu } from "./menus.js";
import { narrate } from "./narration.js";
import { TableScreen } from "./screen.js";
import { TableState } from "./state.js";

/** @import { Room, TableComponent } from "../../shared/types.js" */
/** @import { Choices, View } from "../wire.js" */

/** @param {Room<View>} room @returns {TableComponent<View>} */
export function table(room) {
  const state = new TableState();
  const composer = new Composer({
    signal: room.signal,
    score: (cards) => room.ask({ type: "score", cards }),
    onChange: () => screen.controls.show(),
  });
  const actions = new Actions(room, composer);
  const screen = new TableScreen(room, state, composer, actions);
  const { element } = screen;

  room.onKey((event) => {
    if (!element.inert && !state.round?.view.ending) actions.onKey(event);
  });

  /** Spare the player a search for a move that does not exist. @param {View} view */
  async function checkForMoves(view) {
    const { decision } = room.table.you;
    if (decision === null || view.player === null || decision === state.check.decision) return;
    state.check = { decision, stuck: false };
    /** @type {Choices | null} */
    const answer = await room.ask({ type: "choices" }).catch(() => null);
    if (answer?.play !== false || decision !== room.table.you.decision) return;
    state.check.stuck = true;
    screen.drawStatus();
    announce(stuckTip(view));
  }

  return {
    element,
    menu: () => gameMenu(room, actions),

    update({ round, you }) {
      if (state.turnEnded(you.decision)) closeTurnDialogs();
      element.hidden = !round;
      if (!round) return;
      const change = state.receive(round);
      if (round.view.ending) composer.draft.clear();
      screen.draw(round);
      // An exchange may draw copies of the cards that it threw back, which would stay in the box.
      if (change.iMoved && composer.draft.thrown.length) composer.returnToRack();
      checkForMoves(round.view);
      narrate(change, round, composer, screen.players);
    },
  };
}
