/** One place at the table: hole cards, name plate, and what the player last did. */

import { card } from "../../shared/cards.js";
import { chipStack } from "../../shared/chips.js";
import { h } from "../../shared/dom.js";
import { capital, number } from "../../shared/format.js";
import { seatPlate } from "../../shared/seat.js";
import { takings } from "./awards.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { BestHand, Frame, Player, Sitter } from "../types.js" */

const HOLE_CARDS = 4;

/** The words beside a seat's chips, and their tone. @param {Frame} frame @param {Player} player */
function saying(frame, player) {
  const won = takings(frame, player.seat);
  if (won > 0) return [`Wins ${number(won)}`, "won"];
  if (player.folded) return ["Folded", "quiet"];
  const shown = frame.outcome?.shown.find(({ seat }) => seat === player.seat);
  if (shown) return [capital(shown.high.category), "quiet"];
  const bet = player.bet > 0 ? ` ${number(player.bet)}` : "";
  if (player.stack === 0) return [`All-in${bet}`, "loud"];
  const kind = frame.log.findLast(([round, seat]) => round === frame.round && seat === player.seat)?.[2];
  if (kind === "check") return ["Check", ""];
  if (!kind || !bet) return ["", ""];
  return kind.endsWith("blind") ? [`Blind${bet}`, ""] : [capital(kind) + bet, kind === "call" ? "" : "loud"];
}

/** @param {Room | null} room */
export function seatPlace(room) {
  const plate = seatPlate(room);
  const cards = Array.from({ length: HOLE_CARDS }, () => card(null));
  const hole = h("div", { class: "slot-hole" }, cards);
  const chips = chipStack(0);
  const words = h("span");
  const said = h("div", { class: "slot-said num" }, chips, words);
  const button = h("span", { class: "slot-button", role: "img", "aria-label": "The button" }, "D");
  const badge = h("div", { class: "slot-plate" }, plate.element, button);
  const element = h("div", { class: "slot-seat", role: "group" }, badge, hole, said);

  /** @param {Frame} frame @param {Sitter} sitter @param {Player | undefined} player */
  function drawCards(frame, { seat }, player) {
    const shown = (frame.outcome?.shown ?? frame.tabled)?.find((each) => each.seat === seat);
    const known = shown?.hole ?? (seat === frame.seat ? frame.hole : []);
    element.classList.toggle("empty", !player || (player.folded && known.length === 0));
    hole.setAttribute("aria-hidden", String(!player || known.length === 0));
    for (const [index, face] of cards.entries()) {
      face.card = (player && known[index]) ?? null;
      face.wild = face.card?.[0] === frame.options.wild;
    }
  }

  return {
    element,
    cards,
    chips,
    plate: plate.element,

    /**
     * @param {Frame} frame
     * @param {Sitter} sitter
     * @param {BestHand | null} winner the hand in the spotlight, whoever holds it
     */
    draw(frame, sitter, winner) {
      const player = sitter.dealt ? frame.players.find(({ seat }) => seat === sitter.seat) : undefined;
      const settled = player && player.stack + takings(frame, sitter.seat, true);
      // Between hands the room knows better: the player may have bought more chips.
      const stack = (frame.outcome || !player ? sitter.stack : undefined) ?? settled ?? 0;
      const active = player !== undefined && frame.to_act === sitter.seat;
      plate.update(active ? sitter : { ...sitter, deadline: null }, { detail: number(stack), active });
      element.setAttribute("aria-label", sitter.name);
      element.dataset.seat = String(sitter.seat);
      element.classList.toggle("folded", player?.folded ?? true);
      button.hidden = !player || frame.button !== sitter.seat;

      const waiting = stack > 0 ? "Next hand" : "No chips";
      const [text, tone] = player ? saying(frame, player) : [sitter.out ? "" : waiting, "quiet"];
      words.textContent = text;
      words.title = text;
      said.dataset.tone = tone;
      chips.amount = player?.bet ?? 0;

      drawCards(frame, sitter, player);
      for (const face of cards) {
        face.win = winner?.cards.includes(face.card ?? "") ?? false;
        face.dim = winner ? !face.win : (player?.folded ?? false);
      }
    },
  };
}
