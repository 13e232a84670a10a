/** What the room offers in a table's menu. commands.js carries each choice out. */

import { mySeat } from "./seats.js";

/** @import { MenuItem, Table } from "../../shared/types.js" */
/** @import { Command } from "../commands.js" */
/** @typedef {{ label: string, icon: string, command: Command }} Choice */

/** @param {string} label @param {string} icon @param {Command} command @returns {Choice} */
const choice = (label, icon, command) => ({ label, icon, command });

/** @param {Table} table */
export function tableChoices({ you, format, paused }) {
  return [
    choice("Players and options", "users", "players"),
    choice("Invite", "invite", "invite"),
    you.host && (paused ? choice("Resume", "play", "resume") : choice("Pause", "pause", "pause")),
    choice("History", "history", "history"),
    format.has_ledger && choice("Ledger", "ledger", "ledger"),
    choice("New table", "plus", "new-table"),
    choice("Preferences", "settings", "preferences"),
    choice("Help", "help", "help"),
  ].filter((item) => item !== false);
}

/** @param {Table} table */
export function seatChoices(table) {
  const seat = mySeat(table);
  if (!seat) return [];
  const { you, format, seats } = table;
  const maySitOut = format.can_sit_out && (seats.length > 1 || seat.out);
  return [
    you.can_rebuy && choice(rebuyLabel(table), "refresh", "rebuy"),
    maySitOut &&
      (seat.out ? choice("Come back", "clock", "come-back") : choice("Sit out", "clock", "sit-out")),
    choice("Move seat to another device", "link", "seat-link"),
    choice("Leave table", "leave", "leave"),
  ].filter((item) => item !== false);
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
    items.filter(({ label }) => !own.some(({ insteadOf }) => insteadOf === label)),
  );
  return [own, ...kept].flatMap((items) => (items.length > 0 ? [null, ...items] : [])).slice(1);
}
