/** A finished hand, step by step, as the viewer was entitled to see it. */

import { h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { messageOf } from "../../shared/http.js";
import { listenForKeys } from "../../shared/keys.js";
import { shortName } from "../../shared/short-names.js";
import { Scene } from "../table/scene.js";
import { shapeFor } from "../table/shape.js";
import { labLink } from "./lab/link.js";
import { roundTiles } from "./odds.js";
import { captionAt, decisionFaced, decisionMade, framesOf, stepOfMove } from "./replay.js";
import { transport } from "./transport.js";
import { verdictBubble } from "./verdict.js";

/** @import { PastRound, ViewerContext } from "../../shared/types.js" */
/** @import { Review, View } from "../wire.js" */

// A name of this many letters leaves a caption on one line of a phone.
const NAME_LETTERS = 16;

/** @param {PastRound<View>} round @param {ViewerContext} context */
export async function viewer({ view, players, levels, hints, bots }, { ask, params, signal, addTool }) {
  const frames = framesOf(await ask({ type: "replay" }), view);
  const end = frames.length - 1;
  const analysis = { review: /** @type {Review | null} */ (null), failure: "" };
  const steps = transport(end, draw, signal);
  const caption = h("p", { class: "slot-caption", "aria-live": "polite" });
  const tiles = roundTiles(view, (round) => steps.jump(frames.findIndex((frame) => frame.round === round)));
  const panel = h("section", { class: "slot-panel slot-replay glass", "aria-label": "Replay" });
  const scene = new Scene(null, panel);
  panel.append(caption, tiles.element, scene.awards, steps.element);
  // A link from a review names a move. A phone has room for the values or the best hand, not both.
  const move = params.get("move");
  const verdict = verdictBubble(move !== null || shapeFor(innerWidth, innerHeight).shape === "wide");
  scene.holding.append(verdict.control, verdict.bubble);
  listenForKeys(({ key }) => key.toLowerCase() === "h" && verdict.toggle(), signal);
  const lab = labLink(frames);
  addTool(lab.element);
  const name = (/** @type {number} */ seat) => shortName(scene.name(seat), scene.names, NAME_LETTERS);

  /** @param {number} at @param {boolean} spinning */
  function draw(at, spinning) {
    const { review } = analysis;
    const decision = decisionFaced(frames[at], review) ?? decisionMade(frames, at, review);
    caption.textContent = captionAt(frames, at, analysis, name);
    verdict.draw(decision?.verdict);
    caption.classList.toggle("sr-only", at === end);
    tiles.element.hidden = at === end;
    tiles.draw(review, frames[at].round, decision);
    scene.awards.hidden = at < end;
    scene.draw(frames[at], spinning);
    lab.draw(at);
  }

  async function analyse() {
    try {
      analysis.review = await ask({ type: "review" });
    } catch (error) {
      analysis.failure = `No review: ${messageOf(error)}`;
    }
    draw(steps.at(), false);
  }

  const sitters = Object.entries(players).map(([seat, name]) => ({
    seat: Number(seat),
    name,
    level: levels[seat],
    bot: bots.includes(Number(seat)),
    dealt: true,
    badge: hints[seat] ? plural(hints[seat], "hint") : "",
  }));
  scene.seat(sitters, view.seat);
  steps.jump(move === null ? 0 : stepOfMove(frames, Number(move)));
  if (view.seat !== null) analyse();
  return scene.element;
}
