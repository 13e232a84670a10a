/** The players' name plates and scores. */

import { fill, h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { seatPlate } from "../shared/seat.js";
import { namesOf, resignationOf, winnersOf } from "./turns.js";
import { resignationWord } from "./words.js";

/** @import { Room } from "../shared/types.js" */
/** @import { SeatedView } from "./turns.js" */
/** @import { View } from "./wire.js" */

/** A player's score, with the size of their rack once the bag is empty. @param {View} view @param {number} player */
function detail(view, player) {
  const size = view.rack_sizes[player];
  const props = { class: "xc-held", role: "img", "aria-label": `${plural(size, "card")} left` };
  const held = view.bag === 0 && !view.ending && size > 0 && h("small", props, size);
  const crown = winnersOf(view).includes(player) && icon("crown");
  return [h("b", { class: "xc-points" }, view.scores[player]), " ", held, crown];
}

/** @param {Room | null} room */
export function createPlayers(room) {
  const element = h("div", { class: "xc-players" });
  /** @type {ReturnType<typeof seatPlate>[]} */
  let plates = [];
  return {
    element,

    /** @param {number} player */
    plateOf: (player) => plates[player].element,

    /** @param {SeatedView} round */
    show(round) {
      const { view } = round;
      if (plates.length !== view.seats.length) {
        plates = view.seats.map(() => seatPlate(room));
        fill(
          element,
          plates.map((plate) => plate.element),
        );
        element.dataset.count = String(plates.length);
      }
      const names = namesOf(round);
      for (const [player, name] of names.entries()) {
        const number = view.seats[player];
        const seat = room?.table.seats.find(({ sitting }) => sitting === round.sittings[number]);
        const bot = round.bots?.includes(number);
        const gone = resignationOf(view, player);
        plates[player].update(
          // The badge of somebody who is out takes the place of their clock.
          { ...seat, ...(gone && { time_left: null }), name, level: round.levels[number], bot },
          {
            detail: detail(view, player),
            active: view.to_move === player,
            names,
            badge: gone && resignationWord(gone),
          },
        );
        plates[player].element.classList.toggle("xc-out", gone !== undefined);
      }
    },
  };
}
