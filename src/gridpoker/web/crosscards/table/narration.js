/** Animating, sounding and announcing what has just happened at a table. */

import { announce } from "../../shared/announce.js";
import { toast } from "../../shared/dialog.js";
import { pop, slideFrom } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { inOrder } from "../squares.js";
import { namesOf, winnersOf } from "../turns.js";
import { spokenRack, spokenResult, spokenTurn } from "../words.js";

/** @import { Round } from "../../shared/types.js" */
/** @import { Composer } from "../composer/composer.js" */
/** @import { View } from "../wire.js" */
/** @import { Change } from "./state.js" */

const CARD_STAGGER_MS = 70;
// The sound of the result waits for the sound of the last move.
const RESULT_DELAY_MS = 400;

/**
 * @param {Change} change
 * @param {Round<View>} round
 * @param {Composer} composer
 * @param {{ plateOf(player: number): Element }} players
 */
export function narrate(change, round, { board, draft }, players) {
  const { view } = round;
  const names = namesOf(round);
  if (change.tookBack) toast("The move was taken back.");
  for (const turn of change.turns) {
    for (const [index, square] of inOrder(Object.keys(turn.cards)).entries()) {
      const tile = board.tile(square);
      if (tile && turn.player === change.wasPlayer) pop(tile);
      else if (tile) slideFrom(tile, players.plateOf(turn.player), { delay: CARD_STAGGER_MS * index });
    }
    play(turn.hand ? "place" : turn.thrown_count ? "deal" : "check");
    announce(spokenTurn(names[turn.player], turn));
  }
  if (change.ended) {
    announce(spokenResult(view, names));
    const winners = winnersOf(view);
    if (winners.length)
      play(view.player === null || winners.includes(view.player) ? "win" : "lose", RESULT_DELAY_MS);
  }
  if (change.myTurnBegan) announce(`Your turn. You hold ${spokenRack(draft.cards)}.`);
}
