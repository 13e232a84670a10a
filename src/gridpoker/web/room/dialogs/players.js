/** The dialog for a table's players, options and settings. Only the host can change them. */

import { dialog, toast } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { field } from "../../shared/forms.js";
import { roster } from "../roster.js";
import { nameInput } from "./joining.js";
import { tableForm } from "./table-form.js";

/** @import { Game } from "../../shared/types.js" */
/** @import { LiveTable } from "../live-table.js" */

/** @param {LiveTable} live @param {Game} game */
export async function openPlayers(live, game) {
  const { you, options, settings, format } = live.table;
  const players = roster(live, format.shares_screen ? () => addPerson(live) : undefined);
  const form = await tableForm(game, options, settings);
  form.element.disabled = !you.host;

  async function save() {
    const before = JSON.stringify(live.table.options);
    await live.request("configure", await form.read());
    const changed = JSON.stringify(live.table.options) !== before;
    if (changed && live.table.round?.live)
      box.closed.then(() => toast("The new options apply from the next deal."));
  }

  const note = !you.host && h("p", { class: "muted" }, "Only the host can change these.");
  const box = dialog({
    title: "Players and options",
    body: h("div", { class: "column" }, players.element, h("hr"), note, form.element),
    actions: you.host ? [{ label: "Save", primary: true, run: save }] : [],
  });
  live.follow(players.update, box.closed);
}

/** @param {LiveTable} live */
function addPerson(live) {
  const name = nameInput("");
  const sit = () =>
    live.request("sit", { name: name.value.trim() || `Player ${live.table.seats.length + 1}` });
  dialog({
    title: "Add a person at this screen",
    body: field("Name", name, "Cards are hidden between turns."),
    actions: [{ label: "Add", primary: true, run: sit }],
  });
}
