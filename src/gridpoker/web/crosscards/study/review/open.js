/** The way into a review: a finished game in the room, or a record from a file. */

import { fill, h } from "../../../shared/dom.js";
import { chooseFile } from "../../../shared/files.js";
import { ago } from "../../../shared/format.js";
import { button, field } from "../../../shared/forms.js";
import { messageOf } from "../../../shared/http.js";
import { navigate } from "../../../shared/router.js";
import { reviewLink } from "../../records.js";
import { finishedGame, finishedGames, readRecord } from "../requests.js";
import { keepRecord, loadedRecord } from "./loaded.js";
import { Review } from "./review.js";

/** @import { FinishedGame } from "../../wire.js" */
/** @import { Visit } from "../types.js" */

const GONE = "That record was loaded in another tab, or long ago. Choose it again.";

/** @param {Visit} visit */
export async function open(visit) {
  const { params, signal } = visit;
  const [table, round] = [params.get("table"), Number.parseInt(params.get("round") ?? "", 10)];
  if (table) return new Review(await finishedGame(table, round || 0, signal), visit).element;
  const loaded = loadedRecord(params.get("record"));
  if (loaded) return new Review(await readRecord(new Blob([loaded]), signal), visit).element;
  return gameChooser((await finishedGames(signal)).games, params.has("record") ? GONE : "");
}

/** @param {FinishedGame} game */
function gameRow({ table, round, at, names, scores, winners }) {
  const sides = names.map((name, player) =>
    h("span", { class: winners.includes(player) && "review-winner" }, `${name} ${scores[player]}`),
  );
  return h("li", null, h("a", { href: reviewLink(table, round) }, sides, h("small", null, ago(at))));
}

/** @param {FinishedGame[]} games @param {string} trouble */
function gameChooser(games, trouble) {
  const problem = h("p", { class: "bad", role: "alert" }, trouble);
  const pasted = h("textarea", { rows: 4, spellcheck: "false", placeholder: "#crosscards 1\n#player1 …" });
  pasted.addEventListener("input", () => fill(problem));

  /** @param {Blob | null | undefined} file */
  async function load(file) {
    if (!file) return;
    try {
      navigate(`/crosscards/review?record=${keepRecord((await readRecord(file)).text)}`);
    } catch (error) {
      fill(problem, messageOf(error));
    }
  }

  /** @param {DragEvent} event */
  function ondrop(event) {
    event.preventDefault();
    load(event.dataTransfer?.files[0]);
  }

  return h(
    "div",
    {
      class: "review-doorway scrolls",
      ondrop,
      ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    },
    h("h1", null, "Review a game"),
    h("p", null, "See where the points went, try a turn again, and then see the engine's moves."),
    h(
      "section",
      { class: "glass" },
      h("h2", null, "Your games"),
      games.length
        ? h("ul", { class: "scrolls" }, games.map(gameRow))
        : h("p", { class: "muted" }, "Games that you finish will be listed here."),
    ),
    h(
      "section",
      { class: "glass" },
      h("h2", null, "From a record"),
      button("Choose a record", async () => load(await chooseFile()), { kind: "primary", icon: "upload" }),
      field("Or paste its text", pasted),
      button("Open", () => load(new Blob([pasted.value]))),
      problem,
    ),
  );
}
