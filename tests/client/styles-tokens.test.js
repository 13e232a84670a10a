/** Colours and breakpoints have one home: styles/tokens.css. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const WEB = new URL("../../src/gridpoker/web/", import.meta.url);
const read = (path) => readFileSync(new URL(path, WEB), "utf8");
const TOKENS = read("styles/tokens.css");
const FILES = readdirSync(WEB, { recursive: true })
  .filter((path) => /\.(css|js)$/.test(path) && !path.endsWith("tokens.css"))
  .map((path) => ({ path, text: read(path).replaceAll(/\/\*.*?\*\//gs, "") }));

const LITERAL =
  /(?<![\w.])#[\da-f]{3,8}(?![\w-]| =)|(?<![\w.])(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(\s*(?:[\d.]|var|from)/gi;
const COLOUR_WORD = /(?<=[\s,(])(?:white|black|gr[ae]y|silver|red|green|blue|yellow|orange|gold)(?=[\s,);])/g;
// The drawings of cards and chips may keep colours of their own, under a name.
const DRAWINGS = /(card-art|chips)\.js$/;
const NAMED = /^const [A-Z_]+ = "#\w+";$/gm;

function colours({ path, text }) {
  const searched = DRAWINGS.test(path) ? text.replaceAll(NAMED, "") : text;
  return [...(searched.match(LITERAL) ?? []), ...((path.endsWith(".css") && text.match(COLOUR_WORD)) || [])];
}

const LISTED = [...TOKENS.matchAll(/^ \* +(width|height) +(\d+px)/gm)].map(([, axis, size]) => axis + size);

function unlistedBreakpoints({ text }) {
  const queries = (text.match(/(?:@media|@container|matchMedia\()[^{;]*/g) ?? []).join(" ");
  return (queries.match(/\([^()]*\d[^()]*\)/g) ?? []).filter((condition) => {
    const [size, unit] = condition.match(/([\d.]+)([a-z]*)/).slice(1);
    // A minimum of 901px is the other side of a maximum of 900px.
    const edge = condition.includes("min-") ? size - 1 : size;
    return !LISTED.includes(`${condition.match(/width|height/)}${edge}${unit}`);
  });
}

const offenders = (find) => FILES.flatMap((file) => find(file).map((found) => `${file.path}: ${found}`));

test("no colour is written outside the tokens", () => {
  assert.deepEqual(offenders(colours), []);
});

test("every breakpoint is listed with the tokens", () => {
  assert.deepEqual(offenders(unlistedBreakpoints), []);
});

test("every custom property that is read is set somewhere", () => {
  const all = [TOKENS, ...FILES.map(({ text }) => text)].join("\n");
  const set = new Set(all.match(/--[\w-]+(?=[:"])/g));
  const unset = ({ text }) =>
    (text.match(/(?<=var\()--[\w-]+(?=\))/g) ?? []).filter((name) => !set.has(name));
  assert.deepEqual(offenders(unset), []);
});

test("the browser's own bars take the colour of the page", () => {
  assert.equal(
    read("index.html").match(/"theme-color" content="(.*?)"/)[1],
    TOKENS.match(/--night: (.*);/)[1],
  );
});

test("planted colours and breakpoints are caught", () => {
  const sheet = "#app { color: #fff; fill: rgb(1 2 3); stroke: red; white-space: pre; top: var(--gold) }";
  assert.deepEqual(colours({ path: "a.css", text: sheet }), ["#fff", "rgb(1", "red"]);
  const script = 'const RED = "#c00";\ndraw("#0f0");';
  assert.deepEqual(colours({ path: "chips.js", text: script }), ["#0f0"]);
  assert.deepEqual(colours({ path: "a.js", text: script }), ["#c00", "#0f0"]);
  const text = `@media (max-width: 700px) and (max-height: 700px) {} @container stage (width < 40em) {}
    matchMedia("(min-width: 901px)"); matchMedia("(min-width: 500px)");`;
  assert.deepEqual(unlistedBreakpoints({ text }), [
    "(max-height: 700px)",
    "(width < 40em)",
    "(min-width: 500px)",
  ]);
});
