/** Fold, call and raise. */

import { announce } from "../../shared/announce.js";
import { fill, h } from "../../shared/dom.js";
import { number } from "../../shared/format.js";
import { allow, button, relabel } from "../../shared/forms.js";
import { shake } from "../../shared/motion.js";
import { moveSentence } from "../words.js";
import { betSizer } from "./sizer.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { View } from "../types.js" */

// A player with nothing to decide reads this many of the latest moves instead.
const STORY_LINES = 5;

/** @param {HTMLElement} control @param {string} label @param {boolean} enabled */
function offer(control, label, enabled) {
  allow(control, enabled);
  relabel(control, label);
}

/** What it costs to stay in, as a sentence. @param {View} view */
export function turnSentence({ choices, pot }) {
  const price = choices?.call ? `${number(choices.call)} to call` : "You can check";
  return `Your turn. ${price}; the pot is ${number(pot)}.`;
}

/** @param {Room<View>} room */
export function controls(room) {
  /** The view that the buttons answer; null while the table moves. @type {View | null} */
  let view = null;
  let sending = false;
  /** The number of the hand in which the player will check or fold. @type {number | undefined} */
  let foldingIn;
  const foldAhead = () => foldingIn !== undefined && foldingIn === room.table.round?.number;

  // The second half of a double click must not answer the next decision.
  const once = (/** @type {() => void} */ run) => (/** @type {MouseEvent} */ event) =>
    event.detail < 2 && run();
  const foldButton = button("Fold", once(fold), { big: true, key: "F" });
  const callButton = button("Check", once(call), { big: true, key: "C", kind: "primary" });
  const raiseButton = button("Bet", once(raise), { big: true, key: "R" });
  const sizer = betSizer(draw, raise);
  const story = h("div", { class: "slot-story" });
  const status = h("p", { class: "slot-status" });
  const buttons = h("div", { class: "slot-actions" }, foldButton, callButton, raiseButton);
  const element = h("div", { class: "slot-controls" }, story, status, sizer.element, buttons);

  const choices = () => (sending || room.table.paused ? null : (view?.choices ?? null));
  const mine = (/** @type {View | null | undefined} */ of) =>
    of?.players.find(({ seat }) => seat === of.seat);

  function canActLater() {
    const latest = room.table.round?.view;
    const me = mine(latest);
    return Boolean(me && !me.folded && me.stack > 0 && !latest?.outcome);
  }

  /** @param {object} action */
  async function send(action) {
    const answered = view;
    sending = true;
    draw();
    // The view that follows an accepted action may still be on its way to the screen.
    if ((await room.act(action)) && view === answered) view = null;
    sending = false;
    draw();
  }

  function fold() {
    if (choices()?.call) send({ type: "fold" });
    else if (!room.table.round?.view.choices && canActLater()) {
      foldingIn = foldAhead() ? undefined : room.table.round?.number;
      announce(foldAhead() ? "You will check if you can, and else fold." : "Check or fold is off.");
      draw();
    }
  }

  function call() {
    const offered = choices();
    if (offered) send({ type: offered.call ? "call" : "check" });
  }

  function raise() {
    if (!choices()?.raise) return;
    const to = sizer.value();
    if (to === null) shake(sizer.element);
    else send({ type: "raise", to });
  }

  function waitingFor() {
    if (room.table.paused) return "Play is paused";
    if (!view || view.to_act === null) return "";
    return view.choices ? turnSentence(view) : `Waiting for ${room.name(view.to_act)}`;
  }

  /** @param {View} view */
  function raiseLabel(view) {
    const [sizes, me, to] = [view.choices?.raise, mine(view), sizer.value()];
    const opened = view.round === 0 || view.players.some(({ bet }) => bet > 0);
    if (!sizes || !me) return opened ? "Raise" : "Bet";
    if (to === null) return `${number(sizes.min)} to ${number(sizes.max)}`;
    return `${to === me.bet + me.stack ? "All-in" : opened ? "Raise to" : "Bet"} ${number(to)}`;
  }

  function draw() {
    const offered = choices();
    const price = offered?.call ?? 0;
    const ahead = !room.table.round?.view.choices && canActLater();
    offer(foldButton, ahead ? "Check / fold" : "Fold", ahead || price > 0);
    foldButton.classList.toggle("danger", price > 0);
    if (ahead) foldButton.setAttribute("aria-pressed", String(foldAhead()));
    else foldButton.removeAttribute("aria-pressed");
    const calling = `${price === mine(view)?.stack ? "All-in" : "Call"} ${number(price)}`;
    offer(callButton, price ? calling : offered ? "Check" : "Call", offered !== null);
    callButton.classList.toggle("primary", offered !== null);
    offer(raiseButton, offered && view ? raiseLabel(view) : "Raise", Boolean(offered?.raise));
    sizer.element.hidden = !offered?.raise || offered.raise.min === offered.raise.max;
    status.hidden = !sizer.element.hidden;
    status.textContent = waitingFor();
    status.classList.toggle("yours", offered !== null);
    const latest = room.table.round?.view;
    buttons.hidden = mine(latest)?.folded ?? true;
    story.hidden = !buttons.hidden;
    const told = view?.log.slice(-STORY_LINES).map((move) => moveSentence(move, room.name(move[1])));
    if (told) fill(story, ...told.map((line) => h("p", null, line)));
  }

  room.onKey((event) => {
    const key = event.key.toLowerCase();
    const action = { f: fold, c: call, r: raise, b: raise }[key];
    if (action && !event.repeat) action();
    else if (sizer.element.hidden || !sizer.press(key)) return;
    else if (key !== "a") announce(raiseButton.querySelector(".label")?.textContent ?? "");
    event.preventDefault();
  });

  return {
    element,
    draw,

    /** @param {View | null} next the view at rest on the screen */
    update(next) {
      view = next;
      const me = mine(next);
      if (next?.choices?.raise && me) {
        sizer.reset(next.choices.raise, next.options.big_blind, next.choices.raise.max === me.bet + me.stack);
      }
      if (next?.choices) {
        if (foldAhead() && !room.table.paused) send({ type: next.choices.call ? "fold" : "check" });
        else announce(turnSentence(next));
        foldingIn = undefined;
      }
      draw();
    },
  };
}
