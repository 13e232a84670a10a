/** The buttons of a table. */

import { menu } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { allow, button, relabel, toggle } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { pref } from "../../shared/prefs.js";
import { reviewLink } from "../records.js";
import { SORT_PREF } from "./handling.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { createActions } from "./actions.js" */
/** @import { createComposer } from "./composer.js" */
/** @import { View } from "../types.js" */

/**
 * @param {Room<View>} room
 * @param {ReturnType<typeof createComposer>} composer
 * @param {ReturnType<typeof createActions>} actions
 * @param {{ scoresheet(): void, unseen(): void }} open what a phone shows in a dialog
 */
export function createControls(room, composer, actions, open) {
  /** @param {string} label @param {string} picture @param {(event: MouseEvent) => unknown} run */
  const tool = (label, picture, run) => button(label, run, { icon: picture });
  const cards = tool("Cards", "menu", () => menu(cards, actions.cardsMenu()));
  const recall = tool("Return", "undo", composer.recall);
  const sort = tool("Sort", "sort", () =>
    composer.sort(pref(SORT_PREF, "rank") === "rank" ? "suit" : "rank"),
  );
  const hint = tool("Hint", "hint", actions.hint);
  const takeBack = tool("Take back", "back", actions.takeBack);
  const zoom = tool("Zoom", "plus", () => {
    const on = zoom.ariaPressed !== "true";
    const { draft } = composer;
    const recent = Object.keys(room.table.round?.view.turns.findLast((turn) => turn.hand)?.cards ?? {})[0];
    zoom.ariaPressed = String(on);
    composer.board.zoom(on, draft.arrow ?? draft.placed.at(-1)?.at ?? recent ?? draft.layout?.start ?? "");
  });
  const small = [tool("Unseen", "eye", open.unseen), tool("Scores", "ledger", open.scoresheet), zoom];
  for (const each of small) each.classList.add("xc-small-screen");
  takeBack.classList.add("xc-large-screen");
  cards.ariaHasPopup = "menu";
  recall.ariaLabel = "Return to Rack";
  zoom.ariaPressed = "false";

  const done = button("Done", actions.done, { kind: "primary", big: true, key: "Enter" });
  const rematch = button("Rematch", actions.newGame, { kind: "primary", big: true });
  const review = h("a", { class: "btn big" }, icon("chart"), "Review");
  const wait = toggle("Tell Computer to Move", false, actions.tellComputerToMove);
  const tools = h("div", { class: "xc-tools" }, cards, recall, sort, hint, takeBack, small);

  return {
    tools,
    wait: h("div", { class: "xc-large-screen xc-wait" }, wait),
    finish: h("div", { class: "xc-finish" }, composer.bag, done, review, rematch),

    show() {
      const { round, settings, you, seats } = room.table;
      if (!round) return;
      const over = round.view.ending !== null;
      const { draft } = composer;
      const moving = actions.canMoveComputer();
      for (const each of [cards, recall, sort]) each.hidden = over;
      cards.disabled = sort.disabled = !draft.cards.length;
      allow(recall, draft.out.length + draft.selected.length > 0);
      hint.hidden = over || !settings.hints;
      allow(hint, actions.myTurn());
      takeBack.hidden = over || !settings.take_backs;
      allow(takeBack, actions.canTakeBack());
      done.hidden = composer.bag.hidden = over;
      allow(done, moving || actions.myTurn());
      relabel(done, moving ? "Move" : "Done");
      rematch.hidden = !over || !(you.host || you.seats.length);
      review.hidden = !over;
      review.href = reviewLink(room.id, round.number);
      wait.checked = settings.computers_wait;
      wait.hidden = over || !you.host || seats.every((seat) => seat.level === null);
    },
  };
}
