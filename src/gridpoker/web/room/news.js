/** The room's news, a line at a time in a table's header, where it covers none of the play. */

import { toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { inPieces, newsOf, queued, readingMs } from "./state/news.js";
import { noticeFor } from "./state/notice.js";

/** @import { Game } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */

const TICK_MS = 200;
// The header holds a letter of news for each this many pixels of the window's width.
const PX_A_LETTER = 3.8;

/** A piece that stops in the middle of a list says that more follows. @param {string} piece */
const trailOff = (piece) => piece.replace(/ ·$/, "…");

/** @param {LiveTable} live @param {Game} game */
export function news(live, game) {
  const element = h("div", { class: "news", role: "status" });
  const notice = () => noticeFor(live.table, live.status, live.now());
  const dialogIsOpen = () => document.querySelector("dialog.dialog[open]") !== null;
  let before = live.table;
  /** The first of these is on show. @type {string[]} */
  let lines = [];
  let shownAt = 0;
  let timer = 0;

  function draw() {
    clearTimeout(timer);
    if (element.textContent === lines[0] && performance.now() - shownAt > readingMs(lines[0])) lines.shift();
    // A line waits until it can be seen, and never hides a notice that cannot wait.
    const held = document.hidden || dialogIsOpen() || ["trouble", "urgent"].includes(notice()?.tone ?? "");
    const line = held ? "" : (lines[0] ?? "");
    if (line !== element.textContent) {
      shownAt = performance.now();
      fill(element, line && h("p", { onclick: skip }, line));
    }
    if (lines.length > 0 && !live.signal.aborted) timer = setTimeout(draw, TICK_MS);
  }

  function skip() {
    lines.shift();
    draw();
  }

  live.on("table", () => {
    const fresh = newsOf({ before, table: live.table, game, notice: notice() });
    before = live.table;
    if (fresh.length > 0 && dialogIsOpen()) toast(fresh.join(" "));
    lines = queued(
      lines,
      fresh.flatMap((line) => inPieces(line, Math.floor(innerWidth / PX_A_LETTER))).map(trailOff),
    );
    draw();
  });
  return element;
}
