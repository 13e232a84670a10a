/** A finished hand, step by step, as the viewer was entitled to see it. */

import { h, loadStyles } from "../../shared/dom.js";
import { button } from "../../shared/forms.js";
import { messageOf } from "../../shared/http.js";
import { listenForKeys } from "../../shared/keys.js";
import { stepByKey } from "../../shared/steps.js";
import { awardSentences } from "../table/awards.js";
import { tableScene } from "../table/scene.js";
import { moveSentence, roundName } from "../words.js";
import { priceSentence, roundTiles } from "./odds.js";

/** @import { Json, PastRound } from "../../shared/types.js" */
/** @import { Review, View } from "../types.js" */

await loadStyles(new URL("./viewer.css", import.meta.url));

const STEP_MS = 1200;

/** @param {PastRound<View>} round @param {{ ask(question: Json): Promise<Json>, signal: AbortSignal }} context */
export async function replayer({ view, players, levels }, { ask, signal }) {
  const answer = await ask({ type: "replay" });
  /** @type {View[]} */
  const moments = answer.moments.map((/** @type {Json} */ each) => ({
    ...each,
    log: view.log.slice(0, each.log),
  }));
  const end = moments.length - 1;
  let at = 0;
  let timer = 0;
  /** @type {Review | null} */
  let review = null;
  let trouble = "";

  const jump = (/** @type {number} */ to) => {
    run(false);
    go(to);
  };
  const slider = h("input", { type: "range", min: 0, max: end, "aria-label": "Step of the hand" });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  const playButton = button("Play", () => run(true), { icon: "play", iconOnly: true, kind: "primary" });
  const pauseButton = button("Pause", () => run(false), { icon: "pause", iconOnly: true, kind: "primary" });
  const transport = h(
    "div",
    { class: "slot-transport" },
    button("Back", () => jump(at - 1), { icon: "back", iconOnly: true }),
    playButton,
    pauseButton,
    button("Forward", () => jump(at + 1), { icon: "next", iconOnly: true }),
    slider,
    button("Result", () => jump(end), { icon: "last", iconOnly: true }),
  );
  const caption = h("p", { class: "slot-caption", "aria-live": "polite" });
  const tiles = roundTiles(view, (round) => jump(moments.findIndex((moment) => moment.round === round)));
  const panel = h("section", { class: "slot-panel slot-replay glass", "aria-label": "Replay" });
  const scene = tableScene(null, panel);
  panel.append(caption, tiles.element, scene.awards, transport);

  /** What has just happened, or what the viewer now faces. */
  function told() {
    const [moment, before] = [moments[at], moments[at - 1]];
    if (at === end) return awardSentences(moment, scene.name).join(" ");
    const price = review && moment.to_act === view.seat ? priceSentence(review, moment.log.length) : "";
    const last = moment.log.at(-1);
    const turned = before?.round !== moment.round || !last;
    const latest = turned
      ? `${roundName(view.options, moment.round)}.`
      : moveSentence(last, scene.name(last[1]));
    return price || `${latest} ${trouble}`;
  }

  /** @param {number} to */
  function go(to) {
    const turning = to === at + 1;
    at = Math.min(Math.max(to, 0), end);
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", `Step ${at + 1} of ${end + 1}`);
    caption.textContent = told();
    caption.classList.toggle("sr-only", at === end);
    tiles.element.hidden = at === end;
    tiles.mark(moments[at].round);
    scene.awards.hidden = at < end;
    const allIn = moments[at].round > (view.log.at(-1)?.[0] ?? 0);
    scene.draw({ ...moments[at], tabled: allIn ? view.outcome?.shown : undefined }, turning);
  }

  /** @param {boolean} playing */
  function run(playing) {
    clearInterval(timer);
    const focused = [playButton, pauseButton].some((each) => each === document.activeElement);
    playButton.hidden = playing;
    pauseButton.hidden = !playing;
    if (focused) (playing ? pauseButton : playButton).focus();
    if (!playing) return;
    go(at === end ? 0 : at + 1);
    timer = setInterval(() => (at < end ? go(at + 1) : run(false)), STEP_MS);
  }

  async function analyse() {
    try {
      review = await ask({ type: "review" });
    } catch (error) {
      trouble = `No equity: ${messageOf(error)}`;
    }
    tiles.draw(review);
    caption.textContent = told();
  }

  listenForKeys((event) => stepByKey(event, { at: () => at, end, go: jump }), signal);
  signal.addEventListener("abort", () => clearInterval(timer));
  const seated = Object.entries(players).map(([seat, name]) => ({
    seat: Number(seat),
    name,
    level: levels[seat],
    dealt: true,
  }));
  scene.seat(seated, view.seat);
  jump(0);
  if (view.seat !== null) analyse();
  return scene.element;
}
