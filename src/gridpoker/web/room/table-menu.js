/** The menu in a table's header. */

import { listedPages } from "../games.js";
import { confirm, menu } from "../shared/dialog.js";
import { button } from "../shared/forms.js";
import { navigate } from "../shared/router.js";
import { openSeatLink } from "./invite.js";

/** @import { Game, MenuItem, Room, TableComponent } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} live @param {Game} game @param {Room} room @param {TableComponent} component */
export function tableMenu(live, game, room, component) {
  /** @type {MenuItem[]} */
  let pages = [];
  listedPages(game).then((listed) => {
    pages = listed.map((page) => ({ label: page.title, icon: "book", href: `/${game.name}/${page.path}` }));
  });
  const opener = button("Menu", null, { kind: "quiet", icon: "menu", iconOnly: true });
  opener.setAttribute("aria-haspopup", "menu");
  opener.addEventListener("click", () => {
    const own = component.menu?.() ?? [];
    const common = [tableItems(live, room), pages, seatItems(live)].map((items) =>
      items.filter(({ label }) => !own.some(({ insteadOf }) => insteadOf === label)),
    );
    const groups = [own, ...common];
    menu(opener, groups.flatMap((items) => (items.length > 0 ? [null, ...items] : [])).slice(1));
  });
  return opener;
}

/** @param {LiveTable} live @param {Room} room @returns {MenuItem[]} */
function tableItems(live, room) {
  const { you, terms, paused } = live.table;
  const pause = () => live.send("pause", { paused: !paused });
  return [
    { label: "Players and options", icon: "users", run: () => room.open("players") },
    { label: "Invite", icon: "invite", run: () => room.open("invite") },
    you.host && { label: paused ? "Resume" : "Pause", icon: paused ? "play" : "pause", run: pause },
    { label: "History", icon: "history", run: () => room.open("history") },
    terms.chips === "table" && { label: "Ledger", icon: "ledger", run: () => room.open("ledger") },
    { label: "New table", icon: "plus", run: () => room.open("new-table") },
    { label: "Preferences", icon: "settings", run: () => room.open("preferences") },
    { label: "Help", icon: "help", run: () => room.open("help") },
  ].filter((item) => item !== false);
}

/** @param {LiveTable} live @returns {MenuItem[]} */
function seatItems(live) {
  const seat = live.mySeat;
  if (!seat) return [];
  const { you, terms, seats } = live.table;
  const sitOut = () => live.send("sit_out", { out: !seat.out });
  const maySitOut = terms.start !== "host" && (seats.length > 1 || seat.out);
  return [
    you.can_rebuy && { label: rebuyLabel(terms.chips), icon: "refresh", run: () => live.send("rebuy") },
    maySitOut && { label: seat.out ? "Come back" : "Sit out", icon: "clock", run: sitOut },
    { label: "Move seat to another device", icon: "link", run: () => openSeatLink(live, seat.seat) },
    { label: "Leave table", icon: "leave", run: () => leave(live) },
  ].filter((item) => item !== false);
}

/** @param {string} chips */
export function rebuyLabel(chips) {
  return chips === "bankroll" ? "Refill bankroll" : "Rebuy";
}

/** @param {LiveTable} live */
async function leave(live) {
  if (live.table.seats.some((seat) => seat.mine && seat.playing)) {
    const text = "You are still in play. If you leave, your remaining turns time out.";
    if (!(await confirm({ title: "Leave the table?", text, yes: "Leave", no: "Stay" }))) return;
  }
  if (await live.send("leave")) navigate("/");
}
