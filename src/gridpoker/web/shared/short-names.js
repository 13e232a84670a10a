/** Shortening people's names so that those at one table can still be told apart. */

// The narrowest label shows this many letters from the start of a name, and this many more.
const HEAD_LETTERS = 4;
const TAIL_LETTERS = 3;

/**
 * The head of a name may be cut short. The tail, which is empty unless another name starts alike,
 * is what tells it from the others.
 * @typedef {{ head: string, tail: string }} NameParts
 */

/** @param {string} text */
const letters = (text) => [...text];

/** @param {string} name @param {number} from @param {number} [to] */
const stretch = (name, from, to) => letters(name).slice(from, to).join("");

/** "Christopher" and " A.", for Christopher Anderson. @param {string} name */
function byLastWord(name) {
  const space = name.lastIndexOf(" ");
  if (space < 0) return { head: name, tail: "" };
  const word = name.slice(space + 1);
  const short = letters(word).length <= TAIL_LETTERS ? word : `${stretch(word, 0, 1)}.`;
  return { head: name.slice(0, space), tail: ` ${short}` };
}

/** "Christ" and "ina". @param {string} name */
function byEnding(name) {
  const cut = Math.max(HEAD_LETTERS, letters(name).length - TAIL_LETTERS);
  return { head: stretch(name, 0, cut), tail: stretch(name, cut) };
}

/** The letters at which the names first differ. @param {string} name @param {string[]} alike */
function byDifference(name, alike) {
  const own = letters(name);
  const cut = own.findIndex((letter, place) => alike.some((other) => letters(other)[place] !== letter));
  if (cut < 0) return { head: name, tail: "" };
  const end = cut + TAIL_LETTERS - 1;
  return { head: stretch(name, 0, cut), tail: stretch(name, cut, end) + (end < own.length ? "…" : "") };
}

/** @param {string} name @param {string[]} alike */
function byNumber(name, alike) {
  return { head: name, tail: ` ${alike.indexOf(name) + 1}` };
}

/**
 * @param {string} name
 * @param {string[]} names everyone at the table
 * @returns {NameParts}
 */
export function nameParts(name, names) {
  const start = (/** @type {string} */ each) => stretch(each, 0, HEAD_LETTERS).toLowerCase();
  const alike = [...new Set([...names, name])].filter((other) => start(other) === start(name));
  if (alike.length === 1) return { head: name, tail: "" };
  const tellsApart = (/** @type {typeof byNumber} */ split) =>
    new Set(alike.map((each) => split(each, alike).tail.trim().toLowerCase())).size === alike.length;
  return ([byLastWord, byEnding, byDifference].find(tellsApart) ?? byNumber)(name, alike);
}

/**
 * A name in at most `most` letters, for a sentence or a label of a known width: "Chris… A.".
 * @param {string} name
 * @param {string[]} names everyone at the table
 * @param {number} most nine or more
 */
export function shortName(name, names, most) {
  if (letters(name).length <= most) return name;
  const { head, tail } = nameParts(name, names);
  const room = most - letters(tail).length;
  return letters(head).length <= room ? head + tail : `${stretch(head, 0, room - 1).trimEnd()}…${tail}`;
}
