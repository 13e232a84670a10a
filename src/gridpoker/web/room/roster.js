/** Who sits at a table, with the host's controls for changing that. */

import { confirm } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { button, select } from "../shared/forms.js";
import { avatar } from "../shared/seat.js";
import { hasFreeSeat } from "./joining.js";

/** @import { Seat } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} live @param {(() => void)} [addPerson] seats one more person at this screen */
export function roster(live, addPerson) {
  const rows = h("ul", { class: "roster" });
  const watching = h("span", { class: "muted" });
  const addComputer = button("Add a computer", null, { icon: "robot", small: true });
  addComputer.addEventListener("click", () => {
    const { seats, terms } = live.table;
    const level =
      seats.findLast((seat) => seat.level !== null)?.level ?? Math.floor((terms.levels.length - 1) / 2);
    live.send("add_computer", { level });
  });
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
      seats.map((seat) => [seat.seat, seat.name, seat.level, marks(seat, you.seats)]),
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

/** @param {Seat} seat @param {number[]} held the seats of this browser */
function marks(seat, held) {
  if (held.indexOf(seat.seat) > 0) return "At this screen";
  const away = seat.level === null && !seat.present;
  const all = [
    seat.mine && "You",
    seat.host && "Host",
    away && "Away",
    seat.out && "Sitting out",
    seat.leaving && "Leaving",
  ];
  return all.filter(Boolean).join(" · ");
}

/** @param {LiveTable} live @param {Seat} seat */
function row(live, seat) {
  const { you, terms } = live.table;
  const isComputer = seat.level !== null;
  const about = [seat.level !== null && !you.host && terms.levels[seat.level], marks(seat, you.seats)]
    .filter(Boolean)
    .join(" · ");
  const removable = you.host && !seat.leaving && !(seat.mine && you.seats.length === 1);
  return h(
    "li",
    null,
    avatar(seat.name, isComputer),
    h("span", { class: "words" }, h("b", null, seat.name), h("small", null, about)),
    you.host && isComputer && levelChoice(live, seat),
    removable &&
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
