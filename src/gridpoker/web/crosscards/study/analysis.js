/** The analysis board: set up any position, see the engine's moves, and compare one's own. */

import { announce } from "../../shared/announce.js";
import { toast } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { button, segmented } from "../../shared/forms.js";
import { isAbort, messageOf, post } from "../../shared/http.js";
import { listenForKeys } from "../../shared/keys.js";
import { spinner } from "../../shared/states.js";
import { createComposer } from "../table/composer.js";
import { basis, choiceList } from "./choices.js";
import { createEditor } from "./editor.js";
import { API, analysisLink, bare, EXCHANGE_MINIMUM, liveScore, positionIn } from "./positions.js";
import { createSetupTools } from "./setup-tools.js";

/** @import { Action } from "../types.js" */
/** @import { Analysis, Choice, Position, Setup, Visit } from "./types.js" */

/** @param {Visit} visit */
export async function analysisBoard({ params, signal }) {
  const opening = positionIn(params);
  /** @type {Setup} */
  let setup = await post(`${API}/setup`, { ...opening, fill: !opening.rack }, signal);
  /** @type {Setup[]} */
  const earlier = [];
  /** @type {Choice | null} */
  let picked = null;
  let thinking = new AbortController();
  let edits = Promise.resolve();

  const editor = createEditor(() => setup, edit);
  const tools = createSetupTools(() => setup, edit);
  const composer = createComposer({
    signal,
    score: (placed) => liveScore(setup, placed, signal),
    onChange: followDraft,
  });
  /** @type {[boolean, string][]} */
  const modes = [
    [false, "Analyse"],
    [true, "Set up"],
  ];
  const editing = segmented("Mode", modes, false, () => draw());
  const undo = button("Undo", () => show(earlier.pop() ?? setup), { icon: "undo" });
  const compare = button("Compare", compareMine, { kind: "primary" });
  const playIt = button("Play it", playPicked, { kind: "primary" });
  const answer = h("section", {
    class: "glass review-verdict review-answer",
    "aria-label": "The engine",
    tabindex: 0,
  });
  const trying = h(
    "div",
    { class: "review-panel" },
    composer.scoreLine,
    h("div", { class: "review-finish" }, composer.bag, compare, playIt),
  );
  const centre = h("div", { class: "review-centre" });

  /** Edits go one at a time, each on the result of the last. @param {Partial<Position>} change @param {boolean} [fill] */
  function edit(change, fill = false) {
    edits = edits.then(async () => {
      try {
        const next = await post(`${API}/setup`, { ...bare({ ...setup, ...change }), fill }, signal);
        earlier.push(setup);
        show(next);
      } catch (error) {
        if (!isAbort(error)) toast(messageOf(error), "error");
      }
    });
    return edits;
  }

  /** @param {Setup} next */
  function show(next) {
    setup = next;
    history.replaceState(null, "", analysisLink(setup));
    if (setup.problem) editing.value = true;
    const { layout, cards, rack, bag } = setup;
    composer.recall();
    composer.show({
      layout,
      cards,
      rack: setup.problem ? [] : rack,
      bag,
      canExchange: bag >= EXCHANGE_MINIMUM,
    });
    undo.disabled = !earlier.length;
    editor.draw();
    tools.draw();
    draw();
  }

  function draw() {
    fill(
      centre,
      editing.value ? [editor.board.element, editor.rack] : [composer.board.element, composer.rack],
    );
    trying.hidden = editing.value;
    thinking.abort();
    pick(null);
    if (!editing.value && !setup.problem) return think();
    const how =
      "Choose a square or a place in the rack, and then its card. The arrow keys, Enter and Delete work too.";
    return fill(
      answer,
      h("h2", null, "Set up"),
      h("p", null, how),
      setup.problem && h("p", { class: "bad", role: "alert" }, setup.problem),
    );
  }

  /** @param {Action} [action] a move to compare */
  async function think(action) {
    thinking.abort();
    thinking = new AbortController();
    pick(null);
    fill(answer, spinner("Thinking…"));
    try {
      /** @type {Analysis} */
      const analysis = await post(
        `${API}/analyse`,
        { ...bare(setup), action },
        AbortSignal.any([signal, thinking.signal]),
      );
      const { played, choices } = analysis;
      if (played) composer.recall();
      const list = choiceList(analysis, {
        picked: played ?? choices[0],
        mine: "yours",
        onPick: (choice) => {
          composer.recall();
          pick(choice);
        },
      });
      fill(answer, h("h2", null, "Best moves"), list, h("small", { class: "muted" }, basis(analysis)));
      pick(played ?? choices[0]);
      list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
      announce(
        played
          ? `Your move is ${Math.round(played.behind)} behind the best.`
          : `The best move is ${choices[0].move}, for ${choices[0].score}.`,
      );
    } catch (error) {
      if (!isAbort(error))
        fill(
          answer,
          h("p", { class: "bad", role: "alert" }, messageOf(error)),
          button("Try again", () => think(action)),
        );
    }
  }

  /** @param {Choice | null} choice */
  function pick(choice) {
    picked = choice;
    composer.ghost(isDrafting() ? null : choice);
  }

  function isDrafting() {
    return composer.draft.placed.length + composer.draft.thrown.length > 0;
  }

  /** A suggestion gives way as soon as a card leaves the rack. */
  function followDraft() {
    const drafting = isDrafting();
    const changed = compare.hidden === drafting;
    [compare.hidden, playIt.hidden, playIt.disabled] = [!drafting, drafting, !picked];
    if (changed) pick(picked);
  }

  async function compareMine() {
    const action = isDrafting() && (await composer.finish());
    if (action) think(action);
  }

  function playPicked() {
    if (picked) edit({ cards: { ...setup.cards, ...picked.cards }, rack: picked.keeps }, true);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.target instanceof Element && event.target.closest("fieldset")) return;
    if (editing.value) editor.onKey(event);
    else if (event.key !== "Enter") composer.onKey(event);
    else {
      event.preventDefault();
      compareMine();
    }
  }

  listenForKeys(onKey, signal);
  composer.say(h("p", null, "Lay a move of your own to compare it."));
  show(setup);
  return h(
    "div",
    { class: "review-stage review-analysis" },
    h("h1", { class: "sr-only" }, "Analysis board"),
    centre,
    h(
      "div",
      { class: "review-side review-right" },
      trying,
      answer,
      h("div", { class: "review-steps" }, editing, undo),
    ),
    h("div", { class: "review-side review-left" }, tools.element),
  );
}
