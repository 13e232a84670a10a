/** Getting from one view to the next: the deal, bets, the sweep, the reels and the payout. */

import { announce } from "../../shared/announce.js";
import { cardSpoken } from "../../shared/cards.js";
import { flyChips } from "../../shared/chips.js";
import { list } from "../../shared/format.js";
import { calm, slideFrom, wait } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { SPIN_MS } from "../machine.js";
import { bestSentence, moveSentence, roundName } from "../words.js";
import { awardSentences, awards, takings } from "./awards.js";

/** @import { tableScene } from "./scene.js" */
/** @import { Frame, Move, View } from "../types.js" */

const BEAT_MS = 420;
const SPOTLIGHT_MS = 2500;

/** The frame with these moves' chips out in front of the players. @param {Frame} frame @param {Move[]} moves @returns {Frame} */
function withMoves(frame, moves) {
  const players = frame.players.map((player) => ({ ...player }));
  let pot = frame.pot;
  for (const [, seat, kind, chips, to] of moves) {
    const player = players.find((each) => each.seat === seat);
    if (player) Object.assign(player, { stack: player.stack - chips, bet: to, folded: kind === "fold" });
    pot += chips;
  }
  return { ...frame, players, pot, log: [...frame.log, ...moves], to_act: null, choices: null };
}

/** The view as it was after so many turns of cards, before anything was decided. @param {View} view @param {number} round @returns {Frame} */
function upTo(view, round) {
  const turned = view.layout.turns.slice(0, round).flat();
  const board = view.board.map((name, cell) => (turned.includes(cell) ? name : null));
  return { ...view, round, board, to_act: null, choices: null, outcome: null, tabled: view.outcome?.shown };
}

/** @param {View} view @param {string[]} names */
function spoken(view, names) {
  return list(names.map((name) => (name[0] === view.options.wild ? "wild " : "") + cardSpoken(name)));
}

/** @param {ReturnType<typeof tableScene>} scene @param {(view: View | null) => void} onRest null while the table is moving */
export function director(scene, onRest) {
  /** @type {View | null} */
  let last = null;
  let queue = Promise.resolve();
  let waiting = 0;
  let stopped = false;
  /** @type {number[]} */
  let timers = [];

  // With another view waiting, the table catches up instead of falling further behind.
  const beat = (/** @type {number} */ ms) => (waiting > 1 ? undefined : wait(ms));

  /** @param {View} view */
  function deal(view) {
    for (const [order, { seat }] of view.players.entries()) {
      for (const [index, face] of scene.place(seat).cards.entries()) {
        slideFrom(face, scene.tray, { delay: 150 * index + (140 * order) / view.players.length });
      }
    }
    for (const index of [0, 1, 2, 3]) play("deal", 150 * index);
    announce(view.hole.length > 0 ? `New hand. You hold ${spoken(view, view.hole)}.` : "New hand.");
  }

  /** @param {Move[]} moves */
  function bet(moves) {
    for (const move of moves) {
      const [, seat, kind, chips] = move;
      if (kind !== "ante") announce(moveSentence(move, scene.name(seat)));
      const place = scene.place(seat);
      if (chips > 0) slideFrom(place.chips, place.plate);
      if (kind === "ante") flyChips(chips, place.plate, scene.pot);
      else if (kind === "fold" || kind === "check") play(kind);
      else if (chips > 0) play(kind === "call" ? "chip" : "chips");
    }
  }

  /** Sweep the bets in, and turn the cards that are due. @param {Frame} closing @param {View} view */
  async function turn(closing, view) {
    await beat(BEAT_MS);
    const out = closing.players.filter((player) => player.bet > 0);
    for (const { seat, bet } of out) flyChips(bet, scene.place(seat).chips, scene.pot, { duration: BEAT_MS });
    // The best hand is named only once the cards that make it have landed.
    const between = (/** @type {number} */ round, landed = round) => ({
      ...upTo(view, round),
      best: view.earlier[landed] ?? (landed === view.round ? view.best : closing.best),
    });
    scene.draw(between(closing.round));
    if (out.length > 0) play("chips");
    // All-in hands lie face up for a moment before the cards that decide them.
    if (out.length > 0) await beat(view.outcome && view.round > closing.round ? 3 * BEAT_MS : BEAT_MS);
    for (let round = closing.round + 1; round <= view.round; round++) {
      scene.draw(between(round, round - 1), true);
      play("reel");
      const names = view.layout.turns[round - 1].map((cell) => view.board[cell] ?? "");
      announce(`${roundName(view.options, round)}: ${spoken(view, names)}.`);
      await beat(SPIN_MS);
      if (!view.outcome) continue;
      scene.draw(between(round));
      await beat(1.5 * BEAT_MS);
    }
    if (view.round > closing.round && view.best) announce(bestSentence(view));
  }

  /** @param {View} view */
  function pay(view) {
    const won = awards(view);
    for (const [order, { seat, chips }] of won.entries()) {
      flyChips(chips, scene.pot, scene.place(seat).plate, { delay: 300 + 220 * order, duration: 750 });
    }
    announce(awardSentences(view, scene.name).join(" "));
    const mine = view.seat !== null && takings(view, view.seat) > 0;
    const rare = /five|straight flush/.test(view.best?.high.category ?? "");
    play(mine ? (rare ? "jackpot" : "win") : "chips", 300);

    const hands = [
      ...new Map(won.filter(({ best }) => best).map((it) => [`${it.seat} ${it.half}`, it])).values(),
    ];
    if (hands.length < 2 || calm()) return;
    timers = [...hands.slice(1), hands[0]].map((spot, order) =>
      setTimeout(() => scene.suggest(spot), SPOTLIGHT_MS * (order + 1)),
    );
  }

  /** @param {View} view @param {View | null} before null for a new hand */
  async function advance(view, before) {
    const moves = view.log.slice(before?.log.length ?? 0);
    if (before && (view.round > before.round || view.outcome)) {
      const closing = withMoves(before, moves);
      scene.draw(closing);
      bet(moves);
      await turn(closing, view);
      scene.draw(view);
    } else {
      scene.draw(view, before !== null);
      if (!before) deal(view);
      bet(moves);
    }
    if (view.outcome && !stopped) pay(view);
  }

  return {
    /** @param {View} view @param {"cut" | "deal" | "follow"} how `follow` is a later view of the same hand */
    show(view, how) {
      waiting += 1;
      onRest(null);
      queue = queue
        .then(() => {
          timers.forEach(clearTimeout);
          if (stopped) return;
          return how === "cut" ? scene.draw(view) : advance(view, how === "follow" ? last : null);
        })
        .catch(reportError)
        .then(() => {
          last = view;
          waiting -= 1;
          if (waiting === 0 && !stopped) onRest(view);
        });
    },

    stop() {
      stopped = true;
      timers.forEach(clearTimeout);
    },
  };
}
