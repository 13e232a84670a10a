/** The live score with its arithmetic, or "?" with the reason, or what to do next. */

import { fill, h } from "../../shared/dom.js";
import { capital, plural } from "../../shared/format.js";
import { button } from "../../shared/forms.js";
import { cardList } from "../words.js";

/** @import { Child } from "../../shared/types.js" */
/** @import { Handling } from "./handling.js" */
/** @import { Cards, Preview } from "../types.js" */

/** @param {Preview} preview @param {Cards} cards all that lie on the board */
function sums({ hands, joker }, cards) {
  const lines = hands.map(({ hand, squares, arithmetic, score }) =>
    h(
      "p",
      { class: "xc-sum" },
      h("b", null, capital(hand)),
      " ",
      cardList(squares.flatMap((square) => cards[square] ?? [])),
      " ",
      h("span", { class: "num" }, `${arithmetic} = ${score}`),
    ),
  );
  return [lines, joker && h("p", { class: "muted" }, "With the best name for the joker.")];
}

/** @param {Handling} handling */
export function createScoreLine(handling) {
  const { draft } = handling;
  const total = h("b", { class: "xc-total num" });
  const words = h("div", { class: "xc-sums", role: "group", "aria-label": "This move", tabindex: 0 });
  const turn = button("Turn", () => handling.turn(), { icon: "refresh", small: true });
  const element = h("div", { class: "xc-score glass" }, total, words, turn);

  /** @param {Preview | null} preview @param {Child} idle @returns {[string, Child]} */
  function content(preview, idle) {
    const { selected, thrown, placed, down } = draft;
    if (selected.length > 1) {
      const way = h("b", null, down ? "down" : "across");
      return ["", h("p", null, `Choose the first square, and the ${selected.length} cards go `, way, ".")];
    }
    if (thrown.length)
      return ["", h("p", null, `Done exchanges ${plural(thrown.length, "card")} and ends your turn.`)];
    if (!placed.length) return ["", idle];
    if (!preview) return ["…", null];
    return preview.score === null
      ? ["?", h("p", null, preview.reason)]
      : [`${preview.score}`, sums(preview, { ...draft.board, ...draft.pending })];
  }

  return {
    element,
    /** @param {Preview | null} preview @param {Child} idle what to say while no card is out @param {string} caption */
    show(preview, idle, caption) {
      const [figure, text] = content(preview, idle);
      total.textContent = figure;
      total.classList.toggle("bad", figure === "?");
      fill(words, caption && h("p", { class: "xc-caption" }, caption), text);
      turn.hidden =
        draft.selected.length < 2 && (draft.arrow !== null || draft.placed.length < 2 || figure !== "?");
    },
  };
}
