/** Ten decisions in a row, each judged at once. */

import { announce } from "../../shared/announce.js";
import { cardRow, cardSpoken } from "../../shared/cards.js";
import { toast } from "../../shared/dialog.js";
import { fill, h, loadStyles } from "../../shared/dom.js";
import { capital, money, plural } from "../../shared/format.js";
import { button, segmented } from "../../shared/forms.js";
import { get, isAbort, messageOf } from "../../shared/http.js";
import { listenForKeys } from "../../shared/keys.js";
import { play } from "../../shared/sound.js";
import { emptyState, errorState, spinner } from "../../shared/states.js";
import { coachNote } from "../advice.js";
import { cross } from "./cross.js";
import { API, figures, heading, note } from "./layout.js";
import { askAdvice, labAddress } from "./position.js";

/** @import { Coaching } from "../types.js" */
/** @import { Context, Position, Statistics } from "./types.js" */

await loadStyles(new URL("./trainer.css", import.meta.url));

/** @type {[string, string][]} */
const KINDS = [
  ["close", "Mixed"],
  ["across", "Across"],
  ["down", "Down"],
  ["middle", "Middle"],
  ["mistakes", "My mistakes"],
];
const ACTIONS = ["fold", "1x", "2x", "3x"];
const LENGTH = 10;

/** @param {Context} context */
export function drills({ params, signal }) {
  const place = h("div", { class: "column" });
  let current = new AbortController();

  /** @param {string} kind @param {number} [done] how many of the player's mistakes are behind them */
  async function begin(kind, done = 0) {
    current.abort();
    current = new AbortController();
    const live = AbortSignal.any([signal, current.signal]);
    history.replaceState(null, "", `?kind=${kind}`);
    fill(place, spinner("Shuffling…"));
    try {
      const all = await positionsFor(kind, live);
      const from = done < all.length ? done : 0;
      const positions = all.slice(from, from + LENGTH);
      if (positions.length === 0) fill(place, noMistakes());
      else run(place, positions, () => begin(kind, from + LENGTH), live);
    } catch (error) {
      if (!isAbort(error))
        fill(
          place,
          errorState(error, () => begin(kind, done)),
        );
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

/** @param {string} kind @param {AbortSignal} signal @returns {Promise<Position[]>} */
async function positionsFor(kind, signal) {
  if (kind === "mistakes") {
    /** @type {Statistics} */
    const { mistakes } = await get(`${API}/statistics`, signal);
    return mistakes.map((mistake) => mistake.position);
  }
  const spot = kind === "close" ? "" : `&spot=${kind}`;
  return (await get(`${API}/drill?count=${LENGTH}${spot}`, signal)).positions;
}

/** Next takes the place of the answers, so a double click would press both. @param {() => void} run */
const firstClick = (run) => (/** @type {MouseEvent} */ event) => event.detail < 2 && run();

/** The two hands so far. @param {Position} position */
function hands({ hole, across, down }) {
  const rows = Object.entries({ Across: across, Down: down }).map(([name, arm]) => [
    h("dt", { class: "muted" }, name),
    h("dd", null, cardRow([...hole, ...arm, null, null, null].slice(0, 5))),
  ]);
  return h("dl", { class: "study-hands" }, rows);
}

function noMistakes() {
  const text = "Any mistake that you make at the table comes back here, so that you make it only once.";
  return emptyState(
    "No mistakes to practise",
    text,
    h("a", { class: "btn primary", href: "/" }, "Go and play"),
  );
}

/** @param {HTMLElement} place @param {Position[]} positions @param {() => void} again @param {AbortSignal} signal */
function run(place, positions, again, signal) {
  /** @type {Coaching[]} */
  const answers = [];
  const felt = cross();
  const marks = positions.map(() => h("span"));
  const [count, stakes] = [h("span", { class: "num" }), h("p", { class: "study-note" })];
  const choices = ACTIONS.map((action) =>
    button(
      capital(action),
      firstClick(() => answer(action)),
      { big: true, key: action[0].toUpperCase(), kind: action === "fold" ? "danger" : undefined },
    ),
  );
  const next = button("Next", firstClick(ask), { kind: "primary", big: true, key: "Enter" });
  const buttons = h("div", { class: "study-buttons" });
  const panel = h("section", { class: "panel column study-answer", tabindex: -1 });
  let open = false;

  function ask() {
    const position = positions[answers.length];
    if (!position) return finish();
    const { spot, hole, across, down, bets, ante, legal } = position;
    const made = bets.map((times, stage) => ` · ${["Across", "Down"][stage]} bet ${times}x`);
    const question = `What is your ${capital(spot)} bet?`;
    felt.show(position);
    marks[answers.length].className = "study-now";
    fill(count, `${answers.length + 1} of ${positions.length}`);
    fill(stakes, `${money(ante ?? 0)} antes`, made);
    for (const [times, choice] of choices.entries()) choice.disabled = !legal.includes(times);
    const focused = document.activeElement === next;
    fill(buttons, choices);
    fill(
      panel,
      h("h2", null, question),
      hands(position),
      note("Fold, or bet one to three antes. Exact ties all count as right."),
    );
    if (focused) panel.focus({ preventScroll: true });
    const spoken = Object.entries({ "You hold": hole, Across: across, Down: down })
      .filter(([, cards]) => cards.length > 0)
      .map(([name, cards]) => `${name} ${cards.map(cardSpoken).join(" and ")}.`);
    announce([...spoken, question].join(" "));
    open = true;
  }

  /** @param {string} action */
  async function answer(action) {
    if (!open) return;
    open = false;
    const position = positions[answers.length];
    try {
      const advice = await askAdvice(position, { action }, signal);
      const tone = advice.right ? "good" : "bad";
      marks[answers.length].className = tone;
      answers.push(advice);
      const inLab = h("a", { href: labAddress(position), target: "_blank" }, "Open this hand in the lab");
      fill(panel, h("h2", null, `The ${capital(position.spot)} bet`), coachNote(advice), h("p", null, inLab));
      fill(buttons, next);
      next.focus({ preventScroll: true });
      announce(advice.verdict);
      play(advice.right ? "chip" : "error");
    } catch (error) {
      open = true;
      if (!isAbort(error)) toast(messageOf(error), "error");
    }
  }

  function finish() {
    const right = answers.filter((advice) => advice.right).length;
    const cost = answers.reduce((sum, advice) => sum + advice.cost_dollars, 0);
    const title = right === answers.length ? "Perfect play" : "Drill complete";
    const more = button("Another drill", again, { kind: "primary", big: true });
    const score = figures([
      { label: "Right", value: `${right} of ${answers.length}` },
      { label: "Given away", value: money(cost, 2), note: `in ${plural(answers.length - right, "mistake")}` },
    ]);
    const card = h("a", { class: "btn big", href: "/crisscross/card" }, "Strategy card");
    const actions = h("div", { class: "row" }, more, card);
    fill(
      place,
      h("section", { class: "felt study-felt study-score" }, h("h2", null, title), track, score, actions),
    );
    more.focus();
    announce(`${title}: ${right} of ${answers.length} right.`);
    if (right === answers.length) play("win");
  }

  listenForKeys(({ key }) => {
    if (open) choices[ACTIONS.findIndex((action) => action[0] === key.toLowerCase())]?.click();
  }, signal);
  const track = h("div", { class: "study-track", "aria-hidden": true }, marks);
  const top = h("div", { class: "study-count" }, track, count);
  const table = h(
    "section",
    { class: "felt study-felt", "aria-label": "The hand" },
    top,
    felt.element,
    stakes,
    buttons,
  );
  fill(place, h("div", { class: "study-pair study-drill" }, table, panel));
  ask();
}
