/** The games that this room offers, and its limits. The server writes them into the page. */

/** @import { CatalogEntry, Limits } from "../room/wire.js" */

/** @param {string} id */
const written = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "{}");

/** @type {Record<string, CatalogEntry>} */
export const CATALOG = written("catalog");

/** @type {Limits} */
export const LIMITS = written("limits");
