/** A CrossCards table: the players, the board and rack, and the panels round them. */

import { announce } from "../../shared/announce.js";
import { cardSpoken } from "../../shared/cards.js";
import { dialog, toast } from "../../shared/dialog.js";
import { fill, h, loadStyles } from "../../shared/dom.js";
import { messageOf } from "../../shared/http.js";
import { pop, slideFrom } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { inOrder } from "../squares.js";
import { cardList, news, spokenTurn, stuckTip, verdict, whyOver, winnersOf } from "../words.js";
import { createActions } from "./actions.js";
import { createComposer } from "./composer.js";
import { createControls } from "./controls.js";
import { createPlayers, namesOf } from "./players.js";
import { createScoresheet, finalCount } from "./scoresheet.js";
import { tracker } from "./tracker.js";

/** @import { Room, Round, TableComponent } from "../../shared/types.js" */
/** @import { View } from "../types.js" */

await Promise.all(["table.css", "panels.css"].map((name) => loadStyles(new URL(name, import.meta.url))));

/** @param {Room<View>} room @returns {TableComponent<View>} */
export function table(room) {
  const composer = createComposer({
    signal: room.signal,
    score: (cards) => room.ask({ type: "score", cards }),
    onChange: () => controls.show(),
  });
  const actions = createActions(room, composer);
  const controls = createControls(room, composer, actions, {
    scoresheet: openScoresheet,
    unseen: openUnseen,
  });
  const players = createPlayers(room);
  const sheet = createScoresheet(pointOut);
  const unseen = h("div", { class: "glass xc-unseen xc-large-screen" });
  const ending = h("section", { class: "glass xc-ending", "aria-label": "Result", tabindex: 0 });
  const element = h(
    "div",
    { class: "xc-table" },
    h("div", { class: "xc-side" }, players.element, sheet.element, controls.wait),
    h("div", { class: "xc-centre" }, composer.board.element, composer.rack),
    h(
      "div",
      { class: "xc-side xc-right" },
      unseen,
      ending,
      composer.scoreLine,
      controls.tools,
      controls.finish,
    ),
  );
  sheet.element.classList.add("glass", "xc-large-screen");
  /** @type {Round<View> | null} */
  let shown = null;
  /** The turn picked on the scoresheet. @type {number | null} */
  let picked = null;
  let tracked = "";
  /** @type {{ decision: unknown, stuck: boolean }} */
  let checked = { decision: null, stuck: false };

  room.onKey((event) => {
    if (element.inert || shown?.view.ending) return;
    if (event.key === "Enter") {
      event.preventDefault();
      if (!event.repeat) actions.done();
    } else if (event.key.toLowerCase() === "i" && room.table.settings.hints) actions.hint();
    else composer.onKey(event);
  });

  function openScoresheet() {
    if (!shown) return;
    const copy = createScoresheet((turn) => {
      box.close();
      pointOut(turn);
    });
    copy.show(shown.view, namesOf(shown));
    const box = dialog({ title: "Scoresheet", body: copy.element });
  }

  async function openUnseen() {
    const note = h("p", { class: "muted" }, "The cards in the bag and in the other players' racks.");
    try {
      const answer = await room.ask({ type: "unseen" });
      dialog({ title: "Unseen cards", body: h("div", { class: "column" }, tracker(answer.unseen), note) });
    } catch (error) {
      toast(messageOf(error), "error");
    }
  }

  /** @param {View} view */
  async function track(view) {
    const key = JSON.stringify([view.board, view.rack]);
    if (key === tracked || view.ending) return;
    tracked = key;
    const answer = await room.ask({ type: "unseen" }).catch(() => null);
    if (key !== tracked) return;
    if (answer) fill(unseen, tracker(answer.unseen));
    else tracked = "";
  }

  /** Mark an earlier move in place of the last, or stop doing so. @param {number} turn */
  function pointOut(turn) {
    picked = picked === turn ? null : turn;
    if (shown) drawBoard(shown);
  }

  /** @param {Round<View>} round */
  function drawBoard({ view, number, seat }) {
    const marked = picked === null ? view.turns.findLast((turn) => turn.hand) : view.turns[picked];
    sheet.mark(picked);
    composer.show({
      layout: view.layout,
      cards: view.board,
      last: Object.keys(marked?.cards ?? {}),
      rack: view.rack,
      owner: `${room.id} ${number} ${seat}`,
      bag: view.bag,
      canExchange: view.can_exchange,
    });
  }

  /** Spare the player a search for a move that does not exist. @param {Round<View>} round */
  async function checkForMoves(round) {
    const { decision } = room.table.you;
    if (decision === null || round.view.player === null || decision === checked.decision) return;
    checked = { decision, stuck: false };
    const answer = await room.ask({ type: "choices" }).catch(() => null);
    if (answer?.play !== false || decision !== room.table.you.decision) return;
    checked.stuck = true;
    composer.say(status(round.view, namesOf(round)));
    announce(stuckTip(round.view));
  }

  /** @param {View} view @param {string[]} names */
  function status(view, names) {
    const { happened, next } = news(view, names);
    const mine = view.player !== null && view.to_move === view.player;
    const tips = [
      room.table.waiting_computer !== null && "It waits for Move.",
      !room.table.warm && "The computer players are warming up.",
      mine && checked.stuck && checked.decision === room.table.you.decision && stuckTip(view),
      mine && !Object.keys(view.board).length && "Lay a hand through the star.",
      !mine && view.player !== null && "You can plan your move.",
    ];
    const tip = h("span", { class: "muted" }, tips.find(Boolean));
    const cards = view.turns.at(-1)?.cards ?? {};
    const laid = cardList(inOrder(Object.keys(cards)).map((square) => cards[square]));
    return [
      h("p", null, happened, " ", laid),
      h("p", null, h("b", { class: mine && "xc-mine" }, next), " ", tip),
    ];
  }

  /** Show and say what happened between two views of one game. @param {View} before @param {View} view @param {string[]} names */
  function narrate(before, view, names) {
    const fresh = view.turns.slice(before.turns.length);
    if (view.turns.length < before.turns.length) toast("The move was taken back.");
    for (const turn of fresh) {
      const plate = players.plateOf(turn.player);
      for (const [index, square] of inOrder(Object.keys(turn.cards)).entries()) {
        const tile = composer.board.cell(square)?.querySelector("playing-card");
        if (tile && turn.player === before.player) pop(tile);
        else if (tile) slideFrom(tile, plate, { delay: 70 * index });
      }
      play(turn.hand ? "place" : turn.thrown_count ? "deal" : "check");
      announce(spokenTurn(names[turn.player], turn));
    }
    if (fresh.length && view.ending) {
      const totals = names.map((name, player) => `${name} ${view.scores[player]}`);
      announce(`${whyOver(view, names)} ${verdict(view, names)}. ${totals.join(", ")}.`);
      play(view.player === null || winnersOf(view).includes(view.player) ? "win" : "lose", 400);
    }
  }

  return {
    element,
    menu: actions.gameMenu,

    update({ round }) {
      element.hidden = !round;
      if (!round) return;
      const before = shown?.number === round.number ? shown.view : null;
      const { view } = round;
      const names = namesOf(round);
      const moved = before?.turns.length !== view.turns.length;
      shown = round;
      if (moved) picked = null;
      element.classList.toggle("xc-over", view.ending !== null);
      composer.rack.inert = view.ending !== null;
      if (view.ending) composer.draft.clear();
      players.show(round);
      sheet.show(view, names);
      fill(ending, finalCount(view, names));
      composer.say(status(view, names));
      drawBoard(round);
      // An exchange may draw the very cards that it threw back.
      if (moved && view.turns.at(-1)?.player === view.player && composer.draft.thrown.length)
        composer.recall();
      track(view);
      checkForMoves(round);
      if (before) narrate(before, view, names);
      if (view.player !== null && view.to_move === view.player && (moved || before?.player !== view.player)) {
        announce(
          `Your turn. You hold ${composer.draft.cards.map(({ name }) => cardSpoken(name)).join(", ")}.`,
        );
      }
    },
  };
}
