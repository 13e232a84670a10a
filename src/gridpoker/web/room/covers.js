/** What lies over a table when nobody can play: the lobby, a pause, or a screen to pass on. */

import { fill, h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { avatar } from "../shared/seat.js";
import { invitation } from "./invite.js";
import { roster } from "./roster.js";

/** @import { Me, Room, Seat, Table } from "../shared/types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @typedef {{ element: HTMLElement, update?: () => void }} Cover */

/** @param {LiveTable} live @param {Me} me @param {Room} room @param {HTMLElement} covered */
export function covers(live, me, room, covered) {
  const element = h("div", { class: "cover" });
  let shown = "";
  /** @type {Cover | null} */
  let cover = null;

  /** @returns {[string, () => Cover | null]} */
  function wanted() {
    const { paused, round, terms, you } = live.table;
    const next = nextAtThisScreen(live.table);
    if (paused) return [`paused ${you.host}`, () => pause(live)];
    if (!round && terms.start !== "ready") return ["lobby", () => lobby(live, me, room)];
    if (next) return [`handover ${next.seat}`, () => handover(live, next)];
    return ["", () => null];
  }

  function draw() {
    const [key, build] = wanted();
    if (key !== shown) {
      shown = key;
      cover = build();
      fill(element, cover?.element);
      const first = element.querySelector("[autofocus]");
      if (first instanceof HTMLElement && !document.querySelector("dialog[open], .aside :focus"))
        first.focus();
    }
    element.hidden = !cover;
    element.dataset.kind = key.split(" ")[0];
    covered.inert = cover !== null;
    cover?.update?.();
  }
  live.on("table", draw);
  queueMicrotask(draw);
  return element;
}

/** Where one browser holds several seats, the one whose turn it is, while its cards are hidden. @param {Table} table */
function nextAtThisScreen({ you, seats, round }) {
  if (you.seats.length < 2 || !round?.live) return undefined;
  const due = seats.filter((seat) => seat.mine && seat.to_act);
  return due.some(({ seat }) => seat === you.seat) ? undefined : due[0];
}

/** @param {LiveTable} live @param {Seat} seat @returns {Cover} */
function handover(live, { seat, name }) {
  const show = button("Show my cards", () => live.send("watch", { seat }), {
    kind: "primary",
    big: true,
    icon: "eye",
  });
  show.autofocus = true;
  const words = h(
    "div",
    null,
    h("h2", null, `${name}’s turn`),
    h("p", { class: "muted" }, "Pass the screen."),
  );
  return { element: h("section", { class: "panel handover" }, avatar(name), words, show) };
}

/** @param {LiveTable} live @returns {Cover} */
function pause(live) {
  const { host } = live.table.you;
  const resume = button("Resume", () => live.send("pause", { paused: false }), { kind: "primary" });
  resume.autofocus = true;
  const text = host ? "Clocks and deals are stopped." : "The host has stopped play for now.";
  const words = [h("h2", null, "Paused"), h("p", null, text)];
  return {
    element: h("section", { class: "panel state", role: "status" }, icon("pause"), words, host && resume),
  };
}

/** @param {LiveTable} live @param {Me} me @param {Room} room @returns {Cover} */
function lobby(live, me, room) {
  const players = roster(live);
  const status = h("p", { class: "muted", role: "status" });
  const start = button("Start", () => live.send("start"), { kind: "primary", big: true });
  const options = button("Options", () => room.open("players"), { icon: "settings", big: true });
  const element = h(
    "section",
    { class: "panel lobby", "aria-label": "Before the deal" },
    h("div", { class: "lobby-players" }, h("h2", null, "Who is playing?"), players.element),
    h("div", { class: "lobby-invite" }, h("h2", null, "Invite friends"), invitation(live, me)),
    h("div", { class: "lobby-foot" }, status, options, start),
  );
  function update() {
    const { seats, terms, you } = live.table;
    const enough = seats.filter((seat) => !seat.out).length >= terms.min_players;
    const host = seats.find((seat) => seat.host)?.name ?? "the host";
    const whenEnough = you.host ? "Start when everyone is here." : `Waiting for ${host} to start.`;
    status.textContent = enough ? whenEnough : `It takes ${terms.min_players} to play. Send the link.`;
    start.hidden = !you.host;
    start.disabled = !enough;
    players.update();
  }
  return { element, update };
}
