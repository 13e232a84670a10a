/** The one thing that the player most needs to know about the table. */

import { list } from "../../shared/format.js";
import { rebuyLabel } from "./menu.js";
import { hasFreeSeat, mySeat, nameOf } from "./seats.js";

/** @import { Table } from "../../shared/types.js" */
/** @import { Command } from "../commands.js" */
/** @import { Status } from "../connection.js" */
/** @typedef {{ text: string, tone?: "trouble" | "minor", offer?: { label: string, command: Command } }} Notice */

const TROUBLE = {
  offline: "Connection lost. Reconnecting…",
  stalled: "The room cannot save. Trying again…",
  missing: "This table no longer exists.",
};

/** @param {Table} table @param {Status} status @returns {Notice | undefined} */
export function noticeFor(table, status) {
  if (status !== "online") return { text: TROUBLE[status], tone: "trouble" };
  return aboutMySeat(table) ?? aboutTheTable(table);
}

/** @param {string} text @param {string} label @param {Command} command @returns {Notice} */
const offering = (text, label, command) => ({ text, offer: { label, command } });

/** @param {Table} table @returns {Notice | undefined} */
function aboutMySeat(table) {
  const { you, round, take_back: takeBack } = table;
  const seat = mySeat(table);
  if (!seat) {
    const text = "You are watching";
    return hasFreeSeat(table) ? offering(text, "Sit down", "join") : { text };
  }
  if (takeBack && you.seats.includes(takeBack.seat)) {
    const names = takeBack.waiting.map((number) => nameOf(table, number));
    return offering(`Waiting for ${list(names)} to agree`, "Withdraw", "withdraw");
  }
  if (seat.leaving) return offering("You leave after this round", "Stay", "stay");
  if (you.broke && you.can_rebuy && !seat.playing)
    return offering("Out of chips", rebuyLabel(table), "rebuy");
  if (seat.out) {
    const text = seat.playing ? "You sit out from the next round" : "You are sitting out";
    return offering(text, "I’m back", "come-back");
  }
  if (round?.live && !seat.playing) return { text: "You play from the next deal" };
}

/** @param {Table} table @returns {Notice | undefined} */
function aboutTheTable({ format, round, starts_at: startsAt, paused, warm }) {
  if (format.deals_itself && round && !round.live && startsAt === null && !paused) {
    return offering("Waiting for players", "Add players", "players");
  }
  if (!warm) return { text: "Warming up…", tone: "minor" };
}
