/** Getting text into and out of the browser. */

import { h } from "./dom.js";

// A file is kept this long, which gives the browser time to start saving it.
const DOWNLOAD_START_MS = 60_000;

/** @param {string} filename @param {string} text */
export function download(filename, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

/** @param {string} [accept] @returns {Promise<File | null>} */
export function chooseFile(accept) {
  return new Promise((done) => {
    // iOS may ignore an input that is not on the page.
    const input = h("input", { type: "file", accept, hidden: true });
    const finish = () => {
      input.remove();
      done(input.files?.[0] ?? null);
    };
    for (const type of ["change", "cancel"]) input.addEventListener(type, finish);
    document.body.append(input);
    input.click();
  });
}

/** Copy to the clipboard, and say whether that worked. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A phone on the local network has no clipboard API, as the page is not served over TLS.
    const focused = document.activeElement;
    const area = h("textarea", { class: "sr-only", readonly: true, value: text });
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/** Rows as CSV, with no text that a spreadsheet would run as a formula. @param {unknown[][]} rows */
export function csv(rows) {
  /** @param {unknown} value */
  const cell = (value) => {
    if (typeof value === "number") return String(value);
    const text = String(value ?? "").replace(/^[=+\-@\t\r]/, "'$&");
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}
