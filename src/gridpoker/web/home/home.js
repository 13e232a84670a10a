/** The front page: the games, the visitor's tables and their past results. */

import { setTitle, showScreen } from "../frame.js";
import { listedPages } from "../games.js";
import { balance } from "../room/balance.js";
import { onNews } from "../room/other-tables.js";
import { linkRow, roundRow } from "../room/rows.js";
import { CATALOG } from "../shared/catalog.js";
import { toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { messageOf, openTable } from "../shared/http.js";
import { pref, setPref } from "../shared/prefs.js";
import { navigate } from "../shared/router.js";
import { errorState } from "../shared/states.js";

/** @import { Game, Me } from "../shared/types.js" */

const RESULTS_SHOWN = 8;

/** @param {Me} me @param {PromiseSettledResult<Game>[]} loaded @param {AbortSignal} signal */
export function showHome(me, loaded, signal) {
  signal.throwIfAborted();
  const games = new Map(
    loaded.flatMap((one) => (one.status === "fulfilled" ? [[one.value.name, one.value]] : [])),
  );
  const profile = button(me.named ? me.name : "Preferences", null, { kind: "quiet", icon: "user" });
  profile.addEventListener("click", async () => {
    const { name } = me;
    await (await import("../room/dialogs/preferences.js")).openPreferences(me, [...games.values()]);
    if (me.name !== name && !signal.aborted) navigate("/", { replace: true });
  });
  const main = showScreen({ header: h("div", { class: "tools home-tools" }, balance(me, signal), profile) });
  setTitle();
  main.classList.add("home");
  const lists = h("div", { class: "home-lists" });
  onNews(() => drawLists(lists, me, games), signal);
  fill(
    main,
    h(
      "div",
      { class: "home-welcome" },
      h("h1", null, "Poker, across and down"),
      h("p", null, "Three games on a grid of cards. Play alone or send friends a link: no account needed."),
    ),
    h(
      "div",
      { class: "home-games" },
      loaded.map((one) => (one.status === "fulfilled" ? gameCard(one.value, me) : brokenCard(one.reason))),
    ),
    lists,
    h(
      "p",
      { class: "home-note" },
      "Play money only. gridpoker is free software, and independent of the publishers of these games.",
    ),
  );
}

/** @param {unknown} error */
function brokenCard(error) {
  return h("section", { class: "home-game" }, errorState(error));
}

/** @param {Game} game @param {Me} me */
function gameCard(game, me) {
  let picture;
  try {
    picture = game.picture();
  } catch (error) {
    return brokenCard(error);
  }
  const play = button("Play", null, { kind: "primary" });
  play.setAttribute("aria-label", `Play ${game.title}`);
  play.addEventListener("click", async () => {
    play.disabled = true;
    await quickStart(game, me).catch((error) => {
      toast(messageOf(error), "error");
      play.disabled = false;
    });
  });
  const setUp = button("New table…", async () =>
    (await import("../room/dialogs/new-table.js")).openNewTable(game, me),
  );
  setUp.setAttribute("aria-label", `New table for ${game.title}`);
  const showRules = async () => (await import("../room/dialogs/help.js")).openHelp(game);
  const rules = h("button", { type: "button", class: "bare", onclick: showRules }, "Rules");
  const links = h("div", { class: "home-links" }, rules);
  listedPages(game).then((pages) =>
    links.append(
      ...pages.map((page) => h("a", { href: `/${game.name}/${page.path}`, title: page.blurb }, page.title)),
    ),
  );
  return h(
    "section",
    { class: "home-game", "aria-label": game.title },
    h("div", { class: "home-picture felt", "aria-hidden": true }, h("div", { class: "picture" }, picture)),
    h(
      "div",
      { class: "home-about" },
      h("div", { class: "home-title" }, h("h2", null, game.title), h("span", null, game.players)),
      h("p", null, game.tagline),
      h("div", { class: "home-actions" }, play, setUp),
    ),
    links,
  );
}

/** Open a table. Someone who plays alone returns to their last one, so that tables do not pile up. @param {Game} game @param {Me} me */
async function quickStart(game, me) {
  const key = `${game.name}.soloTable`;
  const playsAlone = CATALOG[game.name].terms.min_players === 1;
  const solo =
    playsAlone && me.tables.find(({ id, players }) => id === pref(key, "") && players.length === 1);
  if (solo) return navigate(`/t/${solo.id}`);
  const id = await openTable({ game: game.name, ...game.quickStart });
  if (playsAlone) setPref(key, id);
}

/** @param {HTMLElement} lists @param {Me} me @param {Map<string, Game>} games */
function drawLists(lists, me, games) {
  const focused = lists.querySelector("a:focus")?.getAttribute("href");
  fill(lists, tablesInPlay(me, games), pastResults(me, games));
  [...lists.querySelectorAll("a")]
    .find((link) => link.getAttribute("href") === focused)
    ?.focus({ preventScroll: true });
}

/** @param {Me} me @param {Map<string, Game>} games */
function tablesInPlay(me, games) {
  const rows = me.tables.map((table) => {
    const status = table.your_turn
      ? h("span", { class: "badge gold" }, "Your turn")
      : h("span", { class: "badge" }, table.live ? "In play" : "Open");
    return linkRow(
      `/t/${table.id}`,
      games.get(table.game)?.title ?? table.game,
      table.players,
      table.at,
      status,
    );
  });
  return listPanel("Your tables", rows, "Games in progress show here, ready to pick up.");
}

/** @param {Me} me @param {Map<string, Game>} games */
function pastResults(me, games) {
  const rows = me.results.slice(0, RESULTS_SHOWN).map((round) => {
    const game = games.get(round.game);
    return roundRow(round, game?.title ?? round.game, game);
  });
  return listPanel("Past results", rows, "Finished hands and games show here, ready to replay.");
}

/** @param {string} title @param {Node[]} rows @param {string} whenEmpty */
function listPanel(title, rows, whenEmpty) {
  const body =
    rows.length > 0 ? h("ul", { class: "link-list" }, rows) : h("p", { class: "muted" }, whenEmpty);
  return h("section", { class: "panel", "aria-label": title }, h("h2", null, title), body);
}
