/** Table chat: a panel over the corner of the table, and the button that opens it. */

import { announce } from "../shared/announce.js";
import { LIMITS } from "../shared/catalog.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { play } from "../shared/sound.js";

/** @import { LiveTable } from "./live-table.js" */
/** @import { ChatLine } from "./wire.js" */

/** @param {LiveTable} live */
export function chat(live) {
  // Lines from before the page opened are shown, but do not count as unread.
  const opened = live.now();
  const log = h("div", { class: "chat-log", role: "log", "aria-label": "Messages", tabindex: 0 });
  const input = h("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    maxlength: LIMITS.chat_length,
    autocomplete: "off",
  });
  const send = Object.assign(button("Send", null), { type: "submit" });
  const close = button("Close chat", () => show(false), { kind: "quiet", icon: "close", iconOnly: true });
  const panel = h(
    "section",
    { class: "aside chat", "aria-label": "Table chat", hidden: true },
    h("div", { class: "dialog-head" }, h("h2", null, "Chat"), close),
    log,
    h("form", { onsubmit: say }, input, send),
  );
  panel.addEventListener("keydown", (event) => event.key === "Escape" && show(false));
  const unread = h("span", { class: "badge gold unread" });
  const opener = button("Chat", () => show(Boolean(panel.hidden)), {
    kind: "quiet",
    icon: "chat",
    iconOnly: true,
  });
  opener.append(unread);
  opener.setAttribute("aria-expanded", "false");

  /** @param {boolean} open */
  function show(open) {
    panel.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
    unread.textContent = "";
    log.scrollTop = log.scrollHeight;
    (open ? input : panel.parentElement)?.focus();
  }

  /** @param {Event} event */
  async function say(event) {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && !(await live.send("chat", { text }))) input.value ||= text;
  }

  /** @param {ChatLine} line */
  function add({ name, text, at, mine }) {
    log.append(h("p", { class: mine && "mine" }, h("b", null, name), h("span", null, text)));
    if (mine || at < opened || !panel.hidden) return;
    unread.textContent = String(Number(unread.textContent) + 1);
    announce(`${name} says: ${text}`);
    play("tick");
  }

  function draw() {
    for (const line of live.chat.slice(log.children.length)) add(line);
    log.scrollTop = log.scrollHeight;
  }
  live.on("chat", draw);
  draw();
  return { button: opener, panel };
}
