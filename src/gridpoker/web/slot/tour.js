/** The walk-through, for one set of options. */

import { h } from "../shared/dom.js";
import { capital } from "../shared/format.js";
import { DIAGRAMS, sampleDeal, sampleLow } from "./examples.js";
import { cabinet, captioned, hand, picture } from "./pictures.js";
import { handRule, LAYOUTS, oneOfRank, rankPlural } from "./words.js";

/** @import { TourStep } from "../shared/types.js" */
/** @import { Options } from "./wire.js" */

/** @param {Options} options @returns {TourStep[]} */
export function tour(options) {
  const { layout, wild, hilo, eight_or_better } = options;
  const { board, boardAfter, line, hole, best } = sampleDeal(options);
  const low = eight_or_better
    ? "The lowest hand takes half, if it is 8 or better"
    : "The lowest hand takes half";
  const tableHelps = "The table always shows your best hand, and its line.";
  return [
    {
      title: `Four cards, ${LAYOUTS[layout].shape}`,
      text: `You hold four cards. ${LAYOUTS[layout].turning}. Everyone bets before the first turn and after each.`,
      picture: () =>
        picture(cabinet(options, boardAfter(1)), captioned("One player’s cards", hand(hole, wild))),
    },
    {
      title: "Play one line",
      text: handRule(options),
      picture: () => picture(cabinet(options, board, DIAGRAMS[layout].lines)),
    },
    {
      title: wild === "none" ? "No wild cards" : `${capital(rankPlural(wild))} are wild`,
      text:
        wild === "none"
          ? `Every card plays as itself. ${tableHelps}`
          : `${oneOfRank(wild)} becomes whatever helps you most, so hands run high. ${tableHelps}`,
      picture: () =>
        picture(cabinet(options, board, [line]), captioned(`Four ${rankPlural(best[0])}`, hand(best, wild))),
    },
    {
      title: "Take the pot",
      text: `Be the last one in, or show the best hand. ${hilo ? `${low}.` : ""}`,
      picture: () =>
        h(
          "div",
          { class: "slot-picture slot-stacked" },
          captioned(hilo ? "The best high shares the pot…" : "The best hand takes it all", hand(best, wild)),
          hilo && captioned("…with the best low", hand(sampleLow(wild), wild)),
        ),
    },
  ];
}
