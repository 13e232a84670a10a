/** What the buttons, menus and keys of a table ask of the room. */

import { announce } from "../../shared/announce.js";
import { cardLabel } from "../../shared/cards.js";
import { confirm, toast } from "../../shared/dialog.js";
import { messageOf } from "../../shared/http.js";
import { reviewLink, saveRecord } from "../records.js";
import { spokenCards } from "../words.js";

/** @import { MenuItem, Room } from "../../shared/types.js" */
/** @import { createComposer } from "./composer.js" */
/** @import { Action, Play, View } from "../types.js" */

/** @param {Room<View>} room @param {ReturnType<typeof createComposer>} composer */
export function createActions(room, composer) {
  /** What is under way, and at which point of the game. @type {Set<string>} */
  const busy = new Set();
  /** @type {{ decision: unknown, moves: Play[], next: number } | null} */
  let hints = null;
  const view = () => room.table.round?.view;
  const myTurn = () => room.table.you.decision !== null && !room.table.paused;
  const now = (/** @type {string} */ what) => `${what} ${room.table.round?.number} ${view()?.turns.length}`;

  /** A double click does a thing once, and so cannot also pass. @param {string} what @param {() => Promise<unknown>} work */
  async function once(what, work) {
    const key = now(what);
    if (busy.has(key)) return;
    busy.add(key);
    await work().catch((error) => toast(messageOf(error), "error"));
    busy.delete(key);
  }

  /** @param {() => Promise<Action | null>} choose */
  function move(choose) {
    return once("move", async () => {
      const { decision } = room.table.you;
      const action = myTurn() ? await choose() : null;
      // The turn may have timed out while a question was open.
      if (!action || decision !== room.table.you.decision) return;
      const played = await room.act(action);
      if (!played) composer.forgetNames();
    });
  }

  async function meansToPass() {
    // The board is only empty because the hint has not come yet.
    if (busy.has(now("hint"))) return false;
    const { play, exchange } = await room.ask({ type: "choices" });
    if (!play && !exchange) return true;
    const could = [play && "place cards", exchange && "exchange"].filter(Boolean).join(" or ");
    return confirm({
      title: "Pass this turn?",
      text: `You would score nothing, and you can ${could}.`,
      yes: "Pass",
    });
  }

  /** Each press lays out the next of the best few moves. */
  async function hint() {
    const { decision } = room.table.you;
    if (hints?.decision !== decision) {
      composer.lay({}, "Looking for a move…");
      const answer = await room.ask({ type: "hint" }).finally(composer.dropCaption);
      hints = { decision, next: 0, ...answer };
    }
    if (!hints || decision !== room.table.you.decision) return;
    const at = hints.next++ % hints.moves.length;
    const advice = hints.moves[at];
    const what = advice.hand
      ? ""
      : advice.thrown.length
        ? `: exchange ${advice.thrown.map(cardLabel).join(" ")}`
        : ": pass";
    const caption = `Hint ${at + 1} of ${hints.moves.length}${what}`;
    composer.lay(advice, caption);
    announce(`${caption}. ${spokenCards(advice.cards)}`);
  }

  async function newGame() {
    const question = { title: "Start a new game?", text: "The game in play is abandoned.", yes: "New Game" };
    if (!room.table.round?.live || (await confirm(question))) room.send("start");
  }

  /** With several seats in this browser, the one that moved last takes back. */
  function lastMover() {
    const seats = view()?.turns.map((turn) => view()?.seats[turn.player] ?? -1);
    return seats?.findLast((seat) => room.table.you.seats.includes(seat));
  }

  const actions = {
    myTurn,
    newGame,
    hint: () => myTurn() && once("hint", hint),
    takeBack: () => once("take back", () => room.send("take_back", { seat: lastMover() })),
    canTakeBack: () => room.table.settings.take_backs && !view()?.ending && lastMover() !== undefined,
    canMoveComputer: () =>
      room.table.waiting_computer !== null && room.table.you.seats.length + Number(room.table.you.host) > 0,

    /** @param {boolean} on */
    tellComputerToMove: (on) => room.send("configure", { settings: { computers_wait: on } }),

    /** DONE, or MOVE while a computer waits. */
    done() {
      if (actions.canMoveComputer()) return once("go", () => room.send("go"));
      return move(async () => {
        const action = await composer.finish();
        return action?.type === "pass" && !(await meansToPass()) ? null : action;
      });
    },

    /** @returns {(MenuItem | null)[]} */
    cardsMenu() {
      const throwAll = () => move(async () => ({ type: "exchange", cards: view()?.rack ?? [] }));
      return [
        { label: "Return to Rack", icon: "undo", run: composer.recall },
        {
          label: "Throw All Back",
          icon: "swap",
          run: throwAll,
          disabled: !myTurn() || !view()?.can_exchange,
        },
        null,
        { label: "Sort by Rank", icon: "sort", run: () => composer.sort("rank") },
        { label: "Sort by Suit", icon: "sort", run: () => composer.sort("suit") },
      ];
    },

    /** @returns {MenuItem[]} */
    gameMenu() {
      const { round, settings, you, seats } = room.table;
      const wait = settings.computers_wait;
      const items = [
        you.host && { label: "New Game", icon: "play", run: newGame },
        you.host && {
          label: "Choose Players",
          icon: "users",
          insteadOf: "Players and options",
          run: () => room.open("players"),
        },
        you.host &&
          seats.some((seat) => seat.level !== null) && {
            label: "Tell Computer to Move",
            checked: wait,
            run: () => actions.tellComputerToMove(!wait),
          },
        actions.canTakeBack() && { label: "Take back my move", icon: "undo", run: actions.takeBack },
        round?.view.ending && {
          label: "Review this game",
          icon: "chart",
          href: reviewLink(room.id, round.number),
        },
        round && { label: "Save record", icon: "download", run: () => saveRecord(room.id, round.number) },
        { label: "Load a record", icon: "upload", insteadOf: "Review", href: "/crosscards/review" },
      ];
      return items.filter((item) => !!item);
    },
  };
  return actions;
}
