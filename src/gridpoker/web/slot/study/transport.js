/** The buttons, slider and keys that move through a replay. */

import { h } from "../../shared/dom.js";
import { button } from "../../shared/forms.js";
import { listenForKeys } from "../../shared/keys.js";
import { stepByKey } from "../../shared/steps.js";

const STEP_MS = 1200;

/** @param {number} end the last step @param {(at: number, forwardOne: boolean) => void} onStep @param {AbortSignal} signal */
export function transport(end, onStep, signal) {
  let at = 0;
  let timer = 0;
  const slider = h("input", { type: "range", min: 0, max: end, "aria-label": "Step of the hand" });
  const play = button("Play", () => run(true), { icon: "play", iconOnly: true, kind: "primary" });
  const pause = button("Pause", () => run(false), { icon: "pause", iconOnly: true, kind: "primary" });
  const element = h(
    "div",
    { class: "slot-transport" },
    button("Back", () => jump(at - 1), { icon: "back", iconOnly: true }),
    play,
    pause,
    button("Forward", () => jump(at + 1), { icon: "next", iconOnly: true }),
    slider,
    button("Result", () => jump(end), { icon: "last", iconOnly: true }),
  );

  /** @param {number} to */
  function go(to) {
    const forwardOne = to === at + 1;
    at = Math.min(Math.max(to, 0), end);
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", `Step ${at + 1} of ${end + 1}`);
    onStep(at, forwardOne);
  }

  /** @param {boolean} playing */
  function run(playing) {
    clearInterval(timer);
    const focused = [play, pause].some((each) => each === document.activeElement);
    play.hidden = playing;
    pause.hidden = !playing;
    if (focused) (playing ? pause : play).focus();
    if (!playing) return;
    go(at === end ? 0 : at + 1);
    timer = setInterval(() => (at < end ? go(at + 1) : run(false)), STEP_MS);
  }

  /** @param {number} to */
  function jump(to) {
    run(false);
    go(to);
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  listenForKeys((event) => stepByKey(event, { at: () => at, end, go: jump }), signal);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, jump, at: () => at };
}
