/** The computer's advice, at tables that allow it. */

import { announce } from "../../shared/announce.js";
import { fill, h } from "../../shared/dom.js";
import { capital, number, percent, plural } from "../../shared/format.js";
import { button } from "../../shared/forms.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Hint } from "../wire.js" */

/** @param {Hint} hint */
function advice({ action, equity, opponents, pot_odds, reason }) {
  const play =
    action && ("to" in action ? `Bet or raise to ${number(action.to)}. ` : `${capital(action.type)}. `);
  const share = `Against ${plural(opponents, "unknown hand")} you win ${percent(equity)} of the pot`;
  const odds = pot_odds > 0 ? `; a call needs ${percent(pot_odds)}.` : ".";
  return [h("p", null, h("strong", null, play), reason, " "), h("p", { class: "muted" }, share + odds)];
}

/** @param {Room} room */
export function hintBubble(room) {
  const bubble = h("div", { class: "slot-hint", hidden: true, onclick: close });
  const control = button("Hint", toggle, { small: true, icon: "hint", kind: "quiet", key: "H" });
  control.classList.add("slot-hint-button");
  control.setAttribute("aria-label", "Hint");
  // An answer is dropped if the bubble was closed while it was on its way.
  let timesClosed = 0;

  function close() {
    timesClosed += 1;
    bubble.hidden = true;
    control.setAttribute("aria-expanded", "false");
  }

  async function toggle() {
    if (control.hidden || !bubble.hidden) return close();
    const before = timesClosed;
    fill(bubble, "Working it out…").hidden = false;
    control.setAttribute("aria-expanded", "true");
    const answer = await room.ask({ type: "hint" }).then(advice, (error) => error.message);
    if (before === timesClosed) announce(fill(bubble, answer).textContent);
  }

  return { control, bubble, close, toggle };
}
