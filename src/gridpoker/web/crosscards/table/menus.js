/** The Cards menu, and the game's part of the table's menu. */

import { reviewLink, saveRecord } from "../records.js";
import { canAct, canTakeBack, hasComputers } from "./state.js";

/** @import { MenuItem, Room, Table } from "../../shared/types.js" */
/** @import { Composer } from "../composer/composer.js" */
/** @import { View } from "../wire.js" */
/** @import { Actions } from "./actions.js" */

/** @param {Table<View>} table @param {Composer} composer @param {Actions} actions @returns {(MenuItem | null)[]} */
export function cardsMenu(table, composer, actions) {
  const canExchange = canAct(table) && table.round?.view.can_exchange;
  return [
    { label: "Return to Rack", icon: "undo", run: () => composer.returnToRack() },
    { label: "Throw All Back", icon: "swap", run: () => actions.throwAllBack(), disabled: !canExchange },
    null,
    { label: "Sort by Rank", icon: "sort", run: () => composer.sort("rank") },
    { label: "Sort by Suit", icon: "sort", run: () => composer.sort("suit") },
  ];
}

/** @param {Room<View>} room @param {Actions} actions @returns {MenuItem[]} */
export function gameMenu(room, actions) {
  const { table } = room;
  const { round, you } = table;
  const wait = table.settings.computers_wait;
  /** @type {(MenuItem | false)[]} */
  const hostItems = [
    { label: "New Game", icon: "play", run: () => actions.newGame() },
    {
      label: "Choose Players",
      icon: "users",
      group: "table",
      insteadOf: "players",
      run: () => room.open("players"),
    },
    hasComputers(table) && {
      label: "Tell Computer to Move",
      group: "table",
      checked: wait,
      run: () => actions.setComputersWait(!wait),
    },
  ];
  /** @type {(MenuItem | false | null | undefined)[]} */
  const items = [
    ...(you.host ? hostItems : []),
    canTakeBack(table) && { label: "Take back my move", icon: "undo", run: () => actions.takeBack() },
    round?.view.ending && {
      label: "Review this game",
      icon: "chart",
      href: reviewLink(room.id, round.number),
    },
    round && {
      label: "Save record",
      icon: "download",
      group: "study",
      run: () => saveRecord(room.id, round.number),
    },
    {
      label: "Load a record",
      icon: "upload",
      group: "study",
      insteadOf: "page:review",
      href: "/crosscards/review",
    },
  ];
  return items.filter((item) => !!item);
}
