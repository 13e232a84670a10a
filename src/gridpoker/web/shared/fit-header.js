/**
 * The header is one row of a fixed height. Rules, names and notices come in any length, so what
 * matters least gives way until the rest fits. Words that have given way are still read aloud.
 */

/** What gives way, first to last. The menu has all the tools that do, and Help has the rules. */
const GIVES_WAY = [
  ".tools .icon + .label",
  ".brand span",
  ".section:has(+ nav)",
  ".balance .chip",
  "nav + .tools .balance",
  "nav a span",
  ".optional ~ .optional",
  ".optional",
  ".top:has(.notice:not([data-tone=minor]) .text, .news p) .tour-offer",
  ".notice[data-tone=minor] .text",
  ".section:has(~ .notice .text, ~ .news p) small",
  ".section:has(~ .notice) > span",
  ".section small",
  ".section",
  ".news:not(:empty) + .notice",
  ".brand",
];
/** The parts that are too small if their content overflows. */
const PARTS = ".section, nav, .notice .text, .news p";

/** Keep a header fitted for as long as it is in the page. @param {HTMLElement} header */
export function keepFitted(header) {
  /** @type {Element[]} */
  const gone = [];
  function fit() {
    for (const element of gone.splice(0)) putAway(element, false);
    for (const selector of GIVES_WAY) {
      if (fits(header)) return;
      for (const element of header.querySelectorAll(selector)) {
        putAway(element, true);
        gone.push(element);
      }
    }
  }
  new MutationObserver(fit).observe(header, { subtree: true, childList: true });
  new ResizeObserver(fit).observe(header);
}

/** @param {Element} element @param {boolean} away */
function putAway(element, away) {
  if (element.matches("a, button")) element.toggleAttribute("hidden", away);
  else element.classList.toggle("sr-only", away);
}

/** @param {HTMLElement} header */
function fits(header) {
  const parts = [...header.querySelectorAll(PARTS)].filter((part) => !part.closest(".sr-only"));
  return (
    header.scrollWidth <= header.clientWidth &&
    parts.every((part) => part.scrollWidth <= part.clientWidth && part.scrollHeight <= part.clientHeight + 1)
  );
}
