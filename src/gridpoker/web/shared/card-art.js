/** The drawings that every card reuses: ranks, suits, court figures, the joker and the back. */

import { svg } from "./dom.js";

const GOLD = "#e2ad3b";
const BLUE = "#2d5596";
const RED = "#c62b35";
const SKIN = "#fbe3c6";
const INK = "#2a2530";
const WHITE = "#fffdf7";
const STEEL = "#dfe5ee";
const GREY_HAIR = "#ece7dc";
const AUBURN_HAIR = "#c9812f";
const STEM = "#2e7d4b";
const STAFF = "#7a4a22";
const BACK = "#931c2b";
const BACK_WEAVE = "#c4505a";
const BACK_CENTRE = "#6f1420";
const BACK_TRIM = "#f0d08a";

// Ranks are strokes in a 20x30 box, so that they look the same whatever fonts a device has.
const RANK_STROKES = {
  2: "M2.5 8.5C2.5 4 5.5 1.5 10 1.5s7.5 2.7 7.5 7c0 7-15 11.5-15 20H18",
  3: "M3 1.5h14L9 12c5.5 0 9 3 9 8.2s-3.2 8.3-8 8.3c-3.8 0-6.5-1.5-8-4.5",
  4: "M14.5 28.5v-27L1.5 21H19",
  5: "M16.5 1.5h-12l-1.2 12C5 11.8 7.3 11 10 11c5 0 8 3.5 8 8.7s-3.2 8.8-8.2 8.8c-3.6 0-6.2-1.5-7.6-4.3",
  6: "M14.5 1.5C7 2 2 8.5 2 20a8 8.5 0 0 0 16 0 8 8.5 0 0 0-16 0",
  7: "M2 1.5h16c-6 8-9.5 16.5-10 27",
  8: "M10 14a6.7 6.25 0 0 0 0-12.5A6.7 6.25 0 0 0 10 14a8 7.25 0 0 0 0 14.5A8 7.25 0 0 0 10 14",
  9: "M5.5 28.5C13 28 18 21.5 18 10a8 8.5 0 0 0-16 0 8 8.5 0 0 0 16 0",
  T: "M-1.5 4l3-2.5v27M9 8.5c0-9.3 13-9.3 13 0v13c0 9.3-13 9.3-13 0z",
  J: "M8.5 1.5H16v19c0 5.5-2.5 8-7 8s-6.5-2.5-6.5-7",
  Q: "M10 1.5c-5.5 0-8 3.5-8 9v8c0 5.5 2.5 9 8 9s8-3.5 8-9v-8c0-5.5-2.5-9-8-9zM11 20l8.5 9.5",
  K: "M3 1.5v27M17.5 1.5l-14 16M8.8 12.5l9.2 16",
  A: "M1.5 28.5l8.5-27 8.5 27M4.5 20.5h11",
};

// Suits fill a 100x100 box.
const SUIT_SHAPES = {
  s: "M50 1C40 20 7 38 7 61c0 22 27 28 39 9-1 13-5 22-14 29h36c-9-7-13-16-14-29 12 19 39 13 39-9C93 38 60 20 50 1z",
  h: "M50 97C40 76 4 56 4 29 4 1 42-5 50 25 58-5 96 1 96 29c0 27-36 47-46 68z",
  d: "M50 0q17 28 40 50-23 22-40 50Q33 72 10 50 33 28 50 0z",
  c: "M50 2a22 22 0 0 0-15 38A22 22 0 1 0 46 68c-1 14-5 24-14 31h36c-9-7-13-17-14-31a22 22 0 1 0 11-28A22 22 0 0 0 50 2z",
  star: "M50 2l14 32 35 4-26 23 7 35-30-18-30 18 7-35L1 38l35-4z",
};

/** @param {string} d @param {string} fill */
const shape = (d, fill) => svg("path", { d, fill, stroke: INK, "stroke-width": 0.6 });
/** @param {string} d @param {string} stroke */
const line = (d, stroke = INK, width = 0.8) =>
  svg("path", { d, fill: "none", stroke, "stroke-width": width });
/** @param {number} cx @param {number} cy @param {number} r @param {string} fill */
const dot = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });

const face = () => [
  shape("M-8 16h16v9c0 7-4 11-8 11s-8-4-8-11z", SKIN),
  line("M-6 21.5q2-1.4 4 0M2 21.5q2-1.4 4 0M.3 23.5l1 4.3h-2"),
  dot(-3.8, 23.6, 0.95, INK),
  dot(3.8, 23.6, 0.95, INK),
];

const robe = () => [
  shape("M-25 58V47q2-9 15-12h20q13 3 15 12v11z", "currentColor"),
  shape("M-13 36l8 22H5l8-22z", BLUE),
  shape("M-13 36l-4 1.5L-9 58h4zM13 36l4 1.5L9 58H5z", GOLD),
  line("M-25 50l8-3M-25 55l10-3.5M25 50l-8-3M25 55l-10-3.5", GOLD, 1.3),
  shape("M0 48l3 5-3 5-3-5z", GOLD),
];

// Each figure is the upper half of a double-headed card, 50 wide and 58 high, centred on x = 0.
const COURTS = {
  K: () => [
    robe(),
    shape("M19 43V12l2-6 2 6v31z", STEEL),
    shape("M16.5 42h9v2.5h-3v8h-3v-8h-3z", GOLD),
    shape("M-10 15c-3 8-1 13-4 17 1 5 6 5 8 2H6c2 3 7 3 8-2-3-4-1-9-4-17z", GREY_HAIR),
    face(),
    shape("M-8 26q3 5 8 3 5 2 8-3c1 10-3 15-8 19-5-4-9-9-8-19z", WHITE),
    line("M-5.5 32q4 .5 5.5-2.5Q1.5 32.5 5.5 32M-3 36l1 4M3 36l-1 4"),
    line("M-1.6 33.3h3.2", RED, 1.1),
    shape("M-9 10c0-7 18-7 18 0v5H-9z", RED),
    shape("M-10.5 17.5L-13.5 5l7.5 6 6-8.5L6 11l7.5-6-3 12.5z", GOLD),
    [-6, 0, 6].map((x) => dot(x, 14.6, 1.25, x ? BLUE : RED)),
  ],
  Q: () => [
    robe(),
    shape("M-9 13c-7 8-2 15-7 25 5 4 10 2 12-2h8c2 4 7 6 12 2-5-10 0-17-7-25z", AUBURN_HAIR),
    shape("M-4 33l-5 4q9 13 18 0l-5-4z", SKIN),
    face(),
    shape("M0 15q-3 6-9 7v-8H9v8q-6-1-9-7z", AUBURN_HAIR),
    svg("path", { d: "M-2.6 31q1.3-1.4 2.6-.5 1.3-.9 2.6.5Q0 33.8-2.6 31z", fill: RED }),
    [-5, -2.6, 0, 2.6, 5].map((x) => dot(x, 40.5 - (x * x) / 9, 1.05, GOLD)),
    shape("M-9 15l-2.5-8 5 3L-4 5.5l2 3L0 3l2 5.5 2-3L6.5 10l5-3L9 15q-9-2.5-18 0z", GOLD),
    dot(0, 11, 1.3, RED),
    line("M20.5 48q-2-9 0-19M19.7 38q-3-1-3.7-4", STEM, 1.3),
    [0, 1, 2, 3, 4].map((i) =>
      dot(20.5 + 2.5 * Math.sin(i * 1.257), 26 - 2.5 * Math.cos(i * 1.257), 1.9, RED),
    ),
    dot(20.5, 26, 1.4, GOLD),
  ],
  J: () => [
    robe(),
    line("M21 52V9", STAFF, 1.5),
    shape("M21 3l2.6 8-2.6 5-2.6-5z", STEEL),
    shape("M-10 15c-2 6-1 10-3.5 14 1 5 6 5 8 2h11c2 3 7 3 8-2C11 25 12 21 10 15z", GOLD),
    shape("M-11 35l3 6 4-2 4 5 4-5 4 2 3-6-6-2H-5z", WHITE),
    face(),
    line("M-2.4 31q2.4 1.7 4.8 0", RED, 1.1),
    shape("M-4 10C-7 2-15 1-21 5c5 0 7 7 15 7z", WHITE),
    shape("M-11 16c-4-8 6-10 13-10s15 4 9 10z", RED),
    shape("M-11 14.5h22v4q-11-2-22 0z", BLUE),
    dot(-6, 13.5, 1.9, GOLD),
  ],
};

const jester = () => [
  shape("M-8 33l-11 9 9-1-1 9 7-6 4 8 4-8 7 6-1-9 9 1-11-9z", "currentColor"),
  face(),
  line("M-4.3 29.5q4.3 5 8.6 0", RED, 1.2),
  shape("M-5 16C-6 8-3 1 3-2c-1 6 3 11 2 18z", GOLD),
  shape("M0 17C-3 5-17 2-21 16c5-5 11-4 12 3z", RED),
  shape("M0 17C3 5 17 2 21 16c-5-5-11-4-12 3z", "currentColor"),
  shape("M-9.5 16q9.5-3 19 0v3.5q-9.5-3-19 0z", GOLD),
  [dot(-21, 18, 2.3, GOLD), dot(21, 18, 2.3, GOLD), dot(4, -3, 2.3, RED)],
];

const back = () => [
  svg("rect", { x: 6, y: 6, width: 88, height: 128, rx: 5, fill: "url(#card-weave)" }),
  svg("rect", { x: 10.5, y: 10.5, width: 79, height: 119, rx: 2.5, fill: "none", stroke: BACK_TRIM }),
  svg("circle", { cx: 50, cy: 70, r: 23, fill: BACK_CENTRE, stroke: BACK_TRIM, "stroke-width": 1.5 }),
  svg("path", {
    d: "M46 66h8v8h-8zM46 55.5h8v8h-8zM46 76.5h8v8h-8zM35.5 66h8v8h-8zM56.5 66h8v8h-8z",
    fill: BACK_TRIM,
    stroke: BACK_TRIM,
    "stroke-width": 0.8,
  }),
];

/** Put the drawings in the page, where `<use href="#rank-A">` and the like find them. */
export function installCardArt() {
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const weave = svg(
    "pattern",
    { id: "card-weave", width: 10, height: 10, patternUnits: "userSpaceOnUse" },
    svg("rect", { width: 10, height: 10, fill: BACK }),
    line("M0 0l10 10M10 0L0 10", BACK_WEAVE, 0.9),
  );
  const drawings = svg(
    "defs",
    null,
    weave,
    Object.entries(RANK_STROKES).map(([rank, d]) =>
      svg("path", {
        id: `rank-${rank}`,
        d,
        fill: "none",
        stroke: "currentColor",
        "stroke-width": 4.5,
        ...round,
      }),
    ),
    Object.entries(SUIT_SHAPES).map(([suit, d]) => svg("path", { id: `suit-${suit}`, d })),
    Object.entries(COURTS).map(([rank, draw]) => svg("g", { id: `court-${rank}`, ...round }, draw())),
    svg("g", { id: "jester", ...round }, jester()),
    svg("g", { id: "card-back", ...round }, back()),
  );
  document.body.append(svg("svg", { class: "drawings", "aria-hidden": true }, drawings));
}
