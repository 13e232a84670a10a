/** The banner that calls the player back to a table which is on another page, or behind a dialog. */

import { setCall } from "../frame.js";
import { announce } from "../shared/announce.js";
import { closeDialogs, onDialogs, topDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { clockText } from "../shared/format.js";
import { button } from "../shared/forms.js";
import { navigate } from "../shared/router.js";
import { HURRY_SECONDS, TICK_MS } from "../shared/seat.js";
import { play } from "../shared/sound.js";
import { mostUrgentFirst, turnAt } from "./state/turns.js";

/** @import { LiveTable } from "./live-table.js" */
/** @import { Turn } from "./state/turns.js" */
/**
 * @typedef {object} Caller
 * @property {LiveTable} live
 * @property {string} title its game's
 * @property {boolean} onScreen
 * @property {Turn | null} turn
 * @property {boolean} dismissed
 * @property {boolean} seen whether the turn has been in plain view
 */

/** @type {Set<Caller>} */
const callers = new Set();
/** @type {Caller | undefined} */
let shown;
let timer = 0;

const what = h("b");
const where = h("span");
const seconds = h("span", { class: "seconds num", role: "timer" });
const element = h(
  "section",
  { class: "turn-banner no-print", "aria-label": "A table is waiting" },
  h("p", null, what, where),
  seconds,
  button("Go back", goBack),
  button("Dismiss", dismiss, { kind: "quiet", icon: "close", iconOnly: true }),
);
onDialogs(draw);

/** Call the player whenever this table waits for them unseen. @param {LiveTable} live @param {string} title */
export function callFrom(live, title, { onScreen = false } = {}) {
  if (live.signal.aborted) return;
  /** @type {Caller} */
  const caller = { live, title, onScreen, turn: null, dismissed: false, seen: false };
  function update() {
    const turn = turnAt(live.table);
    if (turn && turn.key !== caller.turn?.key) {
      Object.assign(caller, { dismissed: false, seen: false });
      // The table on screen has its own chime and words.
      if (!onScreen) {
        play("turn");
        announce(`${turn.text}: ${title}.`);
      }
    }
    caller.turn = turn;
    draw();
  }
  callers.add(caller);
  live.signal.addEventListener("abort", () => {
    callers.delete(caller);
    draw();
  });
  live.on("table", update);
  update();
}

function goBack() {
  if (shown?.onScreen) closeDialogs();
  else if (shown) navigate(`/t/${shown.live.id}`);
}

function dismiss() {
  if (shown) shown.dismissed = true;
  draw();
}

/** With no clock running, someone who opens a dialog in their turn needs no reminder. @param {Caller} caller */
function isCalling({ live, turn, onScreen, dismissed, seen }) {
  // A table on screen asks for a take-back in a dialog of its own.
  if (!turn || dismissed || (onScreen && live.table.take_back)) return false;
  return !onScreen || (isTableCovered() && (!seen || turn.deadline !== null));
}

function isTableCovered() {
  return document.querySelector("dialog.dialog[open]") !== null;
}

function draw() {
  for (const caller of callers) caller.seen ||= caller.onScreen && !isTableCovered();
  const calls = mostUrgentFirst(
    [...callers].flatMap((caller) => (caller.turn && isCalling(caller) ? [{ ...caller.turn, caller }] : [])),
  );
  const elsewhere = calls.find(({ caller }) => !caller.onScreen);
  setCall(elsewhere ? `● ${elsewhere.text}: ${elsewhere.caller.title}` : "");
  // The page makes room for the banner, unless it shows only for as long as a dialog does.
  document.documentElement.dataset.called = elsewhere ? "page" : calls.length > 0 ? "dialog" : "";
  shown = calls.at(0)?.caller;
  tick();
  if (!shown) return element.remove();
  what.textContent = calls[0].text;
  where.textContent = calls.length > 1 ? `${shown.title}, and ${calls.length - 1} more` : shown.title;
  // Only what is inside a modal dialog can be pressed while it is open.
  const parent = topDialog() ?? document.body;
  if (element.parentElement !== parent) parent.prepend(element);
}

function tick() {
  clearTimeout(timer);
  const deadline = shown?.turn?.deadline ?? null;
  seconds.hidden = deadline === null;
  if (!shown || deadline === null) return;
  const left = Math.max(0, Math.ceil(deadline - shown.live.now()));
  const text = left < 60 ? `${left} s` : clockText(left);
  if (seconds.textContent !== text) seconds.textContent = text;
  seconds.classList.toggle("hurry", left <= HURRY_SECONDS);
  timer = setTimeout(tick, TICK_MS);
}
