import assert from "node:assert/strict";
import { test } from "node:test";
import { unreadLines, withBookmark } from "../../src/gridpoker/web/room/state/unread.js";

const LINES = [1, 2, 3, 4].map((id) => ({ id, mine: id === 2 }));

test("a line is unread if it follows both the bookmark and the player's own last line", () => {
  const unread = (bookmark) => unreadLines(LINES, bookmark).map(({ id }) => id);
  assert.deepEqual([undefined, 1, 3, 4].map(unread), [[3, 4], [3, 4], [4], []]);
});

test("the bookmarks of the fifty tables read last are kept", () => {
  let bookmarks = {};
  for (let i = 0; i < 60; i++) bookmarks = withBookmark(withBookmark(bookmarks, `t${i}`, 1), "busy", i);
  assert.equal(Object.keys(bookmarks).length, 50);
  assert.deepEqual([bookmarks.busy, bookmarks.t59, bookmarks.t10], [59, 1, undefined]);
});
