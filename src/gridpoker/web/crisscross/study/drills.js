/** Ten decisions in a row, each judged at once. */

import { toast } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { segmented } from "../../shared/forms.js";
import { isAbort, messageOf } from "../../shared/http.js";
import { listenForKeys } from "../../shared/keys.js";
import { setAddress } from "../../shared/router.js";
import { anySignal } from "../../shared/signals.js";
import { emptyState, errorState, spinner } from "../../shared/states.js";
import { ACTIONS } from "../words.js";
import { askAdvice, getDrill, getStatistics } from "./api.js";
import { DrillScreen } from "./drill-draw.js";
import { batch, DRILL_LENGTH, newDrill, stageOf, withAnswer, withNextPosition } from "./drill-state.js";
import { heading } from "./layout.js";

/** @import { Drill } from "./drill-state.js" */
/** @import { ActionName, Position } from "../wire.js" */
/** @import { Context } from "./index.js" */

/** @type {[string, string][]} */
const KINDS = [
  ["close", "Mixed"],
  ["across", "Across"],
  ["down", "Down"],
  ["middle", "Middle"],
  ["mistakes", "My mistakes"],
];

/** @param {Context} context */
export function drills({ params, signal }) {
  const place = h("div", { class: "column" });
  let current = new AbortController();

  /** @param {string} kind @param {number} [done] how many of the player's mistakes they have drilled already */
  async function begin(kind, done = 0) {
    current.abort();
    current = new AbortController();
    const live = anySignal(signal, current.signal);
    setAddress(`?kind=${kind}`);
    fill(place, spinner("Shuffling…"));
    try {
      const next = batch(await positionsFor(kind, live), done);
      if (next.positions.length === 0) fill(place, noMistakes());
      else run(place, next.positions, () => begin(kind, next.done), live);
    } catch (error) {
      const retry = () => begin(kind, done);
      if (!isAbort(error)) fill(place, errorState(error, retry));
    }
  }

  const kind = KINDS.find(([name]) => name === params.get("kind"))?.[0] ?? "close";
  begin(kind);
  const intro = "Close decisions, or your own mistakes, worst first.";
  return h(
    "div",
    { class: "column" },
    heading("Drills", intro, segmented("Drill", KINDS, kind, begin)),
    place,
  );
}

/** @param {string} kind @param {AbortSignal} signal */
async function positionsFor(kind, signal) {
  if (kind === "mistakes") return (await getStatistics(signal)).mistakes.map(({ position }) => position);
  return getDrill(DRILL_LENGTH, kind === "close" ? null : kind, signal);
}

function noMistakes() {
  const text = "Any mistake that you make at the table comes back here, so that you make it only once.";
  return emptyState(
    "No mistakes to practise",
    text,
    h("a", { class: "btn primary", href: "/" }, "Go and play"),
  );
}

/** Take the player's answers to one drill. @param {HTMLElement} place @param {Position[]} positions @param {() => void} again @param {AbortSignal} signal */
function run(place, positions, again, signal) {
  const screen = new DrillScreen(place, { answer, next: () => show(withNextPosition(drill)), again });
  let drill = newDrill(positions);
  let judging = false;

  /** @param {Drill} next */
  function show(next) {
    drill = next;
    screen.show(drill);
  }

  /** @param {ActionName} action */
  async function answer(action) {
    const position = positions[drill.at];
    if (judging || stageOf(drill) !== "asking" || !position.legal.includes(ACTIONS.indexOf(action))) return;
    judging = true;
    try {
      show(withAnswer(drill, await askAdvice(position, { action }, signal)));
    } catch (error) {
      if (!isAbort(error)) toast(messageOf(error), "error");
    }
    judging = false;
  }

  listenForKeys(({ key }) => {
    const action = ACTIONS.find(([initial]) => initial === key.toLowerCase());
    if (action) answer(action);
  }, signal);
  show(drill);
}
