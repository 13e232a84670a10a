/** What the room offers in a table's menu. commands.js carries each choice out. */

import { mySeat } from "./seats.js";
import { canAbandon, canCallClock } from "./waiting.js";

/** @import { MenuItem, Table } from "../../shared/types.js" */
/** @import { Command } from "../commands.js" */
/** @typedef {{ label: string, icon: string, command: Command, seat?: number }} Choice */

/** @param {string} label @param {string} icon @param {Command} command @returns {Choice} */
const choice = (label, icon, command) => ({ label, icon, command });

/** @param {Table} table */
export function tableChoices({ you, format, paused }) {
  return [
    choice("Players and options", "users", "players"),
    choice("Invite", "invite", "invite"),
    paused
      ? you.can_resume && choice("Resume", "play", "resume")
      : you.host && choice("Pause", "pause", "pause"),
    choice("History", "history", "history"),
    format.has_ledger && choice("Ledger", "ledger", "ledger"),
    choice("New table", "plus", "new-table"),
    choice("Preferences", "settings", "preferences"),
    choice("Help", "help", "help"),
  ].filter((item) => item !== false);
}

/** @param {Table} table @param {number} now */
export function seatChoices(table, now) {
  const seat = mySeat(table);
  if (!seat || table.you.removed) return [];
  const { you, format, seats } = table;
  const maySitOut = format.can_sit_out && (seats.length > 1 || seat.out);
  return [
    canCallClock(table, now) && choice("Call the clock", "clock", "call-clock"),
    canAbandon(table, now) && choice("End with no winner", "close", "abandon"),
    you.can_rebuy && choice(rebuyLabel(table), "refresh", "rebuy"),
    maySitOut &&
      (seat.out ? choice("Come back", "clock", "come-back") : choice("Sit out", "clock", "sit-out")),
    choice("Move seat to another device", "link", "seat-link"),
    ...resignations(table),
    choice("Leave table", "leave", "leave"),
  ].filter((item) => item !== false);
}

/** People who share a screen each have their own. @param {Table} table @returns {Choice[]} */
function resignations({ you, seats }) {
  return seats
    .filter((seat) => seat.mine && seat.can_resign)
    .map(({ seat, name }) => ({
      ...choice(you.seats.length > 1 ? `Resign for ${name}` : "Resign", "flag", "resign"),
      seat,
    }));
}

/** @param {Table} table */
export function rebuyLabel({ format }) {
  return format.rebuy === "refill" ? "Refill bankroll" : "Rebuy";
}

/**
 * The game's own items, and then the room's that they do not replace. A null divides two groups.
 * @param {MenuItem[]} own
 * @param {MenuItem[][]} groups
 */
export function joinMenus(own, groups) {
  const kept = groups.map((items) =>
    items.filter(({ id }) => !own.some(({ insteadOf }) => insteadOf && insteadOf === id)),
  );
  return [own, ...kept].flatMap((items) => (items.length > 0 ? [null, ...items] : [])).slice(1);
}
