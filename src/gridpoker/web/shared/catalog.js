/** The games that this room offers, with their defaults. The server writes them into the page. */

/** @import { CatalogEntry } from "./types.js" */

/** @type {Record<string, CatalogEntry>} */
export const CATALOG = JSON.parse(document.getElementById("catalog")?.textContent ?? "{}");
