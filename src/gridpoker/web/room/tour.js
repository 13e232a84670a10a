/** A game's walk-through: a few steps, each with a picture. */

import { dialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pref, setPref } from "../shared/prefs.js";
import { mySeat } from "./state/seats.js";

/** @import { Game } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */

/**
 * Offer the walk-through to someone new to a game, until their first move. The offer is a button
 * among the header's tools, so that it covers none of the table.
 * @param {Game} game
 * @param {LiveTable} live
 * @param {{ stage: HTMLElement, tools: HTMLElement }} screen
 */
export function offerTour(game, live, { stage, tools }) {
  const key = `${game.name}.toured`;
  const asked = new URLSearchParams(location.search).has("tour");
  if (!asked && (pref(key, false) || navigator.webdriver || !mySeat(live.table))) return;
  const offer = button("How to play", () => openTour(game, withdraw), { kind: "quiet", small: true });
  offer.classList.add("tour-offer");
  function withdraw() {
    setPref(key, true);
    if (offer.matches(":focus")) stage.focus();
    offer.remove();
  }
  tools.prepend(offer);
  live.on("play", withdraw);
}

/** @param {Game} game @param {() => void} [ended] called if it is finished or skipped */
export function openTour(game, ended) {
  function end() {
    box.close();
    ended?.();
  }
  const box = dialog({ title: game.title, body: tour(game, end) });
  /** @type {HTMLElement | null} */ (box.element.querySelector(".tour .primary"))?.focus();
}

/** @param {Game} game @param {() => void} end */
function tour({ tour: steps }, end) {
  const picture = h("div", { class: "picture" });
  const words = h("div", { class: "tour-words", "aria-live": "polite" });
  const dots = steps.map(() => h("i"));
  const label = h("span");
  const next = button("", () => show(at + 1), { kind: "primary" });
  const back = button("Back", () => show(at - 1), { kind: "quiet" });
  const skip = button("Skip", end, { kind: "quiet" });
  let at = 0;

  /** @param {number} step */
  function show(step) {
    if (step === steps.length) return end();
    at = step;
    fill(picture, steps[at].picture?.());
    fill(words, h("h2", null, steps[at].title), h("p", null, steps[at].text));
    for (const [i, dot] of dots.entries()) dot.className = i === at ? "current" : "";
    label.textContent = at === steps.length - 1 ? "Got it" : "Next";
    if (at === 0 && back.matches(":focus")) next.focus();
    back.hidden = at === 0;
  }

  fill(next, label);
  show(0);
  return h(
    "section",
    { class: "tour", "aria-label": "Walk-through" },
    h("div", { class: "tour-picture felt", "aria-hidden": true }, h("small", null, "Example"), picture),
    words,
    h("div", { class: "tour-foot" }, skip, h("span", { class: "tour-dots" }, dots), back, next),
  );
}
