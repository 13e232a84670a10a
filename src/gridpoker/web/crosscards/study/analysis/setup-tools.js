/** The analysis board's tools: the rack as text, the rules, and position files. */

import { dialog, toast } from "../../../shared/dialog.js";
import { h } from "../../../shared/dom.js";
import { chooseFile, copyText, download } from "../../../shared/files.js";
import { button, field } from "../../../shared/forms.js";
import { messageOf } from "../../../shared/http.js";
import { address } from "../../../shared/router.js";
import { optionsForm } from "../../options.js";
import { describe } from "../../words.js";
import { readPosition } from "../requests.js";
import { rulesEdit } from "./state.js";

/** @import { Options } from "../../wire.js" */
/** @import { AnalysisState, Edit } from "./state.js" */
/** @typedef {(edit: Edit) => Promise<void>} OnEdit */

/** @param {AnalysisState} state @param {OnEdit} edit */
export function createSetupTools(state, edit) {
  const typed = h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  typed.addEventListener("change", () => edit({ rack: typed.value }));
  const about = h("p", { class: "muted" });
  const save = button("Save", () => download("position.txt", state.setup.text ?? ""), { icon: "download" });
  return {
    element: h(
      "section",
      { class: "glass review-tools" },
      h("h2", null, "Position"),
      about,
      field("Rack", typed, "Like 7d 9c 9h Ts ?, with ? for a joker."),
      h(
        "div",
        null,
        button("New rack", () => edit({ rack: [], fill: true }), { icon: "shuffle" }),
        button("Clear board", () => edit({ cards: {} }), { icon: "trash" }),
        button("Load", () => load(state, edit), { icon: "upload" }),
        save,
        button("Rules", () => chooseRules(state.setup.options, edit), { icon: "settings" }),
        button("Copy link", copyLink, { icon: "link" }),
      ),
      h("small", { class: "muted" }, "The engine takes it as a game of two with level scores."),
    ),

    draw() {
      const { rack, options, text, bag } = state.setup;
      typed.value = rack.join(" ");
      about.textContent = `${describe(options)} · ${bag} in the bag`;
      save.disabled = !text;
    },
  };
}

/** @param {Options} before @param {OnEdit} edit */
function chooseRules(before, edit) {
  const form = optionsForm(before);
  const run = async () => edit(rulesEdit(before, await form.read()));
  dialog({
    title: "Board and rules",
    body: [form.element, h("p", { class: "muted" }, "Another board starts empty.")],
    actions: [{ label: "Cancel" }, { label: "Apply", primary: true, run }],
  });
}

/** @param {AnalysisState} state @param {OnEdit} edit */
async function load(state, edit) {
  const file = await chooseFile();
  const { layout, options } = state.setup;
  // A position file may name a board without carrying it, so the one in use is sent along.
  const board = layout.name === "custom" ? (options.board ?? "") : null;
  try {
    if (file) edit(await readPosition(file, board));
  } catch (error) {
    toast(messageOf(error), "error");
  }
}

async function copyLink() {
  await copyText(address());
  toast("The link to this position is copied.");
}
