/** Making a move: a board, a rack, the "Cards remaining" box and the live score. It needs no table. */

import { announce } from "../../shared/announce.js";
import { pickCard } from "../../shared/card-picker.js";
import { card, cardLabel } from "../../shared/cards.js";
import { h, loadStyles } from "../../shared/dom.js";
import { messageOf } from "../../shared/http.js";
import { slideFrom } from "../../shared/motion.js";
import { pref, setPref } from "../../shared/prefs.js";
import { inOrder } from "../squares.js";
import { listenForDrags } from "./drag.js";
import { Handling, SORT_PREF } from "./handling.js";
import { createScoreLine } from "./score-line.js";
import { createTyping } from "./typing.js";

/** @import { Child } from "../../shared/types.js" */
/** @import { Action, Cards, Picture, Preview, Scene } from "../types.js" */

await loadStyles(new URL("./composer.css", import.meta.url));

const ORDERS_PREF = "crosscards.racks";
const ORDERS_KEPT = 12;

/** @returns {Record<string, string>} the order of each rack that was last held in this browser */
const savedOrders = () => pref(ORDERS_PREF, {});

/** @param {string} owner @param {string} order */
function saveOrder(owner, order) {
  const { [owner]: before, ...others } = savedOrders();
  const entries = [...Object.entries(others).slice(-ORDERS_KEPT), [owner, order]];
  if (before !== order) setPref(ORDERS_PREF, Object.fromEntries(entries));
}

/** The top right card carries it, so it hides no suit of the move. @param {Cards} cards @param {string} text @returns {Picture["badge"]} */
function badgeOn(cards, text) {
  const squares = inOrder(Object.keys(cards));
  const square = squares.findLast((each) => each.slice(1) === squares[0].slice(1));
  return square ? { square, text, bad: text === "?" } : null;
}

/** The hand that a joker lies in, and the best names where they differ. @param {Preview} preview @param {Cards} cards */
function jokerNote({ hands, joker, names, score }, cards) {
  const all = Object.keys(names);
  const best = all.filter((name) => names[name] === score);
  const hand = hands[0].squares.map((square) => card(cards[square], { tile: true, win: square === joker }));
  const some = new Intl.ListFormat("en", { type: "disjunction" }).format(best.slice(0, 4).map(cardLabel));
  const level = all.length === 1 ? `Only ${some} fits. It scores ${score}.` : `Any of these scores ${score}.`;
  const tip = best.length < all.length ? `${some} scores most: ${score}.` : level;
  return h("div", { class: "xc-joker-note" }, h("span", { class: "card-row" }, hand), h("p", null, tip));
}

/** @param {{ signal: AbortSignal, score: (cards: Cards) => Promise<Preview>, onChange?: () => void }} needs */
export function createComposer({ signal, score, onChange }) {
  const handling = new Handling(draw);
  const { draft, board, rack, bag } = handling;
  const scoreLine = createScoreLine(handling);
  /** @type {Scene | null} */
  let scene = null;
  /** @type {{ cards: Cards, score?: number } | null} */
  let ghost = null;
  /** @type {Child} */
  let idle = null;
  /** @type {Preview | null} */
  let preview = null;
  let asked = "";
  /** Words about a move that was laid out for the player, shown until they change it. @type {{ text: string, of: string } | null} */
  let caption = null;
  const laidOut = () => JSON.stringify([draft.board, draft.cards.map(({ name, at }) => name + at).sort()]);
  listenForDrags(handling, signal);

  /** @returns {Promise<Preview>} */
  function ask() {
    return score(draft.pending).catch((error) => {
      return { score: null, reason: messageOf(error), hands: [], joker: null, names: {} };
    });
  }

  /** The last score stays up until the next arrives, so the line never flickers. */
  async function rescore() {
    const question = JSON.stringify([draft.pending, draft.board]);
    if (question === asked) return;
    asked = question;
    if (!draft.placed.length) {
      preview = null;
      return;
    }
    const answer = await ask();
    if (question !== asked) return;
    preview = answer;
    draw();
    announce(answer.reason ?? `Scores ${answer.score}: ${answer.hands.map(({ hand }) => hand).join(", ")}.`);
  }

  function draw() {
    if (!scene) return;
    rescore();
    const { pending, arrow, down } = draft;
    const ghostBadge = ghost?.score === undefined ? null : badgeOn(ghost.cards, String(ghost.score));
    board.show({
      ...scene,
      pending,
      ghosts: ghost?.cards,
      targets: handling.drag?.targets,
      arrow: arrow ? { square: arrow, down } : null,
      badge: preview ? badgeOn(pending, String(preview.score ?? "?")) : ghostBadge,
    });
    rack.show(handling.drag?.cards ?? []);
    bag.show(scene.bag ?? 0, handling.canExchange, handling.drag?.overBag ?? false);
    if (caption?.of !== laidOut()) caption = null;
    scoreLine.show(preview, idle, caption?.text ?? "");
    if (scene.owner && scene.rack.length)
      saveOrder(scene.owner, draft.cards.map(({ name }) => name).join(" "));
    onChange?.();
  }

  /** Ask what each joker stands for, and say whether all got a name. @param {Preview} first */
  async function nameJokers(first) {
    for (let answer = first; answer.joker; answer = await ask()) {
      const question = {
        title: `Name the joker on ${answer.joker}`,
        allowed: Object.keys(answer.names),
        note: jokerNote(answer, { ...draft.board, ...draft.pending }),
      };
      const name = await pickCard(question);
      const held = draft.heldAt(answer.joker);
      if (!name || !held) return false;
      held.as = name;
      draw();
    }
    return true;
  }

  function forgetNames() {
    for (const held of draft.cards) held.as = "";
    draw();
  }

  return {
    forgetNames,
    board,
    rack: rack.element,
    bag: bag.element,
    scoreLine: scoreLine.element,
    draft,
    onKey: createTyping(handling),
    recall: () => handling.recall(),
    /** @param {string} order "rank" or "suit" */
    sort: (order) => handling.sort(order),

    /** @param {Scene} next */
    show(next) {
      if (next.owner !== scene?.owner) {
        draft.setRack([]);
        draft.setRack(savedOrders()[next.owner ?? ""]?.split(" ") ?? []);
      }
      scene = next;
      const drawn = draft.setRack(next.rack);
      const bumped = draft.setBoard(next.layout, next.cards ?? {});
      if (drawn.length) draft.sort(pref(SORT_PREF, "rank"));
      handling.canExchange = next.canExchange ?? false;
      if (!handling.canExchange) draft.recall(draft.thrown);
      draw();
      if (bumped.length) announce("A square of your plan was taken, and its card is back in the rack.");
      for (const [index, held] of bag.element.isConnected ? drawn.entries() : []) {
        const button = rack.buttonOf(held);
        if (button) slideFrom(button, bag.pile, { delay: 50 * index });
      }
    },

    /** What the score line says while no card is out of the rack. @param {Child} words */
    say(words) {
      idle = words;
      draw();
    },

    /** Draw a suggestion, or with null take it away. @param {typeof ghost} move */
    ghost(move) {
      ghost = move;
      draw();
    },

    dropCaption() {
      caption = null;
      draw();
    },

    /** Take a move's cards out of the rack. @param {{ cards?: Cards, thrown?: string[] }} move */
    lay({ cards = {}, thrown = [] }, text = "") {
      draft.clear();
      /** @param {string} name */
      const take = (name) => draft.cards.filter((held) => !held.at && name.startsWith(held.name)).slice(0, 1);
      for (const [square, name] of Object.entries(cards)) {
        for (const held of take(name)) draft.place([held], square);
      }
      for (const name of thrown) draft.throwIn(take(name));
      caption = { text, of: laidOut() };
      draw();
    },

    /** The move as an action, with its jokers named; null if it is illegal or was called off. @returns {Promise<Action | null>} */
    async finish() {
      if (draft.thrown.length) return { type: "exchange", cards: draft.thrown.map(({ name }) => name) };
      if (!draft.placed.length) return { type: "pass" };
      const meant = JSON.stringify(draft.pending);
      const answer = await ask();
      if (meant !== JSON.stringify(draft.pending)) return null;
      if (answer.reason) handling.refuse(answer.reason);
      if (!answer.reason && (await nameJokers(answer))) return { type: "play", cards: draft.pending };
      forgetNames();
      return null;
    },
  };
}
