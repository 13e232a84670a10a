// Runs in the page, for page.py.

// Safari 16.4 has neither.
delete AbortSignal.any;
delete Element.prototype.checkVisibility;

const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...parts) => errors.push(parts.join(" "));

const matching = (selector, words) =>
  [...document.querySelectorAll(selector)].filter((each) =>
    new RegExp(words).test((each.ariaLabel ?? each.textContent).trim()),
  );

let answer = null;
let lastPlace = "";

window.helpers = {
  errors,
  has: (selector, words) =>
    // biome-ignore lint/performance/useDomNodeTextContent: only the words that are drawn count.
    [...document.querySelectorAll(selector)].some((each) => new RegExp(words).test(each.innerText)),
  atLeast: (count, selector) => document.querySelectorAll(selector).length >= count,
  cards: (places) =>
    [...document.querySelectorAll(`${places} > playing-card`)].map((card) => [
      card.parentNode.dataset.square ?? null,
      card.dataset.card,
    ]),
  post(path, body) {
    const headers = { "content-type": "application/json" };
    answer = null;
    fetch(path, { method: "POST", headers, body: JSON.stringify(body) }).then(async (response) => {
      answer = await response.json();
    });
  },
  answer: () => answer,
  place(selector, words) {
    const target = matching(selector, words).find((each) => each.offsetWidth > 0);
    if (!target || target.matches(":disabled, [aria-disabled=true]")) return null;
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const place = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const atRest = lastPlace === String(place);
    lastPlace = String(place);
    return atRest && target.contains(document.elementFromPoint(...place)) ? place : null;
  },
};
