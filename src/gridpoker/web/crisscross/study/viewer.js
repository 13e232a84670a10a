/** A finished round, laid out as it ended, with the coach's grade. */

import { fill } from "../../shared/dom.js";
import { gradeLine } from "../table/coach.js";
import { Felt } from "../table/felt.js";
import { headline, SPOTS } from "../words.js";

/** @import { Json, PastRound } from "../../shared/types.js" */
/** @import { View } from "../wire.js" */

/** @param {PastRound<View>} round @param {{ ask(question: Json): Promise<Json> }} context */
export function viewer({ view, seat, players, options }, { ask }) {
  const player = view.players.find((each) => each.seat === seat) ?? view.players[0];
  const others = view.players.filter((each) => each !== player);
  const felt = new Felt(null);
  felt.element.classList.add("watching");
  felt.showOptions(options);
  felt.showCards(view, player, null);
  felt.showHands(player);
  felt.neighbours.update(
    others.map((other) => ({ seat: { seat: other.seat, name: players[other.seat] }, player: other })),
    true,
  );
  for (const name of SPOTS) felt.spots[name].update({ chips: player.spots[name], open: false, due: false });
  if (player.settlement) {
    felt.showSettlement(player.settlement);
    felt.showPrompt(
      headline(player.settlement, view.you ? undefined : players[player.seat]),
      player.settlement,
    );
  }
  if (view.you) {
    ask({ type: "grade" }).then(
      (grade) => fill(felt.remark, gradeLine(grade)),
      () => fill(felt.remark, "The coach is not available."),
    );
  }
  return felt.element;
}
