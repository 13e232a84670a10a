/** The player's tables that are not on screen. A socket to each keeps them present there, and brings its news. */

import { loadGame } from "../games.js";
import { get } from "../shared/http.js";
import { LiveTable } from "./live-table.js";
import { mayGetCompany, tablesToFollow } from "./state/turns.js";
import { callFrom } from "./turn-banner.js";

/** @import { Me, Table } from "../shared/types.js" */

// A table where the player was alone has no socket. It is checked for newcomers this often.
const LOOK_AGAIN_MS = 10_000;

/** What ends the following of each table. @type {Map<string, AbortController>} */
const followed = new Map();
/** The tables that this tab has shown, latest last. @type {string[]} */
let visited = [];
/** @type {{ me: Me, shown: string | null, signal: AbortSignal } | null} */
let page = null;
const changes = new EventTarget();
let timer = 0;
let refreshes = 0;

/**
 * Follow the player's tables from a new page, and keep its `me` up to date.
 * @param {Me} me
 * @param {string | null} shown the table that the page shows, which has a socket of its own
 * @param {AbortSignal} signal
 */
export function followTables(me, shown, signal) {
  page = { me, shown, signal };
  if (shown) visited = [...visited.filter((id) => id !== shown), shown];
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  chooseTables();
}

/** Call `draw` now, and when the page's `me` has a new balance, tables or results. @param {() => void} draw @param {AbortSignal} signal */
export function onNews(draw, signal) {
  changes.addEventListener("change", draw, { signal });
  draw();
}

function chooseTables() {
  if (!page) return;
  const { me, shown } = page;
  const now = Date.now() / 1000;
  const others = me.tables.filter(({ id }) => id !== shown);
  const wanted = tablesToFollow(others, visited, now);
  for (const [id, following] of followed) if (!wanted.includes(id)) following.abort();
  for (const id of wanted) if (!followed.has(id)) follow(id);
  clearTimeout(timer);
  if (mayGetCompany(others, visited, now)) timer = setTimeout(refresh, LOOK_AGAIN_MS);
}

/** @param {string} id */
async function follow(id) {
  const following = new AbortController();
  followed.set(id, following);
  following.signal.addEventListener("abort", () => followed.delete(id));
  const live = new LiveTable(id, following.signal);
  live.on("status", () => live.status === "missing" && following.abort());
  let known = "";
  live.on("table", () => {
    const news = newsOf(live.table);
    if (live.table.you.seats.length === 0) following.abort();
    if (known && news !== known) refresh();
    known = news;
  });
  try {
    await live.opened();
    callFrom(live, (await loadGame(live.table.game)).title);
  } catch {
    // A table that cannot be shown cannot be played at either.
    following.abort();
  }
}

/** The parts of a table that show in `Me`. @param {Table} table */
function newsOf({ round, seats, you }) {
  const people = seats.map(({ name, mine, to_act: toAct }) => [name, mine && toAct]);
  return JSON.stringify([round?.number, round?.live, people, you.bankroll, you.bankroll && you.decision]);
}

async function refresh() {
  if (!page) return;
  const { me, signal } = page;
  const mine = ++refreshes;
  /** @type {Me | null} */
  const fresh = await get("/api/me", signal).catch(() => null);
  if (signal.aborted || mine !== refreshes) return;
  if (fresh) {
    const { balance, bankroll, tables, results } = fresh;
    const before = JSON.stringify(me);
    Object.assign(me, { balance, bankroll, tables, results });
    if (JSON.stringify(me) !== before) changes.dispatchEvent(new Event("change"));
  }
  chooseTables();
}
