/** A game, turn by turn, beside the engine's opinion of each move. */

import { announce } from "../../shared/announce.js";
import { card } from "../../shared/cards.js";
import { menu, toast } from "../../shared/dialog.js";
import { fill, h, loadStyles } from "../../shared/dom.js";
import { download } from "../../shared/files.js";
import { plural } from "../../shared/format.js";
import { button } from "../../shared/forms.js";
import { isAbort, job, messageOf, post } from "../../shared/http.js";
import { listenForKeys } from "../../shared/keys.js";
import { progressBar } from "../../shared/states.js";
import { stepButtons, stepByKey } from "../../shared/steps.js";
import { createBoard } from "../board.js";
import { resumeGame } from "../records.js";
import { finalCount } from "../table/scoresheet.js";
import { deed, spokenTurn } from "../words.js";
import { basis, choiceList, GRADES, gradeBadge, isSlip, scoreBadge } from "./choices.js";
import { createOverview } from "./overview.js";
import { API, analysisLink } from "./positions.js";
import { createRetry } from "./retry.js";

/** @import { Cards, Play } from "../types.js" */
/** @import { GradedTurn, Grades, Recorded, Visit } from "./types.js" */

await loadStyles(new URL("../table/panels.css", import.meta.url));

const QUICK = 8;
const DEEP = 9;

/** The last game's grades, so that Back from the analysis board is instant. @type {{ text: string, level: number, grades: Grades } | null} */
let remembered = null;

/** The rack, with the cards of a move faded. @param {string[]} rack @param {Play} play */
function rackAfter(rack, { cards, thrown }) {
  const used = [...Object.values(cards).map((name) => (name[0] === "?" ? "?" : name)), ...thrown];
  return rack.map((name) => card(name, { dim: used.includes(name) && !!used.splice(used.indexOf(name), 1) }));
}

/** @param {Recorded} game @param {Visit} visit */
export function review(game, { params, signal }) {
  const { view, names } = game;
  const end = view.turns.length;
  let turn = end;
  let { level, grades } = remembered?.text === game.text ? remembered : { level: QUICK, grades: null };
  /** What stands in for the grades until they come. @type {Node | null} */
  let waiting = null;
  /** @type {(ReturnType<typeof createRetry> & { stop: AbortController }) | null} */
  let retry = null;
  /** The turns whose answers have been shown. @type {Set<number>} */
  const answered = new Set();

  const board = createBoard();
  const rack = h("div", { class: "xc-rack", role: "group", "aria-label": "The rack at this turn" });
  const centre = h("div", { class: "review-centre" });
  const panel = h("section", { class: "review-panel", "aria-label": "This turn", tabindex: -1 });
  const overview = createOverview(game, go);
  const steps = { at: () => turn, end, go };
  const slipButton = button("Next slip", nextSlip, { key: "N" });
  const more = button("More", () => menu(more, moreItems()), { icon: "menu", iconOnly: true });
  const stepping = stepButtons(steps);
  const element = h(
    "div",
    { class: "review-stage" },
    h("h1", { class: "sr-only" }, `Review: ${names.join(" against ")}`),
    centre,
    h(
      "div",
      { class: "review-side review-right" },
      panel,
      overview.list,
      h("div", { class: "review-steps" }, stepping, slipButton, more),
    ),
    h("div", { class: "review-side review-left" }, overview.players, overview.charts),
  );

  /** @returns {Cards} */
  const cardsBefore = () => Object.assign({}, ...view.turns.slice(0, turn).map(({ cards }) => cards));

  /** @param {number} to */
  function go(to) {
    turn = Math.max(0, Math.min(end, to));
    params.set("turn", String(turn + 1));
    history.replaceState(null, "", `?${params}`);
    stopRetry();
    draw();
    if (!overview.list.querySelector(":focus-visible")) element.scrollTo(0, 0);
    const [played, graded] = [view.turns[turn], grades?.turns[turn]];
    if (played)
      announce(`${spokenTurn(names[played.player], played)} ${graded ? GRADES[graded.grade].word : ""}`);
  }

  function nextSlip() {
    const slips = grades?.turns.flatMap(({ grade }, index) => (isSlip(grade) ? [index] : [])) ?? [];
    if (slips.length) go(slips.find((index) => index > turn) ?? slips[0]);
  }

  /** Draw the move that was played, or another in its place. @param {Play} [play] */
  function drawMove(play) {
    const before = cardsBefore();
    const real = view.turns[turn];
    const shown = play ?? real;
    const cards =
      shown?.move === real?.move
        ? { cards: { ...before, ...real?.cards } }
        : { cards: before, ghosts: shown.cards };
    board.show({
      layout: view.layout,
      ...cards,
      last: Object.keys(real?.cards ?? {}),
      badge: shown && scoreBadge(shown),
    });
    fill(rack, real && rackAfter(real.rack ?? [], shown));
  }

  function draw() {
    const hadFocus = panel.matches(":focus-within");
    element.classList.toggle("review-retrying", retry !== null);
    slipButton.disabled = !grades?.turns.some(({ grade }) => isSlip(grade));
    overview.mark(turn);
    fill(centre, retry ? [retry.board.element, retry.rack] : [board.element, rack]);
    if (!retry) drawMove();
    fill(
      panel,
      retry?.panel ?? h("div", { class: "glass review-verdict" }, turn === end ? theEnd() : theTurn()),
    );
    if (hadFocus) (retry?.board.grid ?? panel).focus({ preventScroll: true });
  }

  function theEnd() {
    const result = view.ending
      ? h("div", { class: "review-result" }, finalCount(view, names))
      : [h("h2", null, "Not finished"), h("p", null, `${names[view.to_move ?? 0]} is to move.`)];
    const start =
      grades &&
      end > 0 &&
      button("Go through the game", () => go(0), { kind: view.ending ? "primary" : undefined });
    const playOn =
      !view.ending &&
      button("Play on", () => resumeGame(game.text, names), { kind: "primary", icon: "play" });
    return [result, waiting, h("div", { class: "review-buttons" }, playOn, start)];
  }

  function theTurn() {
    const played = view.turns[turn];
    const graded = grades?.turns[turn];
    return [
      h(
        "div",
        { class: "review-heading" },
        h("h2", null, `Turn ${turn + 1}`),
        graded && gradeBadge(graded.grade),
      ),
      h(
        "p",
        null,
        `${names[played.player]} ${deed(played)}`,
        graded &&
          graded.grade !== "best" && [
            ", and gave away ",
            h("b", null, plural(Math.round(graded.lost), "point")),
          ],
        ".",
      ),
      waiting,
      graded && (graded.grade === "best" || answered.has(turn) ? theAnswer(graded) : theOffer()),
    ];
  }

  function theOffer() {
    return h(
      "div",
      { class: "column" },
      button("Try that turn again", startRetry, { kind: "primary", icon: "undo", key: "T" }),
      button("Show the best moves", answer, { icon: "eye", key: "B" }),
    );
  }

  /** @param {GradedTurn} graded */
  function theAnswer(graded) {
    const picked = graded.grade === "best" ? graded.played : graded.choices[0];
    drawMove(picked);
    return [
      choiceList(graded, { picked, mine: "played", onPick: drawMove }),
      h("small", { class: "muted" }, basis(graded)),
    ];
  }

  function answer() {
    const best = grades?.turns[turn]?.choices[0];
    if (!best) return;
    answered.add(turn);
    stopRetry();
    draw();
    announce(`The best move is ${best.move}, for ${best.score}.`);
  }

  function startRetry() {
    const graded = grades?.turns[turn];
    if (!graded) return;
    const stop = new AbortController();
    const until = AbortSignal.any([signal, stop.signal]);
    const onLeave = (/** @type {boolean} */ showAnswer) => (showAnswer ? answer() : go(turn));
    retry = {
      ...createRetry({ game, turn, cards: cardsBefore(), graded, level, signal: until, onLeave }),
      stop,
    };
    draw();
  }

  function stopRetry() {
    retry?.stop.abort();
    retry = null;
  }

  async function playFromHere() {
    try {
      resumeGame((await post(`${API}/record/cut`, { record: game.text, turns: turn })).text, names);
    } catch (error) {
      toast(messageOf(error), "error");
    }
  }

  function moreItems() {
    const held = view.turns[turn]?.rack;
    const position = { options: game.options, cards: cardsBefore(), rack: held ?? [] };
    return [
      { label: "Analyse this position", icon: "chart", href: analysisLink(position) },
      {
        label: "Play on from here",
        icon: "play",
        run: playFromHere,
        disabled: turn === end && !!view.ending,
      },
      {
        label: "Grade more deeply",
        icon: "robot",
        run: () => grade(DEEP),
        disabled: level === DEEP || !grades || !!waiting,
      },
      { label: "Save record", icon: "download", run: () => download("crosscards.gcg", game.text) },
      { label: "Review another game", icon: "upload", href: "/crosscards/review" },
    ];
  }

  /** @param {number} by the level */
  async function grade(by) {
    const bar = progressBar("Grading the moves");
    waiting = bar.element;
    draw();
    try {
      /** @type {Grades} */
      const found = await job(
        `${API}/review`,
        { record: game.text, level: by },
        { onProgress: bar.set, signal },
      );
      [grades, level, waiting] = [found, by, null];
      remembered = { text: game.text, level, grades };
      overview.grade(grades);
      announce("Every move is graded.");
    } catch (error) {
      if (isAbort(error)) return;
      waiting = h(
        "div",
        { class: "column", role: "alert" },
        h("p", { class: "bad" }, messageOf(error)),
        button("Try again", () => grade(by)),
      );
    }
    if (!retry) draw();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (retry) return retry.onKey(event);
    if (stepByKey(event, steps)) return;
    const run = { n: nextSlip, t: startRetry, b: answer }[event.key.toLowerCase()];
    if (run) event.preventDefault();
    return run?.();
  }

  listenForKeys(onKey, signal);
  const asked = Number.parseInt(params.get("turn") ?? "", 10);
  if (asked >= 1 && asked <= end) turn = asked - 1;
  overview.grade(grades);
  if (grades) draw();
  else grade(QUICK);
  requestAnimationFrame(() => overview.mark(turn));
  return element;
}
