/** Who is to sit at a new table. */

/** @import { CatalogEntry, SeatPlan, Table } from "../../shared/types.js" */

/** The same company as at this table, with a seat for a watcher. Friends must be invited again. @param {Table} table */
export function plansOf(table) {
  const plans = companyAt(table);
  if (table.you.seats.length > 0) return plans;
  if (plans.length >= table.terms.max_players) plans.pop();
  plans.unshift({ kind: "me" });
  return plans;
}

/** @param {Table} table @returns {SeatPlan[]} */
function companyAt({ seats, you }) {
  return seats.map(({ seat, name, level, mine }) => {
    if (level !== null) return { kind: "computer", level };
    if (!mine) return { kind: "open" };
    return seat === you.seats[0] ? { kind: "me" } : { kind: "me", name };
  });
}

/** A copy with open seats added, up to a number. @param {SeatPlan[]} plans @param {number} fewest */
export function padded(plans, fewest) {
  const copy = structuredClone(plans);
  while (copy.length < fewest) copy.push({ kind: "open" });
  return copy;
}

/** A computer is followed by another like it, and a person by a friend. @param {SeatPlan[]} plans @returns {SeatPlan} */
export function nextPlan(plans) {
  const last = plans[plans.length - 1];
  return last.kind === "computer" ? { ...last } : { kind: "open" };
}

/** Whether a person at this screen, in this place, would be a guest of the player. @param {SeatPlan[]} plans @param {number} i */
export function isGuest(plans, i) {
  return plans.slice(0, i).some(({ kind }) => kind === "me");
}

/** Who may take a place, as values and labels. @param {SeatPlan[]} plans @param {number} i @param {CatalogEntry} game */
export function choicesFor(plans, i, { terms, format }) {
  const firstMine = plans.findIndex(({ kind }) => kind === "me");
  const mayBeHere = format.shares_screen || firstMine < 0 || firstMine === i;
  return [
    ...(mayBeHere ? [["me", isGuest(plans, i) ? "Person here" : "You"]] : []),
    ["open", "Friend, by link"],
    ...terms.levels.map((label, level) => [String(level), `Computer: ${label}`]),
  ];
}

/** @param {SeatPlan} plan */
export function choiceOf({ kind, level }) {
  return kind === "computer" ? String(level ?? 0) : kind;
}

/** @param {string} choice @returns {SeatPlan} */
export function planOf(choice) {
  return choice === "me" || choice === "open"
    ? { kind: choice }
    : { kind: "computer", level: Number(choice) };
}
