/** The notice in a table's header. */

import { fill, h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { noticeFor } from "./state/notice.js";

/** @import { Commands } from "./commands.js" */
/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} live @param {Commands} commands */
export function notice(live, commands) {
  const element = h("div", { class: "notice", role: "status" });
  let shown = "";
  function draw() {
    const found = noticeFor(live.table, live.status);
    // A screen reader would read the same notice out again if it were redrawn.
    const key = JSON.stringify(found) ?? "";
    if (key === shown) return;
    shown = key;
    element.dataset.tone = found ? (found.tone ?? "plain") : "";
    fill(
      element,
      found?.tone && h("span", { class: "spinner" }),
      found && h("span", { class: "text" }, found.text),
      found?.offer &&
        button(found.offer.label, commands[found.offer.command], { kind: "primary", small: true }),
    );
  }
  live.on("table", draw);
  live.on("status", draw);
  draw();
  return element;
}
