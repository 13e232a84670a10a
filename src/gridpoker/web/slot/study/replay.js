/** The moments of a finished hand, and what the viewer shows and says at each. */

import { number, percent } from "../../shared/format.js";
import { awardSentences } from "../table/awards.js";
import { moveSentence, roundName } from "../words.js";

/** @import { Frame } from "../types.js" */
/** @import { Replay, Review, View } from "../wire.js" */

/** @param {Replay} replay @param {View} view the hand as it ended @returns {Frame[]} */
export function framesOf({ moments }, view) {
  const lastBetting = view.log.at(-1)?.[0] ?? 0;
  return moments.map((moment) => ({
    ...moment,
    log: view.log.slice(0, moment.log),
    // Cards turn after the last bet only when the players are all-in, with their hands face up.
    tabled: moment.round > lastBetting ? view.outcome?.shown : undefined,
  }));
}

/**
 * What has just happened, or the price that the viewer now faces.
 * @param {Frame[]} frames
 * @param {number} at
 * @param {{ review: Review | null, failure: string }} analysis
 * @param {(seat: number) => string} name
 */
export function captionAt(frames, at, { review, failure }, name) {
  const frame = frames[at];
  if (at === frames.length - 1) return awardSentences(frame, name).join(" ");
  const price = review && frame.to_act === frame.seat ? priceSentence(review, frame.log.length) : "";
  const last = frame.log.at(-1);
  const turned = frames[at - 1]?.round !== frame.round || !last;
  const latest = turned ? `${roundName(frame.options, frame.round)}.` : moveSentence(frame, last, name);
  return price || `${latest} ${failure}`;
}

/** The price of the decision at this point in the log, if it had one. @param {Review} review @param {number} index */
function priceSentence(review, index) {
  const decision = review.rounds.flatMap(({ decisions }) => decisions).find((each) => each.index === index);
  if (!decision?.to_call) return "";
  const { to_call, pot, pot_odds, equity } = decision;
  return `${number(to_call)} to call into ${number(pot)}: you needed ${percent(pot_odds)} and had ${percent(equity)}.`;
}
