/** Line and bar charts that fill their width. */

import { nearest, scale, ticks } from "./chart-scale.js";
import { fill, h, svg } from "./dom.js";

/** @import { Child } from "./types.js" */
/** @typedef {(value: number) => string} Format */
/** @typedef {{ name: string, points: number[][], colour?: string, dashed?: boolean, area?: boolean }} Series */
/** @typedef {{ x: (value: number) => number, y: (value: number) => number }} Scales */
/**
 * @typedef {object} Plot
 * @property {string} label
 * @property {number} height
 * @property {number[]} xRange
 * @property {number[]} ys every value that must fit
 * @property {Format} formatY
 * @property {(room: number) => [number, string][]} xTicks for a plot this many pixels wide
 * @property {(scales: Scales) => Child} marks
 * @property {number[]} stops the x values that the pointer snaps to
 * @property {(x: number) => string} readOut
 * @property {Child} legend
 * @property {((x: number) => void) | undefined} onPick
 */

const MARGIN = { top: 10, right: 14, bottom: 24 };
const LETTER_WIDTH = 7.4;
// About this many pixels lie between the labels of each axis.
const TICK_SPACING = { x: 90, y: 45 };
const MAX_BAR_WIDTH = 56;
// A bar fills this share of the space that it is given.
const BAR_SHARE = 0.78;
const SERIES_COLOURS = 4;
/** @type {Format} */
const plain = (value) => value.toLocaleString("en-US");

/**
 * @param {{ label: string, series: Series[], xLabel?: string, formatX?: Format, formatY?: Format,
 *   height?: number, zero?: boolean, marker?: number, onPick?: (x: number) => void }} chart
 */
export function lineChart(chart) {
  const {
    label,
    series,
    xLabel = "",
    formatX = plain,
    formatY = plain,
    height = 220,
    marker,
    onPick,
  } = chart;
  const stops = [...new Set(series.flatMap(({ points }) => points.map(([x]) => x)))].sort((a, b) => a - b);
  const [first, last] = [stops[0] ?? 0, stops.at(-1) ?? 1];
  const colours = series.map(({ colour }, i) => colour ?? `var(--series-${(i % SERIES_COLOURS) + 1})`);
  const ys = [...series.flatMap(({ points }) => points.map(([, y]) => y)), ...(chart.zero ? [0] : [])];
  const whole = stops.every(Number.isInteger);

  /** @param {Scales} scales */
  const marks = ({ x, y }) => [
    series.map(({ points, dashed, area }, i) => {
      if (points.length === 0) return null;
      const d = `M${points.map(([px, py]) => `${x(px).toFixed(1)} ${y(py).toFixed(1)}`).join("L")}`;
      const floor = Math.min(Math.max(y(0), MARGIN.top), height - MARGIN.bottom);
      return svg(
        "g",
        { style: { color: colours[i] } },
        area && svg("path", { class: "area", d: `${d}V${floor}H${x(points[0][0])}z` }),
        svg("path", { class: ["line", dashed && "dashed"], d: `${d}h0` }),
      );
    }),
    marker !== undefined &&
      svg("path", { class: "marker", d: `M${x(marker)} ${MARGIN.top}V${height - MARGIN.bottom}` }),
  ];

  /** @param {number} at */
  const readOut = (at) => {
    const values = series.flatMap(({ name, points }) => {
      const point = points.find(([x]) => x === at);
      return point ? [`${name} ${formatY(point[1])}`] : [];
    });
    return [`${xLabel} ${formatX(at)}`.trim(), ...values].join(" · ");
  };

  const keys = series.map(({ name }, i) =>
    h("span", { class: "key", style: { "--colour": colours[i] } }, name),
  );
  return plot({
    ...{ label, height, ys, formatY, marks, stops, readOut, onPick },
    xRange: [first, last > first ? last : first + 1],
    xTicks: (room) =>
      ticks(first, last, room / TICK_SPACING.x)
        .filter((x) => x >= first && x <= last && (!whole || Number.isInteger(x)))
        .map((x) => [x, formatX(x)]),
    legend: [series.length > 1 && keys, xLabel && h("span", { class: "axis" }, xLabel)],
  });
}

/**
 * @param {{ label: string, bars: { label: string, value: number, colour?: string }[], formatY?: Format,
 *   height?: number, onPick?: (index: number) => void }} chart
 */
export function barChart({ label, bars, formatY = plain, height = 200, onPick }) {
  const widest = Math.max(1, ...bars.map((bar) => bar.label.length)) * LETTER_WIDTH + 10;
  return plot({
    ...{ label, height, formatY, onPick, legend: null },
    xRange: [-0.5, Math.max(1, bars.length) - 0.5],
    ys: [0, ...bars.map((bar) => bar.value)],
    stops: bars.map((_, i) => i),
    readOut: (i) => `${bars[i].label} · ${formatY(bars[i].value)}`,
    xTicks: (room) => {
      const every = Math.ceil((widest * bars.length) / room);
      return bars.flatMap((bar, i) => (i % every === 0 ? [[i, bar.label]] : []));
    },
    marks: ({ x, y }) => {
      const width = Math.min(MAX_BAR_WIDTH, (x(1) - x(0)) * BAR_SHARE);
      return bars.map(({ value, colour = "var(--series-1)" }, i) => {
        const box = {
          x: x(i) - width / 2,
          y: Math.min(y(0), y(value)),
          width,
          height: Math.abs(y(value) - y(0)),
        };
        return svg("rect", { ...box, rx: 2, style: { fill: colour } });
      });
    },
  });
}

/** @param {Plot} spec */
function plot(spec) {
  const { height, xRange, stops, onPick } = spec;
  const ys = spec.ys.length > 0 ? spec.ys : [0];
  const levels = ticks(
    ys.reduce((a, b) => Math.min(a, b)),
    ys.reduce((a, b) => Math.max(a, b)),
    height / TICK_SPACING.y,
  );
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const left = Math.max(...levels.map((level) => spec.formatY(level).length)) * LETTER_WIDTH + 12;
  const floor = height - MARGIN.bottom;
  const picture = svg("svg", { height, role: "img", "aria-label": spec.label, class: onPick && "pickable" });
  const cursor = svg("path", { class: "cursor" });
  const readOut = h("span", { class: "read-out" });
  let width = 0;
  /** @type {Scales} */
  const scales = {
    x: (value) => scale(xRange, [left, width - MARGIN.right])(value),
    y: scale([low, high], [floor, MARGIN.top]),
  };

  function draw() {
    const grid = levels.map((level) => [
      svg("path", {
        class: level === 0 ? "zero" : "grid",
        d: `M${left} ${scales.y(level)}H${width - MARGIN.right}`,
      }),
      svg("text", { x: left - 8, y: scales.y(level) + 4, "text-anchor": "end" }, spec.formatY(level)),
    ]);
    let taken = -Infinity;
    const labels = spec.xTicks(width - left).map(([at, text]) => {
      const half = (text.length * LETTER_WIDTH) / 2;
      const x = Math.max(half, Math.min(scales.x(at), width - half));
      // A label that would run into the one before it is left out.
      if (x - half < taken) return null;
      taken = x + half;
      return svg("text", { x, y: height - 6, "text-anchor": "middle" }, text);
    });
    fill(picture, grid, labels, spec.marks(scales), cursor);
  }

  /** @param {MouseEvent} event */
  const stopAt = (event) => nearest(stops, scales.x, event.clientX - picture.getBoundingClientRect().left);

  if (stops.length > 0) {
    picture.addEventListener("pointermove", (event) => {
      const at = stopAt(event);
      cursor.setAttribute("d", `M${scales.x(at)} ${MARGIN.top}V${floor}`);
      readOut.textContent = spec.readOut(at);
    });
    picture.addEventListener("pointerleave", () => {
      cursor.removeAttribute("d");
      readOut.textContent = "";
    });
    picture.addEventListener("click", (event) => onPick?.(stopAt(event)));
  }
  const element = h("figure", { class: "chart" }, picture, readOut, h("figcaption", null, spec.legend));
  new ResizeObserver(([entry]) => {
    if (entry.contentRect.width === width || entry.contentRect.width === 0) return;
    width = entry.contentRect.width;
    draw();
  }).observe(element);
  return element;
}
