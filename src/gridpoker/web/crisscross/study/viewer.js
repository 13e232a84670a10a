/** A finished round, laid out as it ended, with the coach's grade. */

import { fill, h } from "../../shared/dom.js";
import { list, plural } from "../../shared/format.js";
import { standard } from "../preferences.js";
import { gradeLine } from "../table/coach.js";
import { betByClock } from "../table/display.js";
import { Felt } from "../table/felt.js";
import { clockNote, headline, SPOTS } from "../words.js";

/** @import { Json, PastRound } from "../../shared/types.js" */
/** @import { View } from "../wire.js" */

/** @param {PastRound<View>} round @param {{ ask(question: Json): Promise<Json> }} context */
export function viewer({ view, seat, players, options, hints, bots }, { ask }) {
  const player = view.players.find((each) => each.seat === seat) ?? view.players[0];
  const others = view.players.filter((each) => each !== player);
  const felt = new Felt(null);
  felt.element.classList.add("watching");
  felt.showOptions(options);
  felt.showCards(view, player, null);
  felt.showHands(player);
  felt.neighbours.update(
    others.map((other) => ({
      seat: { seat: other.seat, name: players[other.seat], bot: bots.includes(other.seat) },
      player: other,
    })),
    true,
  );
  for (const name of SPOTS)
    felt.spots[name].update({
      chips: player.spots[name],
      open: false,
      due: false,
      byClock: betByClock(player, name),
    });
  if (player.settlement) {
    const name = view.you ? undefined : players[player.seat];
    felt.showSettlement(player.settlement, [clockNote(player, name)]);
    felt.showPrompt(headline(player.settlement, name), player.settlement);
  }
  const taken = Object.entries(hints).map(
    ([taker, count]) => `${players[taker]} took ${plural(count, "hint")}`,
  );
  const notes = [list(taken), ...others.map((other) => clockNote(other, players[other.seat]))].filter(
    Boolean,
  );
  if (notes.length > 0)
    fill(felt.rail, h("p", { class: "cc-notes scrolls", tabindex: 0 }, `${notes.join(". ")}.`));
  if (view.you) {
    ask({ type: "grade", standard: standard() }).then(
      (grade) => fill(felt.remark, gradeLine(grade)),
      () => fill(felt.remark, "The coach is not available."),
    );
  }
  return felt.element;
}
