/** Buy-ins and results at a table, and who owes whom. */

import { dialog } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { number, signed, tone } from "../../shared/format.js";
import { dataTable } from "../../shared/forms.js";
import { get } from "../../shared/http.js";
import { icon } from "../../shared/icons.js";
import { botTag } from "../../shared/seat.js";
import { errorState, spinner } from "../../shared/states.js";

/** @import { LiveTable } from "../live-table.js" */
/** @import { Ledger } from "../wire.js" */

/** @param {LiveTable} live */
export function openLedger(live) {
  const url = `/api/tables/${live.id}/ledger`;
  const figures = h("div", { class: "column accounts" }, spinner("Adding up…"));
  const link = { class: "btn", href: `${url}.csv`, download: "ledger.csv" };
  const download = h("a", link, icon("download"), "Download CSV");
  const box = dialog({ title: "Ledger", body: h("div", { class: "column ledger" }, figures, download) });
  let asked = "";

  /** The ledger is read again whenever a name or a stack changes at the table. */
  async function update() {
    const key = JSON.stringify(live.table.seats.map(({ sitting, name, stack }) => [sitting, name, stack]));
    if (key === asked) return;
    asked = key;
    const content = await get(url).then(accounts, (error) => errorState(error));
    if (key === asked) fill(figures, content);
  }
  live.follow(update, box.closed);
}

/** @param {Ledger} ledger */
function accounts({ players, debts }) {
  const rows = players.map(({ name, bought, stack, net, seated, bot }) => [
    [name, bot && botTag(), !seated && h("span", { class: "muted" }, " (left)")],
    number(bought),
    number(stack),
    h("b", { class: tone(net) }, signed(net)),
  ]);
  const payments = debts.map(({ payer, payee, amount }) =>
    h("li", null, `${payer} owes ${payee} `, h("b", null, number(amount))),
  );
  return [
    dataTable(["Player", "Bought", "Stack", "Result"], rows),
    h(
      "div",
      null,
      h("h3", null, "Who owes whom"),
      debts.length > 0 ? h("ul", null, payments) : h("p", { class: "muted" }, "Everyone is even."),
    ),
  ];
}
