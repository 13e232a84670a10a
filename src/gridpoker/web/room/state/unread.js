/** How far the player has read each table's chat. */

/** @import { ChatLine } from "../wire.js" */
/** @typedef {Record<string, number>} Bookmarks the id of the last line read, by table */

const TABLES_REMEMBERED = 50;

/** The lines after a bookmark. Whoever has spoken, on any device, has read what came before. @param {ChatLine[]} lines @param {number} [bookmark] */
export function unreadLines(lines, bookmark = -1) {
  return lines.slice(lines.findLastIndex(({ id, mine }) => mine || id <= bookmark) + 1);
}

/** Move a table's bookmark, and forget the oldest. @param {Bookmarks} bookmarks @param {string} table @param {number} id @returns {Bookmarks} */
export function withBookmark(bookmarks, table, id) {
  const others = Object.entries(bookmarks).filter(([other]) => other !== table);
  return Object.fromEntries([...others, [table, id]].slice(-TABLES_REMEMBERED));
}
