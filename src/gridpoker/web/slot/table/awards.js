/** Who got what from each pot. */

import { capital, number } from "../../shared/format.js";
import { handSentence } from "../words.js";

/** @import { Half, Spotlight } from "../types.js" */
/** @import { BestHand, View } from "../wire.js" */
/** @typedef {Spotlight & { label: string, chips: number, best: BestHand | null, returned: boolean }} Award */

/** Every share of every pot, the main pot first. @param {View} view @returns {Award[]} */
export function awards({ outcome, options }) {
  const pots = outcome?.pots ?? [];
  return pots.flatMap((pot, index) => {
    const side = pots.length > 2 ? `Side ${index}` : "Side";
    const name = pots.length === 1 ? "Pot" : index === 0 ? "Main" : side;
    const contested = pot.seats.length > 1;
    return /** @type {Half[]} */ (["high", "low"]).flatMap((half) =>
      pot[half].map(({ seat, chips }) => {
        const part = pot.low.length > 0 ? half : "no low";
        const halved = pots.length === 1 ? capital(part) : `${name}, ${part}`;
        const whole = pots.length === 1 || pots.length > 2 ? name : `${name} pot`;
        return {
          label: options.hilo && contested ? halved : whole,
          seat,
          half,
          chips,
          best: (contested && outcome?.shown.find((shown) => shown.seat === seat)?.[half]) || null,
          returned: !contested && index > 0,
        };
      }),
    );
  });
}

/** The chips that a seat wins. An uncontested side pot is no win, and counts only if asked. @param {View} view @param {number} seat */
export function takings(view, seat, withReturned = false) {
  const own = awards(view).filter((award) => award.seat === seat && (withReturned || !award.returned));
  return own.reduce((sum, { chips }) => sum + chips, 0);
}

/** @param {Award} award */
export function awardReason({ best, returned }) {
  return best ? capital(best.name) : returned ? "Uncontested" : "The others folded";
}

/** @param {View} view @param {(seat: number) => string} name */
export function awardSentences(view, name) {
  return awards(view).map((award) => {
    const why = award.best ? handSentence(award.best, view) : awardReason(award);
    return `${award.label}: ${name(award.seat)} wins ${number(award.chips)}. ${why}.`;
  });
}

/** Each shown hand that won something, once. @param {View} view @returns {Spotlight[]} */
export function winningHands(view) {
  const won = awards(view).filter(({ best }) => best);
  return [...new Map(won.map(({ seat, half }) => [`${seat} ${half}`, { seat, half }])).values()];
}

/** The hands that were shown and won nothing, as awards of no chips. @param {View} view @returns {Award[]} */
export function beatenHands(view) {
  const winners = winningHands(view).map(({ seat }) => seat);
  const beaten = (view.outcome?.shown ?? []).filter(({ seat }) => !winners.includes(seat));
  return beaten.map(({ seat, high }) => ({
    seat,
    half: "high",
    best: high,
    label: "",
    chips: 0,
    returned: false,
  }));
}
