/** All that the composer knows: the scene, the draft, its live score, and what is drawn over them. */

import { cardLabel } from "../../shared/card-names.js";
import { badgeOn } from "../badge.js";
import { Draft } from "./draft.js";

/** @import { Picture, Scene } from "../types.js" */
/** @import { Cards, Preview } from "../wire.js" */
/** @import { Held } from "./draft.js" */
/** @typedef {{ cards: Held[], slot: number | null, targets: string[], overBag: boolean }} Hover */
/** @typedef {Pick<Picture, "ghosts" | "replies" | "opened" | "badge">} Suggestion */

const JOKER_NAMES_LISTED = 4;

export class ComposerState {
  draft = new Draft();
  /** @type {Scene | null} */
  scene = null;
  /** The server's score for the cards that are down. @type {Preview | null} */
  preview = null;
  /** A move to draw faintly on the board. @type {Suggestion | null} */
  suggestion = null;
  /** The cards being dragged, and what they are over. @type {Hover | null} */
  hover = null;
  /** @type {{ text: string, draftKey: string } | null} */
  #caption = null;
  /** The cards that the server was last asked to score. */
  #asked = "";

  get canExchange() {
    return this.scene?.canExchange ?? false;
  }

  /**
   * Move to a new scene, keeping as much of the draft as still fits it.
   * @param {Scene} scene
   * @param {string[]} savedOrder the order in which the scene's owner last held their cards
   * @param {string} sort how to sort the rack if it has new cards
   * @returns {{ drawn: Held[], bumped: Held[] }} the new cards, and those whose squares were taken
   */
  setScene(scene, savedOrder, sort) {
    const { draft } = this;
    if (scene.owner !== this.scene?.owner) {
      // The rack is emptied first, so that no card keeps its place from the previous owner's.
      draft.setRack([]);
      draft.setRack(savedOrder);
    }
    this.scene = scene;
    // A score that could not be fetched is asked for again, since a new scene means a connection.
    if (this.preview && "failed" in this.preview) this.#asked = "";
    const drawn = draft.setRack(scene.rack);
    const bumped = draft.setBoard(scene.layout, scene.cards ?? {});
    if (drawn.length) draft.sort(sort);
    if (!this.canExchange) draft.recall(draft.thrown);
    return { drawn, bumped };
  }

  /** Label the draft as it now lies, as when it is a hint. @param {string} text */
  setCaption(text) {
    this.#caption = { text, draftKey: this.#draftKey() };
  }

  /** The caption, which is dropped for good once the player has changed the draft. */
  currentCaption() {
    if (this.#caption?.draftKey !== this.#draftKey()) this.#caption = null;
    return this.#caption?.text ?? "";
  }

  /**
   * Score the cards that are down, if they have changed. The old score stays until the new one
   * arrives, so that the line does not flicker.
   * @param {() => Promise<Preview>} ask
   * @returns {Promise<Preview | null>} the new score, or null if there is none or it came too late
   */
  async rescore(ask) {
    const question = JSON.stringify([this.draft.pending, this.draft.board]);
    if (question === this.#asked) return null;
    this.#asked = question;
    const answer = this.draft.placed.length ? await ask() : null;
    if (question !== this.#asked) return null;
    this.preview = answer;
    return answer;
  }

  /** What to draw on top of the scene. @returns {Partial<Picture>} */
  get overlay() {
    const { preview, suggestion } = this;
    const { pending, arrow, down } = this.draft;
    return {
      ...suggestion,
      pending,
      targets: this.hover?.targets,
      faults: preview?.faults,
      arrow: arrow ? { square: arrow, down } : null,
      badge: preview ? badgeOn(pending, preview.score) : (suggestion?.badge ?? null),
    };
  }

  #draftKey() {
    return JSON.stringify([this.draft.board, this.draft.cards.map(({ name, at }) => name + at).sort()]);
  }
}

/** Which names for a joker score best. @param {Preview} preview */
export function jokerTip({ names, score }) {
  const all = Object.keys(names);
  const best = all.filter((name) => names[name] === score);
  const labels = best.slice(0, JOKER_NAMES_LISTED).map(cardLabel);
  const listed = new Intl.ListFormat("en", { type: "disjunction" }).format(labels);
  if (best.length < all.length) return `${listed} scores most: ${score}.`;
  return all.length === 1 ? `Only ${listed} fits. It scores ${score}.` : `Any of these scores ${score}.`;
}
