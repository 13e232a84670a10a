/** The Preferences dialog. Changes apply at once; a new name, when it closes, unless by Escape. */

import { dialog, toast } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { field, toggle } from "../../shared/forms.js";
import { messageOf } from "../../shared/http.js";
import { pref, setPref } from "../../shared/prefs.js";
import { alertSwitch } from "../alert-choice.js";
import { ownNameInput, rename } from "./joining.js";

/** @import { Game, Me } from "../../shared/types.js" */

/** @param {Me} me @param {Game[]} games */
export async function openPreferences(me, games) {
  const name = ownNameInput(me);
  /** @param {string} label @param {string} key @param {boolean} fallback @param {string} [hint] */
  const choice = (label, key, fallback, hint) =>
    toggle(label, pref(key, fallback), (on) => setPref(key, on), hint);
  const body = h(
    "div",
    { class: "column preferences" },
    field("Your name", name),
    choice("Sound", "sound", true, "On this device only."),
    choice("Four-colour deck", "fourColour", false, "Green clubs and blue diamonds."),
    choice("Reduce motion", "calm", false),
    alertSwitch(),
    games.map((game) => {
      const own = game.preferences?.();
      return own && [h("hr"), h("h3", null, game.title), own];
    }),
  );
  const save = () => rename(me, name.value);
  const box = dialog({ title: "Preferences", body, actions: [{ label: "Done", primary: true, run: save }] });
  box.element.addEventListener("cancel", () => {
    name.value = "";
  });
  await box.closed;
  await save().catch((error) => toast(messageOf(error), "error"));
}
