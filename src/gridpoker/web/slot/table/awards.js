/** Who got what from each pot, and the list that says so. */

import { fill, h } from "../../shared/dom.js";
import { capital, number } from "../../shared/format.js";
import { handSentence } from "../words.js";

/** @import { BestHand, Half, Spotlight, View } from "../types.js" */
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

/** The chips that a seat takes. An uncontested side pot is no win. @param {View} view @param {number} seat */
export function takings(view, seat, returned = false) {
  const own = awards(view).filter((award) => award.seat === seat && (returned || !award.returned));
  return own.reduce((sum, { chips }) => sum + chips, 0);
}

/** @param {Award} award */
function reason({ best, returned }) {
  return best ? capital(best.name) : returned ? "Uncontested" : "The others folded";
}

/** @param {View} view @param {(seat: number) => string} name */
export function awardSentences(view, name) {
  return awards(view).map((award) => {
    const why = award.best ? handSentence(award.best, view) : reason(award);
    return `${award.label}: ${name(award.seat)} wins ${number(award.chips)}. ${why}.`;
  });
}

/** The shares, and then the hands that won nothing. Picking one shows it. @param {(spot: Spotlight) => void} onPick */
export function awardList(onPick) {
  const element = h("div", { class: "slot-awards", role: "group", "aria-label": "Who won what" });

  /** @param {Award} award @param {string} name */
  function row(award, name) {
    const { seat, half, label, chips, best } = award;
    const cells = [
      h("span", { class: ["slot-tag", label && half] }, label || "Shown"),
      h("strong", null, name),
      h("span", null, reason(award)),
      h("b", { class: "num" }, label && number(chips)),
    ];
    const props = { class: "bare slot-award", "data-spot": `${seat} ${half}` };
    if (!best) return h("div", { class: "slot-award" }, cells);
    return h("button", { ...props, type: "button", onclick: () => onPick({ seat, half }) }, cells);
  }

  return {
    element,

    /** @param {View} view @param {(seat: number) => string} name */
    draw(view, name) {
      const won = awards(view);
      const beaten = (view.outcome?.shown ?? [])
        .filter(({ seat }) => !won.some((award) => award.seat === seat && award.best))
        .map(({ seat, high }) => ({ seat, best: high, label: "", chips: 0, returned: false }));
      const rows = [...won, ...beaten.map((each) => /** @type {Award} */ ({ ...each, half: "high" }))];
      fill(element, ...rows.map((award) => row(award, name(award.seat))));
    },

    /** @param {Spotlight | null} spot */
    mark(spot) {
      const rows = [...element.querySelectorAll("button")];
      const marked = rows.filter((each) => each.dataset.spot === `${spot?.seat} ${spot?.half}`);
      for (const each of rows) each.setAttribute("aria-pressed", String(marked.includes(each)));
      if (!element.matches(":focus-within")) marked[0]?.scrollIntoView({ block: "nearest" });
    },
  };
}
