/** The live score with its arithmetic, or "?" with the reason, or what to do next. */

import { fill, h } from "../../shared/dom.js";
import { capital, plural } from "../../shared/format.js";
import { button } from "../../shared/forms.js";
import { cardList } from "../pictures.js";

/** @import { Child } from "../../shared/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Cards, Preview } from "../wire.js" */

const ILLEGAL = "?";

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
      h("span", { class: "num" }, h("span", { class: "xc-arithmetic" }, `${arithmetic} = `), score),
    ),
  );
  return [lines, joker && h("p", { class: "muted" }, "With the best name for the joker.")];
}

/** @param {Draft} draft */
export function createScoreLine(draft) {
  const total = h("b", { class: "xc-total num" });
  const words = h("div", { class: "xc-sums scrolls", role: "group", "aria-label": "This move", tabindex: 0 });
  const turn = button("Turn", null, { icon: "refresh", small: true });
  const element = h("div", { class: "xc-score glass" }, total, words, turn);

  /** @param {Preview | null} preview @param {Child} prompt @param {boolean} compared @returns {[string, Child]} */
  function content(preview, prompt, compared) {
    const { selected, thrown, placed, down } = draft;
    if (selected.length > 1) {
      const way = h("b", null, down ? "down" : "across");
      return ["", h("p", null, `Choose the first square, and the ${selected.length} cards go `, way, ".")];
    }
    if (thrown.length) {
      const cards = plural(thrown.length, "card");
      const effect = compared
        ? `Compare weighs an exchange of ${cards}.`
        : `Done exchanges ${cards} and ends your turn.`;
      return ["", h("p", null, effect)];
    }
    if (!placed.length) return ["", prompt];
    if (!preview) return ["…", null];
    return preview.score === null
      ? [ILLEGAL, h("p", null, preview.reason)]
      : [`${preview.score}`, sums(preview, draft.boardWithMove)];
  }

  return {
    element,
    turn,

    /**
     * @param {Preview | null} preview
     * @param {Child} prompt what to say while no card is out
     * @param {string} caption
     * @param {boolean} compared whether the move is only compared with others
     */
    show(preview, prompt, caption, compared) {
      const [figure, text] = content(preview, prompt, compared);
      const illegal = figure === ILLEGAL;
      total.textContent = figure;
      element.classList.toggle("xc-illegal", illegal);
      element.classList.toggle("xc-idle", text === prompt);
      fill(words, caption && h("p", { class: "xc-caption" }, caption), text);
      // Turn is offered for several selected cards, and for a line that may be legal the other way.
      const mayBeWrongWay = illegal && draft.arrow === null && draft.placed.length > 1;
      turn.hidden = draft.selected.length < 2 && !mayBeWrongWay;
    },
  };
}
