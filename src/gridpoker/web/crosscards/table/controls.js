/** The buttons of a table. */

import { menu } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { allow, button, relabel, toggle } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { preferredSort } from "../composer/preferences.js";
import { reviewLink } from "../records.js";
import { lastPlay } from "../turns.js";
import { cardsMenu } from "./menus.js";
import { canAct, canMoveComputer, canTakeBack, hasComputers } from "./state.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Composer } from "../composer/composer.js" */
/** @import { View } from "../wire.js" */
/** @import { Actions } from "./actions.js" */
/** @typedef {{ scoresheet(): void, unseen(): void }} Dialogs what a phone has no room to show beside the board */

/** @param {string} label @param {string} picture @param {() => unknown} run */
const tool = (label, picture, run) => button(label, run, { icon: picture });

/** @param {Room<View>} room @param {Composer} composer @param {Actions} actions @param {Dialogs} open */
export function createControls(room, composer, actions, open) {
  const tools = createTools(room, composer, actions, open);
  const done = button("Done", () => actions.done(), { kind: "primary", big: true, key: "Enter" });
  const rematch = button("Rematch", () => actions.newGame(), { kind: "primary", big: true });
  const review = h("a", { class: "btn big" }, icon("chart"), "Review");
  const wait = toggle("Tell Computer to Move", false, (on) => actions.setComputersWait(on));
  return {
    tools: tools.element,
    wait: h("div", { class: "xc-large-screen xc-wait" }, wait),
    finish: h("div", { class: "xc-finish" }, composer.bag, done, review, rematch),

    show() {
      const { table } = room;
      const { round, you } = table;
      if (!round) return;
      const over = round.view.ending !== null;
      tools.show(over);
      done.hidden = composer.bag.hidden = over;
      allow(done, canMoveComputer(table) || canAct(table));
      relabel(done, canMoveComputer(table) ? "Move" : "Done");
      rematch.hidden = !over || !(you.host || you.seats.length);
      review.hidden = !over;
      review.href = reviewLink(room.id, round.number);
      wait.checked = table.settings.computers_wait;
      wait.hidden = over || !you.host || !hasComputers(table);
    },
  };
}

/** @param {Room<View>} room @param {Composer} composer @param {Actions} actions @param {Dialogs} open */
function createTools(room, composer, actions, open) {
  const cards = tool("Cards", "menu", () => menu(cards, cardsItems()));
  const returnToRack = tool("Return", "undo", () => composer.returnToRack());
  const sort = tool("Sort", "sort", () => composer.sort(preferredSort() === "rank" ? "suit" : "rank"));
  const hint = tool("Hint", "hint", () => actions.hint());
  const takeBack = tool("Take back", "back", () => actions.takeBack());
  const zoom = zoomButton(room, composer);
  const unseen = tool("Unseen", "eye", open.unseen);
  const scores = tool("Scores", "ledger", open.scoresheet);
  const small = [unseen, scores, zoom];
  for (const each of small) each.classList.add("xc-small-screen");
  returnToRack.classList.add("xc-return");
  scores.classList.add("xc-scores");
  sort.classList.add("xc-in-menu");
  takeBack.classList.add("xc-large-screen");
  cards.ariaHasPopup = "menu";
  returnToRack.ariaLabel = "Return to Rack";

  /** Where Sort and Unseen have no room for buttons, the menu has both. */
  function cardsItems() {
    const more = sort.offsetParent ? [] : [null, { label: "Unseen cards", icon: "eye", run: open.unseen }];
    return [...cardsMenu(room.table, composer, actions), ...more];
  }

  return {
    element: h("div", { class: "xc-tools" }, cards, returnToRack, sort, hint, takeBack, small),

    /** @param {boolean} over */
    show(over) {
      const { table } = room;
      const { draft } = composer;
      for (const each of [cards, returnToRack, sort, unseen]) each.hidden = over;
      cards.disabled = sort.disabled = !draft.cards.length;
      unseen.classList.toggle("xc-in-menu", !cards.disabled);
      allow(returnToRack, draft.out.length + draft.selected.length > 0);
      hint.hidden = over || !table.you.can_hint;
      allow(hint, canAct(table));
      takeBack.hidden = over || !table.settings.take_backs;
      allow(takeBack, canTakeBack(table));
    },
  };
}

/** It enlarges the board around the player's own move, or else around the last one. @param {Room<View>} room @param {Composer} composer */
function zoomButton(room, { board, draft }) {
  const zoom = tool("Zoom", "plus", () => {
    const on = zoom.ariaPressed !== "true";
    const { round } = room.table;
    const [recent] = Object.keys((round && lastPlay(round.view))?.cards ?? {});
    zoom.ariaPressed = String(on);
    board.zoom(on, draft.arrow ?? draft.placed.at(-1)?.at ?? recent ?? draft.layout?.start ?? "");
  });
  zoom.ariaPressed = "false";
  return zoom;
}
