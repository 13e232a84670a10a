/** The cards that a player has not seen: those in the bag and in the other racks. */

import { cardLabel, RANKS } from "../../shared/card-names.js";
import { dialog, toast } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { messageOf } from "../../shared/http.js";
import { forThisTurn } from "../turn-dialogs.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Unseen, View } from "../wire.js" */

const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** The panel beside the board. It asks the server again whenever the board or the rack changes. @param {Room<View>} room */
export function createUnseen(room) {
  const element = h("div", { class: "glass xc-unseen xc-large-screen" });
  let asked = "";
  return {
    element,

    /** @param {View} view */
    async show(view) {
      const key = JSON.stringify([view.board, view.rack]);
      if (key === asked || view.ending) return;
      asked = key;
      const answer = await room.ask({ type: "unseen" }).catch(() => null);
      if (key !== asked) return;
      if (answer) fill(element, countsTable(answer));
      else asked = "";
    },
  };
}

/** @param {Room<View>} room */
export async function openUnseen(room) {
  const note = h("p", { class: "muted" }, "The cards in the bag and in the other players' racks.");
  try {
    const answer = await room.ask({ type: "unseen" });
    dialog({
      title: "Unseen cards",
      body: h("div", { class: "column" }, forThisTurn(countsTable(answer)), note),
    });
  } catch (error) {
    toast(messageOf(error), "error");
  }
}

/** @param {Unseen} answer */
function countsTable({ unseen }) {
  /** @param {string} name */
  const count = (name) => h("td", { "data-left": unseen[name] ?? 0 }, unseen[name] ?? 0);
  const ranks = [...RANKS].map((rank) => h("th", { scope: "col" }, rank.replace("T", "10")));
  const suits = Object.entries(SUITS).map(([suit, word]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row", "aria-label": word, "data-suit": suit }, cardLabel(`A${suit}`).slice(1)),
      [...RANKS].map((rank) => count(rank + suit)),
    ),
  );
  const total = Object.values(unseen).reduce((sum, left) => sum + left, 0);
  return h(
    "table",
    { class: "xc-tracker" },
    h("caption", null, `${total} unseen, with ${unseen["?"] ? plural(unseen["?"], "joker") : "no jokers"}`),
    h("thead", null, h("tr", null, h("td"), ranks)),
    h("tbody", null, suits),
  );
}
