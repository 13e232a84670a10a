/** A table's finished rounds: the list, and the screen that shows one. */

import { setTitle, showScreen } from "../frame.js";
import { loadGame } from "../games.js";
import { dialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { ago, list } from "../shared/format.js";
import { button } from "../shared/forms.js";
import { get, post } from "../shared/http.js";
import { icon } from "../shared/icons.js";
import { emptyState, errorState, spinner } from "../shared/states.js";
import { resultLine } from "./results.js";

/** @import { Game, PastRound } from "../shared/types.js" */

const PAGE = 50;

/** @param {Game} game @param {number} number */
const roundTitle = (game, number) => `${game.roundName ?? "Round"} ${number}`;

/** @param {string} table @param {Game} game */
export function openHistory(table, game) {
  const rows = h("ul", { class: "link-list" });
  const foot = h("div", { class: "column" });
  dialog({ title: "History", body: [rows, foot] });

  /** @param {PastRound} round */
  function row(round) {
    const about = h("small", null, `${ago(round.at)} · ${list(Object.values(round.players))}`);
    const words = h("span", { class: "words" }, h("b", null, roundTitle(game, round.number)), about);
    return h(
      "li",
      null,
      h("a", { href: `/t/${table}/rounds/${round.number}` }, words, resultLine(round, game)),
    );
  }

  /** @param {number} [before] */
  async function load(before) {
    fill(foot, spinner("Loading…"));
    try {
      /** @type {{ rounds: PastRound[] }} */
      const { rounds } = await get(`/api/tables/${table}/rounds${before ? `?before=${before}` : ""}`);
      rows.append(...rounds.map(row));
      fill(
        foot,
        rounds.length === PAGE && button("Show earlier ones", () => load(rounds[PAGE - 1].number)),
        rows.children.length === 0 &&
          emptyState("Nothing finished yet", "What is played here can be replayed from this list."),
      );
    } catch (error) {
      fill(
        foot,
        errorState(error, () => load(before)),
      );
    }
  }
  load();
}

/** @param {string} table @param {number} number @param {AbortSignal} signal */
export async function showRound(table, number, signal) {
  const url = `/api/tables/${table}/rounds/${number}`;
  /** @type {PastRound} */
  const round = { ...(await get(url, signal)), table };
  const game = await loadGame(round.game);
  const viewer = await game.viewer(round, {
    ask: (question) => post(`${url}/ask`, question, signal),
    signal,
  });
  signal.throwIfAborted();
  const title = roundTitle(game, number);
  const header = [
    h("h1", { class: "section" }, title, h("small", null, `${game.title} · ${ago(round.at)}`)),
    h(
      "div",
      { class: "tools" },
      button("History", () => openHistory(table, game), { kind: "quiet", icon: "history" }),
      h("a", { class: "btn quiet", href: `/t/${table}` }, icon("play"), "Table"),
    ),
  ];
  fill(showScreen({ header, stage: true }), viewer);
  setTitle(title, game.title);
}
