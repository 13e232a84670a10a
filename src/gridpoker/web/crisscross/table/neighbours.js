/** The other players at the table. */

import { card } from "../../shared/cards.js";
import { chipStack } from "../../shared/chips.js";
import { dialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { money, signedMoney, tone } from "../../shared/format.js";
import { seatPlate } from "../../shared/seat.js";
import { clockNote, headline } from "../words.js";
import { neighbourDisplay } from "./display.js";
import { settlementList } from "./settlement.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Neighbour } from "./display.js" */

/** @param {Room | null} room */
export function neighbours(room) {
  const element = h("ul", { class: "cc-neighbours", "aria-label": "Other players" });
  /** @type {Map<number, ReturnType<typeof neighbour>>} */
  let places = new Map();
  return {
    element,
    /** @param {Neighbour[]} others @param {boolean} settled whether results may show yet */
    update(others, settled) {
      const before = [...places.keys()].join();
      places = new Map(others.map(({ seat }) => [seat.seat, places.get(seat.seat) ?? neighbour(room)]));
      if (before !== [...places.keys()].join())
        element.replaceChildren(...[...places.values()].map((place) => place.element));
      // The viewer is given no `room`, from which a plate would learn the other names.
      const names = room ? undefined : others.map(({ seat }) => seat.name);
      for (const other of others) places.get(other.seat.seat)?.update(other, settled, names);
    },
  };
}

/** @param {Room | null} room */
function neighbour(room) {
  const plate = seatPlate(room);
  const hole = [card(null), card(null)];
  const chips = chipStack(0);
  const cards = h("button", { type: "button", class: "bare card-row" }, hole);
  const element = h("li", { class: "cc-neighbour" }, plate.element, cards, chips);
  return {
    element,
    /** @param {Neighbour} other @param {boolean} settled @param {string[]} [names] */
    update({ seat, player }, settled, names) {
      const { staked, badge, dealt, settlement } = neighbourDisplay({ seat, player }, settled);
      const result = settlement && h("span", { class: tone(settlement.net) }, signedMoney(settlement.net));
      plate.update(seat, { detail: result || (staked > 0 ? money(staked) : "–"), badge, names });
      chips.amount = staked;
      element.classList.toggle("dealt", dealt);
      element.classList.toggle("shown", dealt && Boolean(player?.hole[0]));
      for (const [i, face] of hole.entries())
        Object.assign(face, { card: player?.hole[i] ?? null, dim: player?.folded });
      cards.disabled = !settlement;
      cards.title = settlement ? `See how ${seat.name} was paid` : "";
      const notes = player ? [clockNote(player, seat.name)] : [];
      cards.onclick = () =>
        settlement &&
        dialog({ title: headline(settlement, seat.name), body: settlementList(settlement, notes) });
    },
  };
}
