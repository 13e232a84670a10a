/** The main pot and the side pots, in words. */

import { number, plural } from "../shared/format.js";

/** @import { View } from "./wire.js" */

/**
 * As much about the side pots as fits in so many letters. An amount is whole or left out.
 * @param {number[]} pots the main pot first
 * @param {number} letters
 */
export function sidePotsLine([main, ...sides], letters) {
  if (sides.length === 0) return "";
  const amounts = `side ${sides.map((each) => number(each)).join(", ")}`;
  const count = plural(sides.length, "side pot");
  const lines = [`main ${number(main)} · ${amounts}`, amounts, `main ${number(main)} · ${count}`];
  return lines.find((line) => line.length <= letters) ?? count;
}

/** Every part of the pot, with its name. @param {Pick<View, "pot" | "pots">} view @returns {[string, number][]} */
export function potParts({ pot, pots }) {
  /** @type {[string, number][]} */
  const parts = pots.map((chips, index) => [index === 0 ? "Main pot" : `Side pot ${index}`, chips]);
  const bets = pots.reduce((left, chips) => left - chips, pot);
  return bets > 0 ? [...parts, ["Bets in this round", bets]] : parts;
}
