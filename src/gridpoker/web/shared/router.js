/** Moving between pages without reloading. */

/** @type {(url: URL, signal: AbortSignal) => void} */
let show = () => {};
let visit = new AbortController();
let shown = "";

function route() {
  visit.abort();
  visit = new AbortController();
  shown = location.pathname + location.search;
  show(new URL(location.href), visit.signal);
}

/** @param {string} url @param {{ replace?: boolean }} [options] */
export function navigate(url, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  route();
}

/** Show this page and every later one. The signal aborts when a page is left. @param {typeof show} showPage */
export function startRouter(showPage) {
  show = showPage;
  addEventListener("popstate", () => {
    if (location.pathname + location.search !== shown) route();
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const href = link.getAttribute("href") ?? "";
    if (!/^\/(?!\/|api\/|static\/)/.test(href) || link.target || link.hasAttribute("download")) return;
    event.preventDefault();
    navigate(href);
  });
  route();
}
