/** The lines of a table's chat, in a list that keeps its reader's place. */

import { h } from "../shared/dom.js";

/** @import { ChatLine } from "./wire.js" */

// A reader who is this near the end is following along.
const END_SLACK_PX = 16;
// This much of what was already read shows above the first new line.
const CONTEXT_PX = 24;

export class ChatLog {
  element = h("div", { class: "chat-log scrolls", role: "log", "aria-label": "Messages", tabindex: 0 });
  #divider = h("div", { class: "chat-new" }, "New");
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();

  get atEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    return scrollHeight - scrollTop - clientHeight <= END_SLACK_PX;
  }

  scrollToEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** Add the lines that are not here yet, above any that are unsent, and give them. @param {ChatLine[]} lines */
  add(lines) {
    const added = lines.filter(({ id }) => !this.#rows.has(id));
    for (const { id, name, text, mine } of added) {
      const row = h("p", { class: mine && "mine" }, h("b", { dir: "auto" }, name), words(text));
      this.#rows.set(id, row);
      if (mine) this.#unsentRow(text)?.remove();
      this.element.insertBefore(row, this.element.querySelector(".unsent"));
    }
    return added;
  }

  /** Show a line that the room does not have yet, and give its row. @param {string} text */
  addUnsent(text) {
    const row = h("p", { class: "mine unsent" }, words(text), h("small", null, "Not sent yet"));
    this.element.append(row);
    this.scrollToEnd();
    return row;
  }

  /** @param {string} text */
  #unsentRow(text) {
    return [...this.element.querySelectorAll(".unsent")].find((row) => row.firstChild?.textContent === text);
  }

  /** Draw a rule above the first unread line, if there is one. @param {ChatLine | undefined} line */
  markNew(line) {
    if (line) this.#rows.get(line.id)?.before(this.#divider);
    else this.#divider.remove();
  }

  scrollToNew() {
    if (this.#divider.isConnected) this.element.scrollTop = this.#divider.offsetTop - CONTEXT_PX;
    else this.scrollToEnd();
  }
}

/** A line runs in the direction of its own script. @param {string} text */
function words(text) {
  return h("span", { dir: "auto" }, text);
}
