/** Table chat: a panel over the corner of the table, and the button that opens it. */

import { announce } from "../shared/announce.js";
import { LIMITS } from "../shared/catalog.js";
import { h } from "../shared/dom.js";
import { button, relabel } from "../shared/forms.js";
import { onPrefs, pref, setPref } from "../shared/prefs.js";
import { play } from "../shared/sound.js";
import { ChatLog } from "./chat-log.js";
import { unreadLines, withBookmark } from "./state/unread.js";

/** @import { LiveTable } from "./live-table.js" */
/** @import { Bookmarks } from "./state/unread.js" */

const bookmarks = () => pref("chatRead", /** @type {Bookmarks} */ ({}));

/** @param {LiveTable} live */
export function chat(live) {
  // Lines from before the page opened may be unread, but they make no sound.
  const opened = live.now();
  const log = new ChatLog();
  const input = h("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    maxlength: LIMITS.chat_length,
    autocomplete: "off",
    dir: "auto",
  });
  const send = Object.assign(button("Send", null), { type: "submit" });
  const close = button("Close chat", () => show(false), { kind: "quiet", icon: "close", iconOnly: true });
  const more = button("New messages", () => log.scrollToEnd(), { kind: "primary", small: true });
  const panel = h(
    "section",
    { class: "chat", "aria-label": "Table chat", hidden: true },
    h("div", { class: "dialog-head" }, h("h2", null, "Chat"), close),
    log.element,
    more,
    h("form", { onsubmit: say }, input, send),
  );
  panel.addEventListener("keydown", (event) => event.key === "Escape" && show(false));
  const badge = h("span", { class: "badge gold unread" });
  const opener = button("Chat", () => show(Boolean(panel.hidden)), {
    kind: "quiet",
    icon: "chat",
    iconOnly: true,
  });
  opener.append(badge);
  opener.setAttribute("aria-expanded", "false");

  const unread = () => unreadLines(live.chat, bookmarks()[live.id]);
  const isReading = () => !panel.hidden && !document.hidden && log.atEnd;

  /** @param {boolean} open */
  function show(open) {
    panel.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
    log.markNew(unread().at(0));
    log.scrollToNew();
    markRead();
    (open ? input : panel.parentElement)?.focus();
  }

  /** @param {Event} event */
  async function say(event) {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (!text) return;
    log.markNew(undefined);
    const row = log.addUnsent(text);
    if (!(await live.send("chat", { text }))) input.value = `${text} ${input.value}`.trim();
    row.remove();
  }

  function markRead() {
    const last = unread().at(-1);
    if (last && isReading()) setPref("chatRead", withBookmark(bookmarks(), live.id, last.id));
    drawCount();
  }

  function drawCount() {
    const { length } = unread();
    badge.textContent = length > 0 ? String(length) : "";
    more.hidden = length === 0 || log.atEnd;
    relabel(more, length === 1 ? "1 new message" : `${length} new messages`);
  }

  function draw() {
    const [following, reading] = [log.atEnd, isReading()];
    const news = log.add(live.chat).filter(({ mine, at }) => !mine && at >= opened);
    // Several lines at once were said while the connection was down.
    if (news.length > 0 && (!reading || news.length > 1)) log.markNew(unread().at(0));
    if (following && news.length > 1) log.scrollToNew();
    else if (following) log.scrollToEnd();
    markRead();
    if (!panel.hidden || news.length === 0) return;
    for (const { name, text } of news) announce(`${name} says: ${text}`);
    play("tick");
  }

  log.element.addEventListener("scroll", markRead);
  document.addEventListener("visibilitychange", markRead, { signal: live.signal });
  onPrefs(drawCount, live.signal);
  live.on("chat", draw);
  draw();
  return { button: opener, panel };
}
