/** The casino table itself: what lies where. It draws what it is given, live or from the history. */

import { card } from "../../shared/cards.js";
import { fill, h } from "../../shared/dom.js";
import { tone } from "../../shared/format.js";
import { calm, slideFrom } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { crossOfCards, inOrder } from "../cross.js";
import { openPayTable, payTable } from "../pay-table.js";
import { limitsText, SPOTS } from "../words.js";
import { neighbours } from "./neighbours.js";
import { handName, settlementList } from "./settlement.js";
import { wagerSpot } from "./spots.js";

/** @import { Child, Room } from "../../shared/types.js" */
/** @import { Touch } from "./spots.js" */
/** @import { Hand, Options, Player, Settlement, View, WagerName } from "../wire.js" */

const BETWEEN_DEALS_MS = 70;
const SLIDE_MS = 320;
const AFTER_DEAL_MS = 200;
const FLIP_MS = 300;
const BETWEEN_FLIPS_MS = 170;
const RESULT_WORDS = { win: "wins", push: "pushes", lose: "" };

export class Felt {
  #cross = crossOfCards({});
  #community = /** @type {ReturnType<typeof card>[]} */ ([...this.#cross.children]);
  #hole = [card(null), card(null)];
  #hands = h("div", { class: "cc-hands" });
  #printed = h("div", { class: "cc-printed" });
  #panel = h("div", { class: "cc-panel scrolls" });
  #inPanel = "";
  /** @type {Options | undefined} */
  #options;
  /** Where cards come from and lost chips go. */
  dealer = h("div", { class: "cc-dealer" });
  prompt = h("p", { class: "cc-prompt" });
  /** The coach's grade goes here, beside the prompt. */
  remark = h("div", { class: "cc-remark", role: "status" });
  rail = h("div", { class: "cc-rail" });

  /** @param {Room | null} room @param {Touch & { turn(card: number): void }} [touch] */
  constructor(room, touch) {
    this.neighbours = neighbours(room);
    this.spots = /** @type {Record<WagerName, ReturnType<typeof wagerSpot>>} */ (
      Object.fromEntries(SPOTS.map((name) => [name, wagerSpot(name, touch)]))
    );
    this.holeButtons = this.#hole.map((face, i) =>
      h("button", { type: "button", class: "bare", disabled: true, onclick: () => touch?.turn(i) }, face),
    );
    const spots = SPOTS.map((name) => this.spots[name].element);
    const logo = h(
      "button",
      { type: "button", class: "bare cc-logo", onclick: () => this.openPayTable() },
      h("span", null, "Criss ", h("i", { "aria-hidden": true }), "Cross "),
      h("small", null, "Pay table"),
    );
    this.element = h(
      "div",
      { class: "cc-table" },
      this.dealer,
      h("div", { class: "cc-left" }, logo, this.neighbours.element),
      h("div", { class: "cc-centre", role: "group", "aria-label": "The cross" }, this.#cross),
      h("div", { class: "cc-talk" }, this.#hands, h("div", { class: "cc-say" }, this.prompt, this.remark)),
      h("div", { class: "cc-right" }, this.#printed, this.#panel),
      h(
        "div",
        { class: "cc-place" },
        h("div", { class: "cc-spots" }, spots.slice(0, 3)),
        h("div", { class: "cc-hole", role: "group", "aria-label": "Hole cards" }, this.holeButtons),
        h("div", { class: "cc-spots" }, spots.slice(3)),
      ),
      this.rail,
    );
  }

  /** @param {Options} options */
  showOptions(options) {
    if (JSON.stringify(options) === JSON.stringify(this.#options)) return;
    this.#options = options;
    fill(this.#printed, payTable(options), h("p", null, limitsText(options)));
  }

  openPayTable() {
    if (this.#options) openPayTable(this.#options);
  }

  /** Take in the last round's cards and deal new ones, face down. Gives the milliseconds that takes. */
  deal() {
    const cards = [...this.#community, ...this.#hole];
    for (const [i, face] of cards.entries()) {
      face.card = null;
      // A card with any delay at all stays hidden until it moves.
      slideFrom(face, this.dealer, { delay: 1 + i * BETWEEN_DEALS_MS, duration: SLIDE_MS });
      play("deal", i * BETWEEN_DEALS_MS);
    }
    return cards.length * BETWEEN_DEALS_MS + AFTER_DEAL_MS;
  }

  /**
   * Turn the cards that have come up, one after another. Gives the milliseconds until the last is seen.
   * @param {View | undefined} view
   * @param {Player | undefined} player
   * @param {number | null} after milliseconds before the first turns, or null to show all at once
   */
  showCards(view, player, after) {
    const names = [player?.hole[0] ?? null, player?.hole[1] ?? null, ...inOrder(view?.cross ?? {})];
    let turned = 0;
    for (const [i, face] of [...this.#hole, ...this.#community].entries()) {
      if (face.card === names[i]) continue;
      const delay = after === null || calm() ? 0 : after + turned++ * BETWEEN_FLIPS_MS;
      face.style.setProperty("--flip-delay", `${delay}ms`);
      face.card = names[i];
      if (after !== null && names[i]) play("flip", delay);
    }
    this.element.classList.toggle("undealt", !view);
    this.element.classList.toggle("no-hole", !player);
    this.element.classList.toggle("folded", player?.folded ?? false);
    this.element.dataset.stage = view?.stage ?? "";
    return turned && (after ?? 0) + (turned - 1) * BETWEEN_FLIPS_MS + FLIP_MS;
  }

  /** @param {Player | undefined} player */
  showHands(player) {
    /** @param {string} line @param {Hand} hand */
    const pill = (line, { name, result }) =>
      h(
        "span",
        { class: ["cc-hand", result] },
        h("b", null, line),
        " ",
        handName(name),
        " ",
        h("em", null, RESULT_WORDS[result]),
      );
    const hands = player?.folded ? null : player?.hands;
    fill(this.#hands, hands && [pill("Across", hands.across), pill("Down", hands.down)]);
  }

  /** @param {string} text @param {Settlement | null} result the settlement that the text reports, if any */
  showPrompt(text, result) {
    this.prompt.textContent = text;
    this.prompt.className = `cc-prompt ${result ? `result ${tone(result.net)}` : ""}`;
  }

  /** @param {Settlement} settlement @param {string[]} notes */
  showSettlement(settlement, notes) {
    const winning = settlement.wagers.flatMap(({ result, cards }) => (result === "win" ? cards : []));
    /** @param {string[] | null} pointedAt */
    const light = (pointedAt) => this.#light(pointedAt ?? winning);
    if (this.showPanel("settlement", [settlement, notes], () => settlementList(settlement, notes, light)))
      light(null);
  }

  /**
   * Fill the panel beside the cross, unless it shows this already, and say whether it changed.
   * @param {"" | "hint" | "settlement"} kind
   * @param {unknown} [content] what the panel is drawn from
   * @param {() => Child} [draw]
   */
  showPanel(kind, content, draw) {
    const key = JSON.stringify([kind, content]);
    if (key === this.#inPanel) return false;
    this.#inPanel = key;
    this.element.dataset.panel = kind;
    fill(this.#panel, draw?.());
    this.#light([]);
    return true;
  }

  /** @param {string[]} names */
  #light(names) {
    for (const face of [...this.#community, ...this.#hole]) {
      face.win = names.includes(face.card ?? "");
      face.dim = names.length > 0 && !face.win;
    }
  }
}
