/** What is inside a menu: its top page, and a page for each item that holds more items. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { MenuItem } from "./types.js" */

// The pixels between a menu and its button, and between a menu and the window's edge.
const GAP = 4;
const MARGIN = 6;

/**
 * One page shows at a time, and `turned` is called when another takes its place.
 * @param {(MenuItem | null)[]} items
 * @param {{ close: () => void, turned: () => void }} menu
 */
export function menuPages(items, { close, turned }) {
  /** @type {HTMLElement[]} */
  const pages = [];

  /** @param {HTMLElement} shown @param {HTMLElement | undefined} focus */
  function turnTo(shown, focus) {
    for (const each of pages) each.hidden = each !== shown;
    turned();
    focus?.focus();
  }

  /** @param {MenuItem | null} item */
  function draw(item) {
    if (!item) return h("hr");
    if (item.items) return group(item, item.items);
    return row(item, () => {
      close();
      item.run?.();
    });
  }

  /** @param {MenuItem} item @param {(MenuItem | null)[]} inner */
  function group(item, inner) {
    const enter = () => turnTo(below, enabledRows(below).at(1));
    const leave = () => turnTo(top, opener);
    const opener = row(item, enter);
    opener.setAttribute("aria-haspopup", "menu");
    opener.append(icon("next"));
    opener.addEventListener("keydown", (event) => event.key === "ArrowRight" && enter());
    const back = row({ label: item.label, icon: "back" }, leave);
    back.classList.add("back");
    back.setAttribute("aria-label", "Back");
    const below = page([back, h("hr"), ...inner.map(draw)]);
    below.setAttribute("aria-label", item.label);
    below.addEventListener("keydown", (event) => event.key === "ArrowLeft" && leave());
    below.hidden = true;
    pages.push(below);
    return opener;
  }

  const top = page(items.map(draw));
  pages.unshift(top);
  return pages;
}

/** Put a menu under its button, or over it where there is more room. @param {HTMLElement} menu @param {Element} anchor */
export function placeMenu(menu, anchor) {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const below = box.bottom + GAP;
  const fitsBelow = below + height < innerHeight || box.top < innerHeight / 2;
  const top = fitsBelow ? below : box.top - GAP - height;
  menu.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - MARGIN - height))}px`;
  menu.style.left = `${Math.max(MARGIN, Math.min(box.right, innerWidth - MARGIN) - width)}px`;
}

/** @param {HTMLElement[]} rows */
function page(rows) {
  const element = h("div", { class: "scrolls", role: "menu" }, rows);
  element.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const enabled = enabledRows(element);
    const at = enabled.findIndex((each) => each.matches(":focus"));
    enabled.at((at + step) % enabled.length)?.focus();
  });
  return element;
}

/** @param {HTMLElement} shown a page */
function enabledRows(shown) {
  return /** @type {HTMLElement[]} */ ([...shown.querySelectorAll("[role^=menuitem]:not(:disabled)")]);
}

/** @param {MenuItem} item @param {() => void} onclick @returns {HTMLElement} */
function row({ label, icon: named, checked, href, disabled }, onclick) {
  const picture = checked ? "check" : named;
  const content = [picture ? icon(picture) : h("span", { class: "icon" }), h("span", null, label)];
  if (href && !disabled) return h("a", { role: "menuitem", href, onclick }, content);
  const role = checked === undefined ? "menuitem" : "menuitemcheckbox";
  return h("button", { role, "aria-checked": checked, type: "button", disabled, onclick }, content);
}
