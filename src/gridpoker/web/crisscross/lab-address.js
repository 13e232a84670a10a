/** A position in the lab's address, so that a link or a reload shows the same hand. */

/** @typedef {{ hole: string[], across: string[], down: string[], bets: number[] }} CardsAndBets */

/** @param {CardsAndBets} position */
export function addressFields({ hole, across, down, bets }) {
  return { hole: hole.join(""), across: across.join(""), down: down.join(""), bets: bets.join(",") };
}

/** @param {CardsAndBets & { ante: number | null }} position */
export function labAddress(position) {
  const fields = Object.entries({ ...addressFields(position), ante: String(position.ante) });
  return `/crisscross/lab?${new URLSearchParams(fields.filter(([, value]) => value))}`;
}
