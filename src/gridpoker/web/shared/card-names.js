/** The names of cards. A card is "As", null (face down), "?" (a joker) or "?Kh" (standing for another). */

export const RANKS = "23456789TJQKA";
export const SUITS = "cdhs";
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

const RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const SUIT_WORDS = ["clubs", "diamonds", "hearts", "spades"];

/** "10♥" for "Th". @param {string} name */
export function cardLabel(name) {
  if (name === "?") return "Joker";
  const [rank, suit] = name.slice(-2);
  return rank.replace("T", "10") + "♣♦♥♠"[SUITS.indexOf(suit)];
}

/** "ten of hearts" for "Th". @param {string | null} name @returns {string} */
export function cardSpoken(name) {
  if (!name) return "face-down card";
  if (name === "?") return "joker";
  if (name[0] === "?") return `joker as ${cardSpoken(name.slice(1))}`;
  return `${RANK_WORDS[RANKS.indexOf(name[0])]} of ${SUIT_WORDS[SUITS.indexOf(name[1])]}`;
}
