/** The lab's ante, maximum payout and pay tables. The server checks every change. */

import { fill, h } from "../../shared/dom.js";
import { chooseFile, download } from "../../shared/files.js";
import { capital, money } from "../../shared/format.js";
import { button, dataTable, field } from "../../shared/forms.js";
import { isAbort, messageOf, openTable, post } from "../../shared/http.js";
import { API } from "./layout.js";

/** @import { Rules, Terms } from "./types.js" */
/** @typedef {Terms & { file: string, standard: boolean }} Checked */

const TYPING_MS = 250;

/** @param {string} hand */
const handName = (hand) => (hand === "high_pair" ? "Pair" : capital(hand.replaceAll("_", " ")));

/** @param {object} terms @param {AbortSignal} signal @returns {Promise<Checked>} */
export const checkTerms = (terms, signal) => post(`${API}/rules`, terms, signal);

/**
 * @param {Checked} first
 * @param {(terms: Checked | null) => void} onChange null while what is typed makes no sense
 * @param {AbortSignal} signal
 */
export function rulesEditor(first, onChange, signal) {
  const amount = (props = {}) => h("input", { inputmode: "numeric", autocomplete: "off", ...props });
  const [ante, maximum] = [amount({ placeholder: "none" }), amount({ placeholder: "none" })];
  const hands = Object.keys(first.rules.pays);
  const pays = hands.map((hand) => amount({ "aria-label": `${handName(hand)} pays` }));
  const bonus = hands.map((hand) => amount({ "aria-label": `${handName(hand)} bonus` }));
  const tables = /** @type {const} */ ([
    ["pays", pays],
    ["bonus", bonus],
  ]);
  const summary = h("span", { class: "muted" });
  const problem = h("p", { class: "bad study-problem", role: "alert" });
  let checking = new AbortController();
  let timer = 0;

  /** @param {Rules} rules */
  function write(rules) {
    maximum.value = rules.max_payout === "none" ? "" : String(rules.max_payout);
    for (const [name, inputs] of tables) {
      for (const [row, odds] of Object.values(rules[name]).entries()) inputs[row].value = String(odds);
    }
  }

  function read() {
    const typed = tables.map(([name, inputs]) => {
      const odds = Object.keys(first.rules[name]).map((hand, row) => [hand, inputs[row].value]);
      return [name, Object.fromEntries(odds)];
    });
    const rules = { max_payout: maximum.value.trim() || "none", ...Object.fromEntries(typed) };
    return { rules, ante: ante.value.trim() || null };
  }

  /** @param {Checked} terms */
  function describe({ standard, ante }) {
    fill(summary, `${standard ? "Standard" : "Changed"} · ${ante ? `${money(ante)} ante` : "no maximum"}`);
  }

  let reported = JSON.stringify(first);

  /** What is typed now, checked; or null, with the reason shown. */
  async function check() {
    clearTimeout(timer);
    checking.abort();
    checking = new AbortController();
    /** @type {Checked | null} */
    let terms = null;
    try {
      terms = await checkTerms(read(), AbortSignal.any([signal, checking.signal]));
      describe(terms);
      fill(problem);
    } catch (error) {
      if (isAbort(error)) return null;
      fill(problem, messageOf(error));
      element.open = true;
    }
    if (JSON.stringify(terms) !== reported) onChange(terms);
    reported = JSON.stringify(terms);
    return terms;
  }

  /** A click handler that shows its failure beside the rules. @param {() => Promise<unknown>} work */
  const attempt = (work) => () => work().catch((error) => isAbort(error) || fill(problem, messageOf(error)));

  const load = attempt(async () => {
    const file = await chooseFile(".toml,.txt");
    if (!file) return;
    write(await post(`${API}/rules/file`, file, signal));
    await check();
  });
  const reset = attempt(async () => {
    write((await checkTerms({}, signal)).rules);
    await check();
  });
  const save = attempt(async () => {
    const terms = await check();
    if (terms) download("crisscross-rules.toml", terms.file, "application/toml");
  });
  const play = attempt(async () => {
    const terms = await check();
    if (terms) await openTable({ game: "crisscross", options: terms.rules, settings: { hints: true } });
  });

  const rows = hands.map((hand, row) => [handName(hand), pays[row], bonus[row]]);
  const element = h(
    "details",
    { class: "panel study-rules", open: matchMedia("(min-width: 901px)").matches },
    h("summary", null, h("b", null, "Rules"), summary),
    h("div", { class: "form-grid" }, field("Ante ($)", ante), field("Maximum payout ($)", maximum)),
    dataTable(["Pays to 1", "Bets", "Bonus"], rows),
    h("p", { class: "study-note" }, "A pair wins from jacks for the bets, and from 6s for the bonus."),
    problem,
    h(
      "div",
      { class: "study-rules-tools" },
      button("Load", load, { icon: "upload", small: true }),
      button("Save", save, { icon: "download", small: true }),
      button("Reset", reset, { icon: "undo", small: true }),
      button("Play with these rules", play, { icon: "play" }),
    ),
  );
  element.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_MS);
  });
  ante.value = String(first.ante ?? "");
  write(first.rules);
  describe(first);
  return { element, check };
}
