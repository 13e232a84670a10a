/**
 * Runs in the page, and lists what is wrong with the screen at its present size.
 * With a dialog open, only the dialog is looked at; otherwise the part that `within` selects, or all.
 */
export function audit({ leastButton, within }) {
  const LEAST_TEXT = 11;
  const LEAST_CARD = 22;
  const LEAST_LIST = 64;
  // Rounding, and the blank margins of letters, are not faults.
  const SLACK = 1.5;
  const CONTROLS =
    "button, a[href], input, select, textarea, summary, [role=button], [role=tab], [role=menuitem]";
  // A board's squares are as large as the board lets them be, and what is printed on a card or a
  // chip is a picture.
  const SQUARES = "[role=gridcell], [data-square]";
  const PICTURES = "playing-card, .chip, chip-stack > svg";
  // A game's emblem on the front page is there to be recognised, and not to be read.
  const ILLUSTRATIONS = ".home-picture[aria-hidden]";

  const root =
    [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(within ?? "body");
  const problems = new Set();
  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const describe = (element, text = element.ariaLabel ?? element.textContent) =>
    `<${[element.localName, ...element.classList].join(".")}> "${text.trim().slice(0, 40)}"`;
  const report = (kind, ...parts) => problems.add(`${kind}: ${parts.join(" ")}`);

  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  const width = ({ left, right }) => right - left;
  const height = ({ top, bottom }) => bottom - top;
  const shared = (a, b) =>
    box(
      Math.max(a.left, b.left),
      Math.max(a.top, b.top),
      Math.min(a.right, b.right),
      Math.min(a.bottom, b.bottom),
    );
  const spills = (inner, outer) => ({
    x: inner.left < outer.left - SLACK || inner.right > outer.right + SLACK,
    y: inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK,
  });

  function isShown(element) {
    if (element.closest(ILLUSTRATIONS)) return false;
    if (element.closest(".sr-only, .drawings, .flying, .toast, option, [inert]")) return false;
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  }

  /** What is in view of a rectangle, and whether the rest is lost or can be scrolled to. */
  function clip(rect, element) {
    let seen = rect;
    let lost = false;
    const scrolls = { x: false, y: false };
    let fixed = false;
    for (const outer of lineage(element)) {
      if (outer === document.body || fixed) break;
      const { overflowX, overflowY, position, display } = style(outer);
      fixed = position === "fixed";
      if (["inline", "contents"].includes(display)) continue;
      const frame = outer.getBoundingClientRect();
      for (const [axis, overflow] of Object.entries({ x: overflowX, y: overflowY })) {
        if (overflow === "visible") continue;
        if (["auto", "scroll"].includes(overflow)) scrolls[axis] = true;
        else lost ||= !scrolls[axis] && spills(seen, frame)[axis];
        const band =
          axis === "x" ? box(frame.left, -1e9, frame.right, 1e9) : box(-1e9, frame.top, 1e9, frame.bottom);
        seen = shared(seen, band);
      }
    }
    const tall = !fixed && !document.querySelector(".staged");
    const outside = spills(seen, box(0, tall ? -1e9 : 0, innerWidth, tall ? 1e9 : innerHeight));
    const inView = width(seen) > 0 && height(seen) > 0;
    return { seen, inView, lost: lost || (inView && (outside.x || outside.y)) };
  }

  /** The size at which text is drawn, after any zoom or transform. */
  function drawnSize(element) {
    const size = Number.parseFloat(style(element).fontSize);
    if (element instanceof SVGGraphicsElement) {
      const { a, b } = element.getScreenCTM();
      return size * Math.hypot(a, b);
    }
    return lineage(element).reduce((scaled, outer) => {
      const { transform, scale, zoom } = style(outer);
      const { a, b } = new DOMMatrix(transform === "none" ? undefined : transform);
      return scaled * Math.hypot(a, b) * (Number.parseFloat(scale) || 1) * Number(zoom);
    }, size);
  }

  /** Things that must not lie over each other, each as `{ element, name, seen }`. */
  const pieces = [];

  function checkText(node) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element) || element.closest(`${SQUARES}, ${PICTURES}`)) return;
    const name = describe(element, node.data);
    const size = drawnSize(element);
    if (size === 0) return;
    if (size < LEAST_TEXT - 0.05) report("small text", name, `${size.toFixed(1)} px`);
    const range = document.createRange();
    range.selectNodeContents(node);
    const holder = element.closest(CONTROLS);
    // Only a person's name may be shortened, and it says so with this class.
    const mayShorten = element.closest(".name");
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const margin = Math.max(0, (line.height - 0.75 * size) / 2);
      const letters = box(line.left, line.top + margin, line.right, line.bottom - margin);
      const { seen, inView, lost } = clip(letters, element);
      if (lost && !(mayShorten && width(seen) >= 3 * size)) report("cut off", name);
      if (!inView) continue;
      pieces.push({ element, name, seen });
      const out = holder?.matches("button, [role=button]") && spills(seen, holder.getBoundingClientRect());
      if (out?.x || out?.y) report("spills out of its button", name);
    }
  }

  function checkControl(control) {
    if (!isShown(control) || control.closest(SQUARES)) return;
    const target = control.matches("[type=checkbox], [type=radio]")
      ? (control.labels[0] ?? control)
      : control;
    const rect = target.getBoundingClientRect();
    if (rect.width === 0 || style(target).display === "inline") return;
    const name = describe(target);
    if (rect.height < leastButton - 0.5) report("small button", name, `${rect.height.toFixed(0)} px`);
    const { seen, inView, lost } = clip(rect, target.parentElement);
    if (lost) report("out of reach", name);
    else if (inView) pieces.push({ element: target, name, seen });
    return lost ? undefined : target;
  }

  /** Scrolled into view, a tap on its middle has to land on it. */
  function checkReach(target) {
    if (style(target).pointerEvents === "none") return;
    const scrolled = lineage(target).map((each) => [each, each.scrollLeft, each.scrollTop]);
    target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { left, top, width: across, height: down } = target.getBoundingClientRect();
    const hit = document.elementFromPoint(left + across / 2, top + down / 2);
    if (!target.contains(hit) && !hit?.closest(".toast")) {
      report("out of reach", describe(target), hit ? `under ${describe(hit)}` : "");
    }
    for (const [each, x, y] of scrolled) each.scrollTo({ left: x, top: y, behavior: "instant" });
  }

  function checkCard(card) {
    if (!isShown(card) || card.closest(SQUARES)) return;
    const rect = card.getBoundingClientRect();
    const name = describe(card);
    const { seen, inView, lost } = clip(rect, card.parentElement);
    if (card.dataset.card && rect.width < LEAST_CARD)
      report("small card", name, `${rect.width.toFixed(0)} px`);
    if (card.dataset.card && lost) report("cut off", name);
    if (card.dataset.card && inView) pieces.push({ element: card, name, seen, isCard: true });
  }

  function checkBoard(board) {
    if (!isShown(board)) return;
    const { seen, inView, lost } = clip(board.getBoundingClientRect(), board.parentElement);
    if (lost) report("cut off", describe(board));
    if (inView) pieces.push({ element: board, name: describe(board), seen });
  }

  function checkScrolling(element) {
    const { overflowX, overflowY } = style(element);
    const more = {
      x: /auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth + SLACK,
      y: /auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight + SLACK,
    };
    if (!(more.x || more.y) || !isShown(element) || element.matches("textarea, select, input")) return;
    if (!element.dataset.more) report("scrolls with no sign of it", describe(element));
    if (more.y && element.clientHeight < LEAST_LIST) {
      report("list too short", describe(element), `${element.clientHeight} px`);
    }
  }

  /** A wild card wears a tag that says which card it stands for. */
  function isTagOf(text, card) {
    return card.isCard && text.element.closest(".slot-role")?.previousElementSibling === card.element;
  }

  function checkOverlaps() {
    for (const [index, one] of pieces.entries()) {
      for (const other of pieces.slice(0, index)) {
        const both = shared(one.seen, other.seen);
        if (width(both) <= SLACK || height(both) <= SLACK) continue;
        if (one.element.contains(other.element) || other.element.contains(one.element)) continue;
        // Cards in one hand are fanned.
        const fanned = one.isCard && other.isCard && one.element.parentNode === other.element.parentNode;
        if (!fanned && !isTagOf(other, one)) report("overlap", other.name, "and", one.name);
      }
    }
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) checkText(texts.currentNode);
  const reachable = [...root.querySelectorAll(CONTROLS)].map(checkControl).filter(Boolean);
  root.querySelectorAll("playing-card").forEach(checkCard);
  root.querySelectorAll("[role=grid]").forEach(checkBoard);
  [root, ...root.querySelectorAll("*")].forEach(checkScrolling);
  checkOverlaps();
  reachable.forEach(checkReach);

  const page = document.documentElement;
  const across = within ? root : page;
  if (across.scrollWidth > across.clientWidth) report("the page scrolls sideways");
  if (document.querySelector(".staged") && page.scrollHeight > innerHeight) report("the table scrolls");
  return [...problems];
}
