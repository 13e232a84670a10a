import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buttonsDisplay,
  endingDisplay,
  inSuspense,
  offersHint,
  statusText,
  storyLines,
} from "../../src/gridpoker/web/slot/table/display.js";
import { allowedAmount, amountAt, NOTCHES, notchOf } from "../../src/gridpoker/web/slot/table/sizes.js";
import {
  entranceOf,
  firstState,
  myChoices,
  withFoldAheadToggled,
  withResting,
} from "../../src/gridpoker/web/slot/table/state.js";
import { name, player, showdown, view } from "./slot-samples.js";

const round = (view, number = 1) => ({ number, seat: 0, live: !view.outcome, view });
const table = (view, changes) => ({ round: round(view), paused: false, starts_at: null, ...changes });
const resting = (view, changes) => withResting(firstState(table(view, changes)), view).state;
const allowed = (shown) =>
  [shown.fold, shown.call, shown.raise].filter((it) => it.allowed).map((it) => it.label);
const BOS_TURN = view({ to_act: 1, choices: null });

test("the buttons name what each choice costs", () => {
  const state = resting(view());
  assert.deepEqual(allowed(buttonsDisplay(state, 6)), ["Fold", "Call 1", "Raise to 6"]);
  assert.equal(buttonsDisplay(state, 100).raise.label, "All-in 100");
  assert.equal(buttonsDisplay(state, null).raise.label, "4 to 100");
  const short = resting(view({ choices: { call: 99, raise: null } }));
  assert.deepEqual(allowed(buttonsDisplay(short, 6)), ["Fold", "All-in 99"]);
});

test("with no bet to call there is no fold, and a fixed bet needs no sizer", () => {
  const choices = { call: 0, raise: { min: 2, max: 2 } };
  const shown = buttonsDisplay(
    resting(view({ round: 1, players: [player(0, 98), player(1, 98)], choices })),
    2,
  );
  assert.deepEqual(allowed(shown), ["Check", "Bet 2"]);
  assert.equal(shown.sizing, false);
  assert.equal(buttonsDisplay(resting(view()), 4).sizing, true);
});

test("nothing is on offer while the table moves or is paused, or once the player has answered", () => {
  const state = resting(view());
  assert.equal(myChoices(state).call, 1);
  assert.equal(myChoices(withResting(state, null).state), null);
  assert.equal(myChoices(resting(view(), { paused: true })), null);
  assert.equal(myChoices({ ...state, sending: true }), null);
  const answered = { ...state, answered: state.resting };
  assert.equal(myChoices(answered), null);
  assert.equal(myChoices(withResting(answered, view()).state).call, 1);
});

test("Check / fold folds to a bet, checks otherwise, and is used only once", () => {
  assert.deepEqual(allowed(buttonsDisplay(resting(BOS_TURN), 4)), ["Check / fold"]);
  const ahead = withFoldAheadToggled(resting(BOS_TURN));
  assert.equal(buttonsDisplay(ahead, 4).fold.pressed, true);
  assert.deepEqual(withResting(ahead, view()).action, { type: "fold" });
  const checked = withResting(ahead, view({ choices: { call: 0, raise: null } }));
  assert.deepEqual(checked.action, { type: "check" });
  assert.equal(withResting(checked.state, view()).action, null);
});

test("Check / fold does nothing once switched off, in a pause or in the next hand", () => {
  const ahead = withFoldAheadToggled(resting(BOS_TURN));
  const actionAt = (changes) => withResting({ ...ahead, table: table(view(), changes) }, view()).action;
  assert.equal(withResting(withFoldAheadToggled(ahead), view()).action, null);
  assert.equal(actionAt({ paused: true }), null);
  assert.equal(actionAt({ round: round(view(), 2) }), null);
});

test("a player who has folded reads the moves in place of the buttons", () => {
  const state = resting({ ...BOS_TURN, players: [player(0, 99, 1, true), player(1, 98, 2)] });
  assert.equal(buttonsDisplay(state, 4).hidden, true);
  assert.equal(statusText(state, name), "Waiting for Bo");
  assert.deepEqual(storyLines(state, name), ["Ann posts the small blind, 1.", "Bo posts the big blind, 2."]);
});

test("a view is acted out only if events came with it", () => {
  const [first, later] = [round(view()), round(showdown())];
  assert.equal(entranceOf(null, first, []), "cut");
  assert.equal(entranceOf(later, round(view(), 2), [{ type: "deal" }]), "deal");
  assert.equal(entranceOf(first, later, [{ type: "move" }]), "follow");
  assert.equal(entranceOf(first, later, []), "cut");
  assert.equal(entranceOf(first, round(view()), []), null);
  assert.equal(entranceOf(first, { ...first, seat: null }, []), "cut");
});

test("the result waits until the showdown has been acted out", () => {
  const moving = firstState(table(showdown()));
  assert.deepEqual([inSuspense(moving), endingDisplay(moving, 0)], [true, null]);
  const state = resting(showdown());
  assert.deepEqual([inSuspense(state), endingDisplay(state, 0).countdown], [false, "Waiting for players"]);
});

test("only a host alone with computers may deal at once", () => {
  const ending = (host, level) => {
    const seats = [
      { mine: true, level: null },
      { mine: false, level },
    ];
    return endingDisplay(resting(showdown(), { starts_at: 104.5, you: { host }, seats }), 100);
  };
  assert.deepEqual(ending(true, 0), { countdown: "Next hand in 5", canDealNow: true });
  assert.equal(ending(true, null).canDealNow, false);
  assert.equal(ending(false, 0).canDealNow, false);
});

test("the slider is logarithmic, and a typed amount must be whole and in range", () => {
  const sizes = { min: 4, max: 400 };
  assert.deepEqual(
    [0, NOTCHES / 2, NOTCHES].map((notch) => amountAt(sizes, notch)),
    [4, 40, 400],
  );
  assert.equal(amountAt(sizes, notchOf(sizes, 123)), 123);
  const typed = [3, 4, 4.5, 400, 401, Number.NaN].map((chips) => allowedAmount(sizes, chips));
  assert.deepEqual(typed, [null, 4, null, 400, null, null]);
});

test("Check / fold lapses when more cards turn", () => {
  const ahead = withFoldAheadToggled(resting(BOS_TURN));
  const later = view({ round: 1 });
  assert.equal(withResting({ ...ahead, table: table(later) }, later).action, null);
});

test("the story says whose move the clock made, and blames no leaver for being slow", () => {
  const log = [...BOS_TURN.log, [0, 0, "fold", 0, 1, false]];
  const last = (by_clock, seats) =>
    storyLines(resting({ ...BOS_TURN, log, by_clock }, { seats }), name).at(-1);
  assert.equal(last([], []), "Ann folds.");
  assert.equal(last([2], []), "The clock folds for Ann.");
  assert.equal(last([2], [{ seat: 0, removed: true }]), "The table folds for Ann.");
});

test("Hint is offered when the room says that this player may ask", () => {
  const offered = (can_hint) =>
    offersHint(resting(view(), { you: { can_hint }, settings: { hints: false } }));
  assert.deepEqual([offered(true), offered(false)], [true, false]);
});
