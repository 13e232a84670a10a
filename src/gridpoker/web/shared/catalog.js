/** The games that this room offers, with their defaults. The server writes them into the page. */

/** @import { Json, Terms } from "./types.js" */

/** @type {Record<string, {options: Json, terms: Terms & {shares_screen: boolean}}>} */
export const CATALOG = JSON.parse(document.getElementById("catalog")?.textContent ?? "{}");
