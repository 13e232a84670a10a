/** The players' name plates and scores. */

import { fill, h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { seatPlate } from "../../shared/seat.js";
import { winnersOf } from "../words.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { View } from "../types.js" */
/** @typedef {{ view: View, players: Record<string, string>, levels: Record<string, number | null> }} Round */

/** The names in the order of play. A computer's level is a digit after its name. @param {Round} round */
export function namesOf({ view, players, levels }) {
  return view.seats.map((seat) => `${players[seat]} ${levels[seat] ?? ""}`.trim());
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

    /** @param {Round} round */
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
      for (const [player, name] of namesOf(round).entries()) {
        const number = view.seats[player];
        const seat = room?.table.seats.find((taken) => taken.seat === number);
        const held =
          view.bag === 0 &&
          !view.ending &&
          h(
            "small",
            {
              class: "xc-held",
              role: "img",
              "aria-label": `${plural(view.rack_sizes[player], "card")} left`,
            },
            view.rack_sizes[player],
          );
        const crown = winnersOf(view).includes(player) && icon("crown");
        plates[player].update(
          { ...seat, name, level: round.levels[number] },
          {
            detail: [h("b", { class: "xc-points" }, view.scores[player]), " ", held, crown],
            active: view.to_move === player,
          },
        );
      }
    },
  };
}
