/** Buy-ins and results at a table, and who owes whom. */

import { dialog } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { number, signed, tone } from "../../shared/format.js";
import { dataTable } from "../../shared/forms.js";
import { get } from "../../shared/http.js";
import { icon } from "../../shared/icons.js";
import { errorState, spinner } from "../../shared/states.js";

/** @import { Ledger } from "../wire.js" */

/** @param {string} table */
export function openLedger(table) {
  const url = `/api/tables/${table}/ledger`;
  const body = h("div", { class: "column ledger" }, spinner("Adding up…"));
  dialog({ title: "Ledger", body });
  get(url).then(
    (ledger) =>
      fill(
        body,
        accounts(ledger),
        h(
          "a",
          { class: "btn", href: `${url}.csv`, download: "ledger.csv" },
          icon("download"),
          "Download CSV",
        ),
      ),
    (error) => fill(body, errorState(error)),
  );
}

/** @param {Ledger} ledger */
function accounts({ players, debts }) {
  const rows = players.map(({ name, bought, stack, net, seated }) => [
    [name, !seated && h("span", { class: "muted" }, " (left)")],
    number(bought),
    number(stack),
    h("b", { class: tone(net) }, signed(net)),
  ]);
  const payments = debts.map(({ payer, payee, amount }) =>
    h("li", null, `${payer} owes ${payee} `, h("b", null, number(amount))),
  );
  return [
    dataTable(["Player", "Bought", "Stack", "Result"], rows),
    h("h3", null, "Who owes whom"),
    debts.length > 0 ? h("ul", null, payments) : h("p", { class: "muted" }, "Everyone is even."),
  ];
}
