/** How a game teaches itself: its rules, its shortcuts and its walk-through. */

import { dialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pref, setPref } from "../shared/prefs.js";
import { errorState } from "../shared/states.js";

/** @import { Game, Json } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */

/** @param {Game} game @param {Json} [options] the table's, where there is one */
export async function openHelp(game, options) {
  const rules = await Promise.resolve(options)
    .then(game.rules)
    .catch((error) => errorState(error));
  const keys = [...game.shortcuts, ["?", "This help"]].map(([key, does]) => [
    h("dt", null, h("kbd", null, key)),
    h("dd", null, does),
  ]);
  dialog({
    title: `How to play ${game.title}`,
    wide: true,
    body: h(
      "div",
      { class: "prose" },
      rules,
      h("h3", null, "Keyboard"),
      h("dl", { class: "shortcuts" }, keys),
    ),
    actions: [{ label: "Walk me through it", run: () => openTour(game) }],
  });
}

/** @param {Game} game */
function openTour(game) {
  const box = dialog({ title: game.title, body: tour(game, () => box.close()) });
}

/**
 * Offer the walk-through to someone new to a game. It blocks nothing, and goes at their first move.
 * @param {Game} game
 * @param {HTMLElement} stage
 * @param {LiveTable} live
 */
export function firstTour(game, stage, live) {
  const key = `${game.name}.toured`;
  const asked = new URLSearchParams(location.search).has("tour");
  if (!asked && (pref(key, false) || navigator.webdriver || !live.mySeat)) return;
  const panel = h("section", { class: "aside first-tour", "aria-label": "Walk-through" }, tour(game, end));
  function end() {
    setPref(key, true);
    if (panel.contains(document.activeElement)) stage.focus();
    panel.remove();
  }
  // Under the lobby there is no table yet to explain.
  function begin() {
    const atTable = live.table.round || live.table.terms.start === "ready";
    if (atTable && !panel.isConnected && !begun) stage.prepend(panel);
    begun ||= Boolean(atTable);
  }
  let begun = false;
  begin();
  live.on("table", begin);
  live.on("play", () => panel.isConnected && end());
  addEventListener("keydown", (event) => event.key === "Escape" && panel.isConnected && end(), {
    signal: live.signal,
  });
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
    "div",
    { class: "tour" },
    h("div", { class: "tour-picture felt", "aria-hidden": true }, picture),
    words,
    h("div", { class: "tour-foot" }, skip, h("span", { class: "tour-dots" }, dots), back, next),
  );
}
