/** A tab that is left open across an upgrade of the room reloads, at a moment when that loses nothing. */

import { toast } from "./shared/dialog.js";
import { isFailedImport, messageOf } from "./shared/http.js";

const GONE = 410;

/** The server answers for the files of its own version only, this one among them. */
export async function isOutdated() {
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return answer?.status === GONE;
}

/** Reload, unless that would close a dialog or throw away what has been typed. */
export function reloadIfIdle() {
  const typed = [...document.querySelectorAll("input")].some(({ type, value }) => type === "text" && value);
  if (!typed && !document.querySelector("dialog[open]")) location.reload();
}

export async function reloadIfOutdated() {
  if (await isOutdated()) location.reload();
}

/** An outdated page cannot load the modules that it has not needed so far. */
export function catchFailedImports() {
  addEventListener("unhandledrejection", (event) => {
    if (!isFailedImport(event.reason)) return;
    event.preventDefault();
    toast(messageOf(event.reason), "error");
    reloadIfOutdated();
  });
}
