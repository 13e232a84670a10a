/** A game, turn by turn, beside the engine's opinion of each move. This is what its controls do. */

import { announce } from "../../../shared/announce.js";
import { CATALOG } from "../../../shared/catalog.js";
import { toast } from "../../../shared/dialog.js";
import { download } from "../../../shared/files.js";
import { isAbort, messageOf } from "../../../shared/http.js";
import { listenForKeys } from "../../../shared/keys.js";
import { setAddress } from "../../../shared/router.js";
import { progressBar } from "../../../shared/states.js";
import { stepByKey } from "../../../shared/steps.js";
import { resumeGame } from "../../records.js";
import { spokenTurn } from "../../words.js";
import { GRADES, spokenBest } from "../grades.js";
import { analysisLink } from "../positions.js";
import { cutRecord, gradeGame, gradeRetry, MOST_MOVES } from "../requests.js";
import { gradingFailed } from "./panel.js";
import { Retry } from "./retry.js";
import { ReviewScreen } from "./screen.js";
import { DEEP_LEVEL, QUICK_LEVEL, ReviewState } from "./state.js";

/** @import { Grades, Recorded } from "../../wire.js" */
/** @import { Visit } from "../types.js" */

/** The last game's grades, so that Back from the analysis board is instant. @type {{ text: string, level: number, grades: Grades } | null} */
let remembered = null;

export class Review {
  /** The progress bar or the error that stands in for the grades. @type {Node | null} */
  #waiting = null;
  /** @type {Retry | null} */
  #retry = null;
  #listing = false;
  #visit;
  #state;
  #screen;

  /** @param {Recorded} game @param {Visit} visit */
  constructor(game, visit) {
    const state = new ReviewState(game, visit.params.get("turn"));
    if (remembered?.text === game.text) [state.grades, state.level] = [remembered.grades, remembered.level];
    this.#visit = visit;
    this.#state = state;
    this.steps = { at: () => state.turn, end: state.end, go: (/** @type {number} */ turn) => this.go(turn) };
    this.#screen = new ReviewScreen(state, this);
    this.element = this.#screen.element;
    listenForKeys((event) => this.#onKey(event), visit.signal);
    if (state.grades) this.#draw();
    else this.#grade(QUICK_LEVEL);
  }

  /** @param {number} turn */
  go(turn) {
    const { params } = this.#visit;
    this.#state.goTo(turn);
    params.set("turn", String(this.#state.turn + 1));
    setAddress(`?${params}`);
    this.#stopRetry();
    this.#screen.scrollToBoard();
    const { game, played, graded } = this.#state;
    if (played)
      announce(
        `${spokenTurn(game.names[played.player], played)} ${graded?.grade ? GRADES[graded.grade].word : ""}`,
      );
  }

  nextSlip() {
    const { nextSlip } = this.#state;
    if (nextSlip !== undefined) this.go(nextSlip);
  }

  showAnswer() {
    const best = this.#state.graded?.choices[0];
    if (!best) return;
    this.#state.reveal();
    this.#stopRetry();
    announce(this.#state.graded?.why?.text ?? spokenBest(best));
  }

  async listMore() {
    const { game, turn, level, played, longer } = this.#state;
    if (!played || this.#listing) return;
    this.#listing = true;
    try {
      const action = /** @type {const} */ ({ type: "notation", move: played.move });
      const more = await gradeRetry(
        { record: game.text, turn, level, action, count: MOST_MOVES },
        this.#visit.signal,
      );
      if (level === this.#state.level) longer.set(turn, more);
      if (turn === this.#state.turn && !this.#retry) this.#screen.drawLongerList(this.#waiting);
    } catch (error) {
      if (!isAbort(error)) toast(messageOf(error), "error");
    }
    this.#listing = false;
  }

  startRetry() {
    const { graded, turn } = this.#state;
    if (!graded) return;
    const leave = { back: () => this.go(turn), toAnswer: () => this.showAnswer() };
    this.#retry = new Retry(this.#state, graded, this.#visit.signal, leave);
    this.#draw();
  }

  moreMenu() {
    const { game, position, played, level, grades } = this.#state;
    const over = !played && game.view.ending !== null;
    const canDeepen = level !== DEEP_LEVEL && grades && !this.#waiting;
    const href = analysisLink(position, CATALOG.crosscards.options);
    return [
      { label: "Analyse this position", icon: "chart", href, disabled: over },
      { label: "Play on from here", icon: "play", run: () => this.#playFromHere(), disabled: over },
      { label: "Grade more deeply", icon: "robot", run: () => this.#grade(DEEP_LEVEL), disabled: !canDeepen },
      { label: "Save record", icon: "download", run: () => download("crosscards.gcg", game.text) },
      { label: "Review another game", icon: "upload", href: "/crosscards/review" },
    ];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.#retry) return this.#retry.onKey(event);
    if (stepByKey(event, this.steps)) return;
    const run = { n: this.nextSlip, t: this.startRetry, b: this.showAnswer }[event.key.toLowerCase()];
    if (run) event.preventDefault();
    run?.call(this);
  }

  /** End the retry if there is one, and draw the turn. */
  #stopRetry() {
    this.#retry?.stop();
    this.#retry = null;
    this.#draw();
  }

  async #playFromHere() {
    const { game, turn } = this.#state;
    try {
      resumeGame(game, (await cutRecord(game.text, turn)).text);
    } catch (error) {
      toast(messageOf(error), "error");
    }
  }

  /** @param {number} level */
  async #grade(level) {
    const { text } = this.#state.game;
    const bar = progressBar("Grading the moves");
    this.#waiting = bar.element;
    this.#draw();
    try {
      const grades = await gradeGame(text, level, { onProgress: bar.set, signal: this.#visit.signal });
      Object.assign(this.#state, { grades, level });
      this.#state.longer.clear();
      remembered = { text, level, grades };
      this.#waiting = null;
      this.#screen.drawGrades();
      announce("Every move is graded.");
    } catch (error) {
      if (isAbort(error)) return;
      this.#waiting = gradingFailed(messageOf(error), () => this.#grade(level));
    }
    if (!this.#retry) this.#draw();
  }

  #draw() {
    this.#screen.draw(this.#waiting, this.#retry);
  }
}
