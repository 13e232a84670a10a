/** Who sits at a table, with the host's controls for changing that. */

import { confirm } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { button, select } from "../shared/forms.js";
import { avatar } from "../shared/seat.js";
import { canRemove, hasFreeSeat, nextComputerLevel, seatLabels } from "./state/seats.js";

/** @import { Seat } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} live @param {(() => void)} [addPerson] seats one more person at this screen */
export function roster(live, addPerson) {
  const rows = h("ul", { class: "roster" });
  const watching = h("span", { class: "muted" });
  const add = () => live.send("add_computer", { level: nextComputerLevel(live.table) });
  const addComputer = button("Add a computer", add, { icon: "robot", small: true });
  const person = addPerson && button("Add a person here", addPerson, { icon: "user", small: true });
  let shown = "";

  function update() {
    const { seats, you, terms, spectators } = live.table;
    addComputer.hidden = !you.host || terms.levels.length === 0 || !hasFreeSeat(live.table);
    if (person) person.hidden = you.seats.length === 0 || !hasFreeSeat(live.table);
    watching.textContent = spectators > 0 ? `${plural(spectators, "person", "people")} watching` : "";
    // Redrawing on every move of the game would close a list that the host has open.
    const key = JSON.stringify([
      you.host,
      seats.map((seat) => [seat.seat, seat.name, seat.level, seatLabels(live.table, seat)]),
    ]);
    if (key === shown) return;
    shown = key;
    const focused = rows.querySelector("select:focus")?.getAttribute("data-seat");
    fill(
      rows,
      seats.map((seat) => row(live, seat)),
    );
    [...rows.querySelectorAll("select")].find((choice) => choice.dataset.seat === focused)?.focus();
  }
  return { element: h("div", null, rows, h("div", { class: "row" }, addComputer, person, watching)), update };
}

/** @param {LiveTable} live @param {Seat} seat */
function row(live, seat) {
  const { table } = live;
  const isComputer = seat.level !== null;
  return h(
    "li",
    null,
    avatar(seat.name, isComputer),
    h("span", { class: "words" }, h("b", null, seat.name), h("small", null, seatLabels(table, seat))),
    table.you.host && isComputer && levelChoice(live, seat),
    canRemove(table, seat) &&
      button(`Remove ${seat.name}`, () => remove(live, seat), {
        kind: "quiet",
        icon: "close",
        iconOnly: true,
      }),
  );
}

/** @param {LiveTable} live @param {Seat} seat */
function levelChoice(live, { seat, name, level }) {
  const levels = live.table.terms.levels.map((label, i) => [i, label]);
  const choice = select(levels, level ?? 0, (value) =>
    live.send("add_computer", { seat, level: Number(value) }),
  );
  choice.dataset.seat = String(seat);
  choice.setAttribute("aria-label", `Level of ${name}`);
  return choice;
}

/** @param {LiveTable} live @param {Seat} seat */
async function remove(live, { seat, name, level, mine }) {
  const question = {
    title: `Remove ${name}?`,
    text: "They lose their seat, and may still watch.",
    yes: "Remove",
  };
  if (level !== null || (await confirm(question))) live.send(mine ? "leave" : "remove", { seat });
}
