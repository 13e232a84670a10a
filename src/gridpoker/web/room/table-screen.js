/** The room around a game's table: the same for every game. */

import { setTitle, showScreen } from "../frame.js";
import { loadGame } from "../games.js";
import { announce } from "../shared/announce.js";
import { toast } from "../shared/dialog.js";
import { fill, h, loadStyles } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { listenForKeys } from "../shared/keys.js";
import { play } from "../shared/sound.js";
import { spinner } from "../shared/states.js";
import { chat } from "./chat.js";
import { askConsent } from "./consent.js";
import { covers } from "./covers.js";
import { firstTour, openHelp } from "./help.js";
import { openHistory } from "./history.js";
import { openInvite } from "./invite.js";
import { arrive } from "./joining.js";
import { openLedger } from "./ledger.js";
import { LiveTable } from "./live-table.js";
import { openNewTable } from "./new-table.js";
import { notice } from "./notice.js";
import { openPlayers } from "./players.js";
import { openPreferences } from "./preferences.js";
import { tableMenu } from "./table-menu.js";

/** @import { Game, Me, Panel, Room } from "../shared/types.js" */

await loadStyles(new URL("./table-screen.css", import.meta.url));

/** @param {string} id @param {Me} me @param {AbortSignal} signal */
export async function showTable(id, me, signal) {
  signal.throwIfAborted();
  const waiting = showScreen({ stage: true });
  fill(waiting, spinner("Finding your table…"));
  const live = new LiveTable(id, signal);
  live.on("status", () => fill(waiting, spinner("The table cannot be reached. Trying again…")));
  await live.opened();
  const game = await loadGame(live.table.game);

  /** @type {Record<Panel, () => unknown>} */
  const panels = {
    players: () => openPlayers(live, game),
    invite: () => openInvite(live, me),
    help: () => openHelp(game, live.table.options),
    history: () => openHistory(id, game),
    ledger: () => openLedger(id),
    preferences: () => openPreferences(me, [game]),
    "new-table": () => openNewTable(game, me, live.table),
  };
  const room = handle(live, (panel) => panels[panel]());
  const component = await game.table(room);
  signal.throwIfAborted();

  const about = h("small");
  const talk = chat(live);
  const tools = h(
    "div",
    { class: "tools" },
    h("span", { class: "optional" }, button("Invite", panels.invite, { kind: "quiet", icon: "invite" })),
    talk.button,
    h(
      "span",
      { class: "optional" },
      button("Help", panels.help, { kind: "quiet", icon: "help", iconOnly: true }),
    ),
    tableMenu(live, game, room, component),
  );
  const header = [h("h1", { class: "section" }, game.title, about), notice(live, me, room), tools];
  const stage = showScreen({ header, stage: true });
  fill(stage, component.element, covers(live, me, room, component.element), talk.panel);

  /** @param {unknown[]} events */
  function update(events) {
    about.textContent = game.describe?.(live.table.options) ?? "";
    component.update(live.table, events);
  }
  update([]);
  live.on("table", () => update(live.table.events ?? []));
  callAttention(live, game);
  askConsent(live);
  room.onKey((event) => event.key === "?" && panels.help());
  await arrive(live, me);
  firstTour(game, stage, live);
}

/** All that a game's own code is given. @param {LiveTable} live @param {(panel: Panel) => void} open @returns {Room} */
function handle(live, open) {
  const { id, signal, act, send, request, ask, name, now } = live;
  return {
    ...{ id, signal, act, send, request, ask, name, now, open },
    get table() {
      return live.table;
    },
    onKey: (handler) => listenForKeys(handler, signal),
  };
}

/** Tell the player of their turn, in the tab's title and by sound, and of time-outs. @param {LiveTable} live @param {Game} game */
function callAttention(live, game) {
  const isMyTurn = () => !live.table.paused && live.table.seats.some((seat) => seat.mine && seat.to_act);
  let myTurn = isMyTurn();
  const retitle = () => setTitle(...(myTurn ? ["● Your turn"] : []), game.title);
  retitle();
  live.on("table", () => {
    const was = myTurn;
    myTurn = isMyTurn();
    retitle();
    if (myTurn && !was && live.table.seats.length > 1) play("turn", 250);
    for (const event of live.table.events ?? []) {
      if (event.type !== "timeout") continue;
      if (live.table.you.seats.includes(event.seat)) toast("You ran out of time.");
      else announce(`${live.name(event.seat)} ran out of time.`);
    }
  });
}
