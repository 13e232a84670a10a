/** Which layout a stage gets, and how large it is drawn. */

/** @typedef {"wide" | "tall" | "sideways"} Shape */

// Each shape is drawn at its own size on a stage between these two, and is scaled outside them.
const STAGES = {
  wide: { least: [1120, 660], roomy: [1280, 700] },
  tall: { least: [320, 500], roomy: [400, 700] },
  sideways: { least: [640, 286], roomy: [760, 340] },
};
// A stage gets the tall table once its height is more than this share of its width.
const TALL_FROM = 0.9;
// Any smaller, the wide table would be hard to read, and the sideways one takes over.
const LEAST_WIDE_ZOOM = 0.85;
// A tall table under this height has two rows of controls, and not three.
const SHORT_UNDER = 590;
// This many players crowd a phone's table.
const CROWD = 8;

/** @param {number} width @param {number} height */
export function shapeFor(width, height) {
  const scale = (/** @type {number[]} */ [across, down]) => Math.min(width / across, height / down);
  const lying = scale(STAGES.wide.least) < LEAST_WIDE_ZOOM ? "sideways" : "wide";
  /** @type {Shape} */
  const shape = height > width * TALL_FROM ? "tall" : lying;
  const { least, roomy } = STAGES[shape];
  const zoom = Math.max(Math.min(1, scale(least)), scale(roomy));
  return { shape, zoom, short: shape === "tall" && height < SHORT_UNDER };
}

/**
 * How a table that is short of height finds more for the reels: by seating nobody along its top
 * (`flanked`), and by smaller seats (`snug`). Any `crowded` phone shows less of the cards' backs.
 * @param {{ shape: Shape, short: boolean }} layout
 * @param {number} players
 */
export function seatingFor({ shape, short }, players) {
  const crowded = shape !== "wide" && players >= CROWD;
  const sideways = shape === "sideways";
  return { crowded, flanked: sideways || (short && !crowded), snug: crowded && (sideways || short) };
}
