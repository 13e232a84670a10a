/** The one thing that the player most needs to know about the table, shown in the header. */

import { fill, h } from "../shared/dom.js";
import { list } from "../shared/format.js";
import { button } from "../shared/forms.js";
import { hasFreeSeat, offerSeat } from "./joining.js";
import { rebuyLabel } from "./table-menu.js";

/** @import { Me, Room } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @typedef {{ text: string, tone?: "trouble" | "minor", label?: string, run?: () => unknown }} Notice */

/** @param {LiveTable} live @param {Me} me @param {Room} room */
export function notice(live, me, room) {
  const element = h("div", { class: "notice", role: "status" });
  let shown = "";
  function draw() {
    const found = trouble(live) ?? aboutMySeat(live, me) ?? aboutTheTable(live, room);
    const key = JSON.stringify(found) ?? "";
    if (key === shown) return;
    shown = key;
    element.dataset.tone = found ? (found.tone ?? "plain") : "";
    fill(
      element,
      found?.tone && h("span", { class: "spinner" }),
      found && h("span", { class: "text" }, found.text),
      found?.label && button(found.label, found.run ?? null, { kind: "primary", small: true }),
    );
  }
  live.on("table", draw);
  live.on("status", draw);
  draw();
  return element;
}

/** @param {LiveTable} live @returns {Notice | undefined} */
function trouble({ status }) {
  if (status === "offline") return { text: "Connection lost. Reconnecting…", tone: "trouble" };
  if (status === "stalled") return { text: "The room cannot save. Trying again…", tone: "trouble" };
  if (status === "missing") return { text: "This table no longer exists.", tone: "trouble" };
}

/** @param {LiveTable} live @param {Me} me @returns {Notice | undefined} */
function aboutMySeat(live, me) {
  const { you, terms, round, take_back: takeBack } = live.table;
  const seat = live.mySeat;
  if (!seat) {
    const offer = hasFreeSeat(live.table) && { label: "Sit down", run: () => offerSeat(live, me) };
    return { text: "You are watching", ...offer };
  }
  if (takeBack && you.seats.includes(takeBack.seat)) {
    const text = `Waiting for ${list(takeBack.waiting.map(live.name))} to agree`;
    return { text, label: "Withdraw", run: () => live.send("consent", { agree: false }) };
  }
  if (seat.leaving) return { text: "You leave after this round", label: "Stay", run: () => live.send("sit") };
  const chips = (you.bankroll ?? 0) + seat.stack;
  if (you.can_rebuy && !seat.playing && chips < Math.max(1, terms.min_stack)) {
    return { text: "Out of chips", label: rebuyLabel(terms.chips), run: () => live.send("rebuy") };
  }
  if (seat.out) {
    const text = seat.playing ? "You sit out from the next round" : "You are sitting out";
    return { text, label: "I’m back", run: () => live.send("sit_out", { out: false }) };
  }
  if (round?.live && !seat.playing) return { text: "You play from the next deal" };
}

/** @param {LiveTable} live @param {Room} room @returns {Notice | undefined} */
function aboutTheTable(live, room) {
  const { terms, round, starts_at: startsAt, paused, warm } = live.table;
  if (terms.start === "auto" && round && !round.live && startsAt === null && !paused) {
    return { text: "Waiting for players", label: "Add players", run: () => room.open("players") };
  }
  if (!warm) return { text: "Warming up…", tone: "minor" };
}
