/** The analysis board's tools: the rack as text, the rules, and position files. */

import { dialog, toast } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { chooseFile, copyText, download } from "../../shared/files.js";
import { button, field } from "../../shared/forms.js";
import { messageOf, post } from "../../shared/http.js";
import { optionsForm } from "../options.js";
import { describe } from "../setup.js";
import { API } from "./positions.js";

/** @import { Position, Setup } from "./types.js" */

/**
 * @param {() => Setup} current
 * @param {(change: Partial<Position>, draw?: boolean) => unknown} edit with `draw`, the rack is filled at random
 */
export function createSetupTools(current, edit) {
  const typed = h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  typed.addEventListener("change", () => edit({ rack: typed.value }));
  const about = h("p", { class: "muted" });
  const save = button("Save", () => download("position.txt", current().text ?? ""), { icon: "download" });

  function chooseRules() {
    const before = current().options;
    const form = optionsForm(before);
    const run = async () => {
      const options = await form.read();
      await edit(options.board === before.board ? { options } : { options, cards: {}, rack: [] }, true);
    };
    dialog({
      title: "Board and rules",
      body: [form.element, h("p", { class: "muted" }, "Another board starts empty.")],
      actions: [{ label: "Cancel" }, { label: "Apply", primary: true, run }],
    });
  }

  async function load() {
    const file = await chooseFile();
    const { layout, options } = current();
    // A position only names a board of one's own, so it is read on the one that is chosen here.
    const own = layout.name === "custom" ? `?${new URLSearchParams({ board: options.board ?? "" })}` : "";
    try {
      if (file) edit(await post(`${API}/position${own}`, file));
    } catch (error) {
      toast(messageOf(error), "error");
    }
  }

  async function copyLink() {
    await copyText(location.href);
    toast("The link to this position is copied.");
  }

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
        button("New rack", () => edit({ rack: [] }, true), { icon: "shuffle" }),
        button("Clear board", () => edit({ cards: {} }), { icon: "trash" }),
        button("Load", load, { icon: "upload" }),
        save,
        button("Rules", chooseRules, { icon: "settings" }),
        button("Copy link", copyLink, { icon: "link" }),
      ),
      h("small", { class: "muted" }, "The engine takes it as a game of two with level scores."),
    ),

    draw() {
      const { rack, options, text, bag } = current();
      typed.value = rack.join(" ");
      about.textContent = `${describe(options)} · ${bag} in the bag`;
      save.disabled = !text;
    },
  };
}
