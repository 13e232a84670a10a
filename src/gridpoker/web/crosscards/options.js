/** The form for a table's board and rule options. */

import { CATALOG } from "../shared/catalog.js";
import { fill, h } from "../shared/dom.js";
import { chooseFile } from "../shared/files.js";
import { plural } from "../shared/format.js";
import { button, segmented, toggle } from "../shared/forms.js";
import { messageOf, post } from "../shared/http.js";
import { Board } from "./board.js";
import { BOARD_FACTS } from "./words.js";

/** @import { OptionsForm } from "../shared/types.js" */
/** @import { BoardFile, Layout, Options } from "./wire.js" */

const FILE_HELP =
  "A board file is rows of . 2c 3c 2h 3h, which may be headed by decks:, jokers: and start: lines.";

/** @param {Options} options @returns {OptionsForm} */
export function optionsForm(options) {
  const { board, ace_low, bonus } = { ...CATALOG.crosscards.options, ...options };
  let own = board in BOARD_FACTS ? "" : board;
  const about = h("p", { class: "muted" });
  const found = h("div", { role: "status" });
  const choose = button("Choose a board file", async () => read(await chooseFile()), { icon: "upload" });
  const file = h("div", { class: "column" }, found, choose);
  /** @type {[string, string][]} */
  const boards = [
    ["standard", "Standard"],
    ["quick", "Quick"],
    ["own", "My own"],
  ];
  const which = segmented("Board", boards, own ? "own" : board, explain);
  const aceLow = toggle("Ace may be low", ace_low, null, "A-2-3-4-5 is a straight too.");
  const anyHand = toggle(
    "Bonus for every five-card hand",
    bonus === "hand",
    null,
    "Not only for five cards from the rack.",
  );

  function explain() {
    about.textContent = BOARD_FACTS[which.value] ?? FILE_HELP;
    file.hidden = which.value !== "own";
  }

  /** @param {Blob | null} chosen */
  async function read(chosen) {
    if (!chosen) return;
    try {
      /** @type {BoardFile} */
      const { text, layout } = await post("/api/crosscards/board", chosen);
      own = text;
      fill(found, preview(layout));
    } catch (error) {
      own = "";
      fill(found, h("p", { class: "bad" }, messageOf(error)));
    }
    // The file's own input lies outside the form, which would not hear of this change.
    found.dispatchEvent(new Event("input", { bubbles: true }));
  }

  explain();
  if (own) read(new Blob([own]));
  return {
    element: h("div", { class: "column" }, which, about, file, aceLow, anyHand),
    read() {
      if (which.value === "own" && !own) throw new Error("Choose a board file first.");
      const chosen = which.value === "own" ? own : which.value;
      return { board: chosen, ace_low: aceLow.checked, bonus: anyHand.checked ? "hand" : "rack" };
    },
  };
}

/** @param {Layout} layout */
function preview(layout) {
  const { width, height, decks, jokers, start } = layout;
  const board = new Board();
  board.show({ layout });
  board.element.ariaHidden = "true";
  const words = `${width}×${height}, with ${plural(decks, "deck")} and ${plural(jokers, "joker")}. Play starts on ${start}.`;
  return h("div", { class: "xc-layout-preview" }, board.element, h("p", null, words));
}
