import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AnalysisState,
  rackEdit,
  rulesEdit,
  squareEdit,
} from "../../src/gridpoker/web/crosscards/study/analysis/state.js";
import {
  comparison,
  lineTitle,
  lossParts,
  trendFigure,
} from "../../src/gridpoker/web/crosscards/study/grades.js";
import { analysisLink, positionIn } from "../../src/gridpoker/web/crosscards/study/positions.js";
import { leads, ReviewState } from "../../src/gridpoker/web/crosscards/study/review/state.js";
import { drawingOf } from "../../src/gridpoker/web/crosscards/study/sequel.js";
import { LAYOUT, TURNS, turn, view } from "./crosscards-samples.js";

const DEFAULTS = { board: "standard", ace_low: false, bonus: "rack" };
const BETTER = turn(1, 32, { F4: "9c", G4: "9h" }, { line: [] });
const SETUP = {
  layout: LAYOUT,
  cards: { D4: "7s" },
  rack: ["7h", "2c"],
  bag: 8,
  can_exchange: true,
  problem: null,
};

function review(asked, grades = ["best", "mistake", "inaccuracy"]) {
  const state = new ReviewState({ view: view(3), options: DEFAULTS }, asked);
  state.grades = { turns: grades.map((grade, at) => ({ grade, played: TURNS[at], choices: [BETTER] })) };
  return state;
}

test("a review opens at the turn in its address, or else at the end", () => {
  const opened = ["1", "3", "4", "0", "x", null].map((asked) => review(asked).turn);
  assert.deepEqual(opened, [0, 2, 3, 3, 3, 3]);
});

test("the next slip skips good moves and goes round", () => {
  assert.deepEqual([review("1").nextSlip, review("2").nextSlip, review("3").nextSlip], [1, 2, 1]);
  assert.equal(review("1", ["best", "good", "good"]).nextSlip, undefined);
});

test("the answer to a slip is kept back until it is asked for, turn by turn", () => {
  const state = review("2");
  assert.equal(state.answer, undefined);
  state.reveal();
  assert.equal(state.answer, BETTER);
  state.goTo(2);
  assert.equal(state.answer, undefined);
  state.goTo(-1);
  assert.equal(state.answer, TURNS[0]);
});

test("another move is drawn faintly in place of the one that was played", () => {
  const state = review("2");
  assert.deepEqual(state.position.rack, ["7d", "9c", "9h"]);
  assert.deepEqual(state.picture(state.played).cards, { D4: "7s", E4: "7h", D5: "7d" });
  const { cards, ghosts, badge } = state.picture(BETTER, drawingOf(state.graded, BETTER));
  assert.deepEqual(
    [cards, ghosts, badge],
    [TURNS[0].cards, BETTER.cards, { square: "G4", text: "32", bad: false }],
  );
});

test("a lead is over the best of the others, and ends with the final count", () => {
  const [first, , third] = leads(view(2, { scores: [20, 14, 25], ending: {} }));
  assert.deepEqual(first, [0, 28, 14, -5]);
  assert.deepEqual(third, [0, -28, -28, 5]);
});

test("a lead is not over someone who has resigned, and the clock's pass is no slip", () => {
  const resignations = [{ player: 0, turn: 1 }];
  const [gone, second] = leads(view(2, { scores: [28, 14, 0], resignations }));
  assert.deepEqual(gone, [0, 28]);
  assert.deepEqual(second, [0, -28, 14]);
  assert.equal(review("1", ["best", null, "good"]).nextSlip, undefined);
});

test("a second try is compared in whole points", () => {
  const before = { played: TURNS[1], lost: 12.4 };
  const tried = (lost, grade = "good", played = BETTER) => comparison({ played, lost, grade }, before);
  assert.equal(tried(1.2), "Better: that gives away 1 point, not 12.");
  assert.match(tried(11.8), /^No better/);
  assert.match(tried(0, "best"), /^You found it/);
  assert.match(tried(0, "best", TURNS[1]), /the move that was played/);
});

test("a position survives its address, which leaves out the defaults", () => {
  const options = { board: ". 2c\n3h .", ace_low: true, bonus: "hand" };
  const position = { options, cards: { A1: "7s", B1: "?7h" }, rack: "2c ?" };
  const params = new URLSearchParams(analysisLink(position, DEFAULTS).split("?")[1]);
  assert.deepEqual(positionIn(params, DEFAULTS), position);
  const plain = { options: DEFAULTS, cards: {}, rack: ["2c", "3c"] };
  assert.equal(analysisLink(plain, DEFAULTS), "/crosscards/analysis?rack=2c+3c");
  assert.deepEqual(positionIn(new URLSearchParams(), DEFAULTS), { ...plain, rack: "" });
});

test("a position with a problem opens the editor, also when Undo returns to it", () => {
  const state = new AnalysisState({ ...SETUP, problem: "7s is alone." });
  assert.deepEqual([state.editing, state.canUndo, state.scene.rack], [true, false, []]);
  state.push(SETUP);
  state.editing = false;
  assert.deepEqual([state.canUndo, state.scene.rack, state.scene.canExchange], [true, SETUP.rack, true]);
  state.undo();
  state.undo();
  assert.deepEqual([state.editing, state.setup.problem], [true, "7s is alone."]);
});

test("the server says whether a position allows an exchange", () => {
  assert.equal(new AnalysisState({ ...SETUP, bag: 90, can_exchange: false }).scene.canExchange, false);
});

test("playing the picked move keeps the other cards and draws more", () => {
  const state = new AnalysisState(SETUP);
  assert.equal(state.playPicked, null);
  state.picked = { cards: { E4: "7h" }, keeps: ["2c"] };
  assert.deepEqual(state.playPicked, { cards: { D4: "7s", E4: "7h" }, rack: ["2c"], fill: true });
});

test("edits replace, add and remove cards, and only another board clears them", () => {
  assert.deepEqual(squareEdit(SETUP.cards, "D4", "Kd"), { cards: { D4: "Kd" } });
  assert.deepEqual(squareEdit(SETUP.cards, "D4", ""), { cards: {} });
  assert.deepEqual(rackEdit(SETUP.rack, 0, ""), { rack: ["2c"] });
  assert.deepEqual(rackEdit(SETUP.rack, 5, "?"), { rack: ["7h", "2c", "?"] });
  assert.equal(rulesEdit(DEFAULTS, { ...DEFAULTS, ace_low: true }).cards, undefined);
  assert.deepEqual(rulesEdit(DEFAULTS, { ...DEFAULTS, board: "quick" }).cards, {});
});

test("the parts of a loss, as they are shown, add up to the loss as it is shown", () => {
  for (const [score, kept, opened] of [
    [-49, 59, 8.5],
    [54, -23, -0.5],
    [0, 0, 2.4],
  ]) {
    const shown = lossParts({ score, kept, opened }).reduce((sum, [, points]) => sum + points, 0);
    assert.equal(-shown, Math.round(score + kept + opened));
  }
});

test("the move that opened a square is drawn with the reply, and a line step by step", () => {
  const played = { ...TURNS[1], line: [] };
  const analysis = { played, why: { square: "G4", reply: BETTER } };
  const { replies, opened, badge } = drawingOf(analysis, played);
  assert.deepEqual([replies, opened, badge.text], [BETTER.cards, "G4", "32"]);
  const best = { ...TURNS[0], line: [BETTER, turn(0, 9, { A1: "2c" })], lead: -3 };
  assert.deepEqual([drawingOf(analysis, best).replies, drawingOf(analysis, best).opened], [{}, null]);
  assert.deepEqual(drawingOf(analysis, best, 2).ghosts, { ...best.cards, A1: "2c" });
  const title = (first) => lineTitle({ proven: true, choices: [first] }, best);
  assert.equal(title(best), "After the best move, best play ends 3 behind");
  assert.equal(title({ move: "-" }), "After the move played, best play ends 3 behind");
});

test("a trend within twice its error is called luck", () => {
  const figure = (trend) => trendFigure({ trend, trend_error: 3, games: Array(7) });
  assert.match(figure(5).note, /latest 3 games against the first 3; may be luck/);
  assert.deepEqual([figure(7).value, figure(7).tone, figure(null).value], ["+7", "good", "–"]);
});
