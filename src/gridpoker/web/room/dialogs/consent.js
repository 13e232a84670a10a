/** Asking the player to agree to somebody's take-back. */

import { dialog, toast } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";

/** @import { LiveTable } from "../live-table.js" */

/** @param {LiveTable} live */
export function askConsent(live) {
  /** @type {ReturnType<typeof dialog> | null} */
  let box = null;
  const isAsked = () => live.table.take_back?.waiting.some((seat) => live.table.you.seats.includes(seat));

  function draw() {
    const request = live.table.take_back;
    if (!request || !isAsked()) return box?.close();
    if (box) return;
    // The player may be typing a move. The focus goes to the text, so that Enter presses no button.
    const props = { class: "company", tabindex: -1, autofocus: true };
    box = dialog({
      title: "Allow a take-back?",
      body: h("p", props, `${live.name(request.seat)} asks to take their last move back.`),
      actions: [
        { label: "Refuse" },
        { label: "Allow", primary: true, run: () => live.request("consent", { agree: true }) },
      ],
    });
    box.closed.then(() => {
      box = null;
      if (isAsked()) live.send("consent", { agree: false });
    });
  }
  live.on("table", () => {
    const declined = live.table.events.find((event) => event.type === "take_back_declined");
    if (declined && live.table.you.seats.includes(declined.seat)) toast("The move stands.");
    draw();
  });
  draw();
}
