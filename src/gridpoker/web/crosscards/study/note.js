/** What a record says about a turn, or about the whole game. */

import { h } from "../../shared/dom.js";

/** @param {string} note */
export const recordNote = (note) => note && h("p", { class: "xc-record-note", role: "note" }, note);
