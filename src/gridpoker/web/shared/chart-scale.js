/** The arithmetic of a chart's axes. */

/** About `count` round values that span a range. @param {number} low @param {number} high @param {number} count */
export function ticks(low, high, count) {
  const rough = (high - low || Math.abs(high) || 1) / Math.max(1, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** The function that takes one range onto another. @param {number[]} from @param {number[]} to */
export function scale([low, high], [start, end]) {
  return (/** @type {number} */ value) => start + ((value - low) / (high - low)) * (end - start);
}

/** The value drawn closest to a pixel. @param {number[]} values @param {(value: number) => number} toPixel @param {number} pixel */
export function nearest(values, toPixel, pixel) {
  return values.reduce((a, b) => (Math.abs(toPixel(b) - pixel) < Math.abs(toPixel(a) - pixel) ? b : a));
}
