/** A live table. */

import { announce } from "../../shared/announce.js";
import { cardSpoken } from "../../shared/cards.js";
import { h } from "../../shared/dom.js";
import { list, number } from "../../shared/format.js";
import { button } from "../../shared/forms.js";
import { bestSentence } from "../words.js";
import { controls, turnSentence } from "./controls.js";
import { director } from "./director.js";
import { hintBubble } from "./hint.js";
import { tableScene } from "./scene.js";

/** @import { Room, Round, Table, TableComponent } from "../../shared/types.js" */
/** @import { Sitter, View } from "../types.js" */

/** Those seated now, and those who were dealt in and have left. @param {Table} table @param {Round} round @returns {Sitter[]} */
function sitters({ seats }, { players, live }) {
  const present = seats.map((seat) => ({
    ...seat,
    dealt: live ? seat.playing : players[seat.seat] === seat.name,
  }));
  const gone = Object.entries(players)
    .map(([seat, name]) => ({ seat: Number(seat), name, dealt: true, leaving: true }))
    .filter(({ seat }) => !seats.some((taken) => taken.seat === seat));
  return [...present, ...gone];
}

/** The whole table in words. @param {View} view @param {(seat: number) => string} name */
function summary(view, name) {
  const cards = (/** @type {(string | null)[]} */ names) => list(names.map(cardSpoken));
  const players = view.players
    .filter(({ folded }) => !folded)
    .map(({ seat, stack, bet }) => `${name(seat)} has ${number(stack)}${bet ? `, bet ${number(bet)}` : ""}.`);
  return [
    view.hole.length > 0 ? `You hold ${cards(view.hole)}.` : "",
    view.round > 0 ? `The board, row by row: ${cards(view.board)}.` : "",
    bestSentence(view),
    ...players,
    view.choices ? turnSentence(view) : `The pot is ${number(view.pot)}.`,
  ].join(" ");
}

/** @param {Room<View>} room @returns {TableComponent<View>} */
export function table(room) {
  const actions = controls(room);
  const hint = hintBubble(room);
  const countdown = h("span", { class: "muted num" });
  const dealNow = button("Deal now", () => room.send("start"), { small: true, key: "N" });
  const replay = h("a", { class: "btn small quiet" }, "Replay");
  const ending = h("div", { class: "slot-ending", hidden: true });
  const panel = h("section", { class: "slot-panel glass", "aria-label": "Play" }, actions.element, ending);
  const scene = tableScene(room, panel);
  ending.append(scene.awards, h("div", { class: "slot-next" }, countdown, replay, dealNow));
  scene.holding.append(hint.control, hint.bubble);

  /** @type {View | null} */
  let resting = null;
  let position = { hand: "", step: "" };
  const stage = director(scene, (view) => {
    resting = view;
    actions.update(view);
    hint.close();
    drawPanel();
  });

  function drawPanel() {
    const { round, settings, starts_at, paused, you, seats } = room.table;
    ending.hidden = !resting?.outcome;
    const showing = round?.view.outcome?.shown.some(({ seat }) => seat === round.view.seat) ?? false;
    scene.element.classList.toggle("slot-suspense", showing && !resting);
    actions.element.hidden = !ending.hidden;
    const me = round?.view.players.find(({ seat }) => seat === round.view.seat);
    hint.control.hidden = !(settings.hints && round?.live && me && !me.folded);
    replay.href = `/t/${room.id}/rounds/${round?.number}`;
    const seconds = Math.max(1, Math.ceil((starts_at ?? 0) - room.now()));
    const due = starts_at === null ? "Waiting for players" : `Next hand in ${seconds}`;
    countdown.textContent = paused ? "Play is paused" : due;
    // Only a host who plays alone may cut short the time for reading the showdown.
    const alone = seats.every((seat) => seat.mine || seat.level !== null);
    dealNow.hidden = !(you.host && alone && starts_at !== null && !paused);
  }

  const ticking = setInterval(() => ending.hidden || drawPanel(), 250);
  room.signal.addEventListener("abort", () => {
    clearInterval(ticking);
    stage.stop();
  });
  room.onKey(({ key, repeat }) => {
    if (key.toLowerCase() === "s" && resting) announce(summary(resting, scene.name));
    if (key.toLowerCase() === "n" && !repeat && !ending.hidden && !dealNow.hidden) dealNow.click();
  });

  return {
    element: scene.element,

    update(table, events) {
      const { round } = table;
      scene.element.hidden = !round;
      if (!round) return;
      const now = { hand: `${round.number} ${round.seat}`, step: `${round.view.log.length} ${round.live}` };
      if (now.hand !== position.hand) {
        stage.show(round.view, events.some(({ type }) => type === "deal") ? "deal" : "cut");
      } else if (now.step !== position.step) stage.show(round.view, events.length > 0 ? "follow" : "cut");
      position = now;
      scene.seat(sitters(table, round), table.you.seat);
      actions.draw();
      drawPanel();
    },

    menu() {
      const { round } = room.table;
      const last = round ? round.number - (round.live ? 1 : 0) : 0;
      const href = `/t/${room.id}/rounds/${last}`;
      return last > 0 ? [{ label: "Replay the last hand", icon: "history", href }] : [];
    },
  };
}
