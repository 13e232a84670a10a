// Tells a browser that it is too old. This is a plain script, so that any browser can run it.

const STYLES = [
  "selector(:has(a))",
  "(color: color-mix(in srgb, red, red))",
  "(grid-template-rows: subgrid)",
];
const recent =
  STYLES.every((style) => CSS.supports(style)) &&
  "toSorted" in Array.prototype &&
  // Of these, only this tells Safari 16.4 from 16.2.
  "OffscreenCanvas" in window;
const warning = document.getElementById("old-browser");
if (warning && !recent) {
  warning.hidden = false;
  warning.addEventListener("click", (event) => event.target instanceof HTMLButtonElement && warning.remove());
}
