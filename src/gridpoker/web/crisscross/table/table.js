/** The live Criss Cross table: it follows the round, and paces what the player sees of it. */

import { fill, h } from "../../shared/dom.js";
import { money, tone } from "../../shared/format.js";
import { calm, pop } from "../../shared/motion.js";
import { onPrefs } from "../../shared/prefs.js";
import { seatPlate } from "../../shared/seat.js";
import { adviceValues } from "../advice.js";
import { coachMode } from "../preferences.js";
import { gradeLine } from "./coach.js";
import { controls } from "./controls.js";
import { narrate, payOut, promptText } from "./dealer.js";
import { Felt } from "./felt.js";
import { Moves } from "./moves.js";
import { BET_NAMES, SPOTS } from "./spots.js";

/** @import { Json, Room, Table, TableComponent } from "../../shared/types.js" */
/** @import { Player, View } from "../types.js" */

// Longer than a double click, even where nothing is animated.
const LEAST_REVEAL_MS = 350;

/** @param {Room<View>} room @returns {TableComponent<View>} */
export function table(room) {
  const moves = new Moves(room, draw);
  const felt = new Felt(room, moves);
  const rail = controls({ ...moves, clear: () => moves.clear() });
  const plate = seatPlate(room);
  fill(felt.rail, plate.element, rail.elements);
  /** @type {Table<View>["round"] | undefined} */
  let last;
  /** A round's end plays out in steps: the last cards turn, then the chips move. */
  let ending = /** @type {"" | "revealing" | "paying"} */ ("");
  let cardsTurning = false;
  let turnTimer = 0;
  let countdownTimer = 0;

  /** The player whose wagers lie on the spots: a spectator follows the first one. */
  function followed() {
    const { round } = room.table;
    return round?.view.players.find(({ seat }) => !moves.seat || seat === round.seat);
  }

  /** @param {Table<View>} table @param {Json[]} events */
  function update({ round, options }, events) {
    const arriving = last === undefined;
    const dealt = !arriving && round?.number !== last?.number;
    const ended = !arriving && round?.live === false && (dealt || last?.live);
    last = round;
    moves.follow();
    felt.showOptions(options);
    if (dealt) {
      ending = "";
      fill(felt.remark);
    }
    if (ended) ending = "revealing";
    moves.locked = ending === "revealing";
    const turning = felt.showCards(round?.view, followed(), arriving ? null : dealt ? felt.deal() : 0);
    if (ended || (turning > 0 && !ending)) {
      cardsTurning = true;
      clearTimeout(turnTimer);
      turnTimer = setTimeout(
        cardsTurned,
        ended ? Math.max(LEAST_REVEAL_MS, calm() ? 0 : turning + 200) : turning,
      );
    }
    if (dealt) felt.showHands(undefined);
    narrate(room, events);
    draw();
  }

  async function cardsTurned() {
    cardsTurning = false;
    const settlement = ending === "revealing" && followed()?.settlement;
    if (ending === "revealing") ending = settlement ? "paying" : "";
    moves.locked = false;
    draw();
    if (!settlement || room.signal.aborted) return;
    pop(felt.prompt);
    grade();
    await payOut(felt, settlement, plate.element);
    if (ending === "paying") ending = "";
    draw();
  }

  async function grade() {
    const { round, settings } = room.table;
    // A coach who may not warn, as the table allows no hints, still grades.
    const wanted = coachMode() === "grade" || (coachMode() === "warn" && !settings.hints);
    if (!wanted || !round?.view.you) return;
    const answer = await room.ask({ type: "grade" }).catch(() => null);
    if (answer && room.table.round?.number === round.number) fill(felt.remark, gradeLine(answer));
  }

  function draw() {
    const { round, seats, settings, starts_at: startsAt } = room.table;
    const player = followed();
    const revealing = ending === "revealing";
    const inRound = Boolean(player && (round?.live || revealing));
    const settlement = revealing ? null : player?.settlement;
    const { advice, stakes, seat } = moves;

    if (!cardsTurning) felt.showHands(player);
    if (settlement) felt.showSettlement(settlement);
    else if (advice) felt.showPanel("hint", advice, () => hintPanel(advice));
    else felt.showPanel("");
    drawSpots(player, inRound);
    for (const [i, button] of felt.holeButtons.entries())
      button.disabled = !round?.view.you?.turn.includes(i);
    const inFront = seat?.seat ?? player?.seat;
    felt.neighbours.update(
      seats
        .filter((other) => other.seat !== inFront)
        .map((other) => ({ seat: other, player: playerIn(other.seat) })),
      !revealing,
    );

    felt.prompt.textContent = revealing ? "" : promptText(room, stakes, player);
    felt.prompt.className = `cc-prompt ${settlement && startsAt === null ? `result ${tone(settlement.net)}` : ""}`;
    clearTimeout(countdownTimer);
    if (startsAt !== null && !room.signal.aborted) countdownTimer = setTimeout(draw, 250);

    drawPlate(player, inRound);
    felt.element.classList.toggle("watching", !seat);
    rail.update({
      phase: moves.phase,
      busy: moves.busy,
      complete: (inRound ? stakes.times : stakes.ante) > 0,
      bets: round?.view.you?.bets ?? [],
      times: stakes.times,
      best: advice?.best ?? [],
      hints: settings.hints,
      inRound,
    });
  }

  /** @param {number} number */
  function playerIn(number) {
    const { round } = room.table;
    // Whoever took over an empty seat did not play its last round.
    return round?.players[number] === room.name(number)
      ? round.view.players.find(({ seat }) => seat === number)
      : undefined;
  }

  /** @param {Player | undefined} player @param {boolean} inRound */
  function drawSpots(player, inRound) {
    const { stakes, seat, phase } = moves;
    const paying = !inRound && (seat ? ending === "paying" && phase === "wagering" : true);
    for (const name of SPOTS) {
      const open = moves.isOpen(name);
      const settled = paying ? player?.settlement?.wagers.find(({ wager }) => wager === name) : undefined;
      let chips = stakes.spots[name];
      if (player && inRound) chips = open ? stakes.times * player.ante : player.spots[name];
      else if (paying) chips = settled ? settled.stake + settled.net : 0;
      const due = open && (inRound || (stakes.ante === 0 && name !== "bonus"));
      felt.spots[name].update({ chips, open, due, settled });
    }
  }

  /** @param {Player | undefined} player @param {boolean} inRound */
  function drawPlate(player, inRound) {
    const seat = moves.seat ?? room.table.seats.find((other) => other.seat === player?.seat);
    plate.element.hidden = !seat;
    // Until the last card is seen, the bankroll must not give the result away.
    const held = player && inRound ? player.staked + (player.settlement?.net ?? 0) : 0;
    const detail = moves.seat && h("span", { class: "cc-bankroll" }, money(moves.chips - held));
    const badge = room.table.terms.chips === "table" && "Table chips";
    if (seat) plate.update(seat, { detail, badge, active: seat.to_act && room.table.seats.length > 1 });
  }

  room.onKey((event) => {
    const turning = room.table.round?.view.you?.turn.length;
    /** @type {Record<string, () => unknown>} */
    const keys = {
      enter: () => (turning ? moves.turn() : moves.confirm()),
      a: () => moves.add("across_ante"),
      b: () => moves.add("bonus"),
      1: () => moves.choose(1),
      2: () => moves.choose(2),
      3: () => moves.choose(3),
      f: moves.fold,
      h: moves.hint,
      p: () => felt.openPayTable(),
      backspace: () => moves.clear(),
    };
    const key = event.key.toLowerCase();
    if (!Object.hasOwn(keys, key) || room.table.paused) return;
    event.preventDefault();
    if (!event.repeat || key === "a" || key === "b") keys[key]();
  });
  // The player need not wait for the chips to be swept up before changing their wagers.
  for (const type of ["pointerdown", "keydown"]) {
    const skip = () => {
      if (ending === "paying") ending = "";
    };
    addEventListener(type, skip, { signal: room.signal, capture: true });
  }
  onPrefs(draw, room.signal);

  return {
    element: felt.element,
    update,
    menu: () => [{ label: "Pay table", icon: "chart", run: () => felt.openPayTable() }],
  };
}

/** @param {import("../types.js").Hint} advice */
function hintPanel(advice) {
  const title = h("h2", null, `Hint: the ${BET_NAMES[advice.spot]}`);
  const note = h(
    "p",
    null,
    "What the round pays on average, with perfect play from here. The bonus is left out.",
  );
  return h("section", { class: "cc-hint" }, title, adviceValues(advice), note);
}
