/** What the profile says of a player's results and rating. */

import { roundWord } from "../room/state/result.js";
import { number, percent, plural, signed, signedMoney, tone } from "../shared/format.js";

/** @import { FriendTally, GameTally, OwnRating, Tally, Unrated } from "../room/wire.js" */
/** @import { Game } from "../shared/types.js" */
/** @typedef {Pick<Game, "scores" | "roundName">} Scoring */

// A chance is told no more finely than this, and is never none or certain.
const CHANCE_STEP = 0.05;

/** @type {Record<Unrated, string>} */
const UNRATED = {
  bot: "it was against a bot",
  not_two_players: "it had more than two players",
  shared_screen: "it was played on one screen",
  other_rules: "it was not on the standard board and rules",
  hint: "a hint was taken",
  take_back: "a move was taken back",
  from_record: "it was played on from a record",
  record_read: "its record, which shows both racks, was saved in mid-game",
  player_changed: "a seat changed hands or level",
  before_ratings: "it began before there were ratings",
  no_winner: "it ended with no winner",
  too_short: "it ended before both players had moved",
};

/** @param {Unrated | null} reason */
export const unratedNote = (reason) => (reason ? `Your last game was not rated: ${UNRATED[reason]}.` : "");

/** @param {number} amount @param {Scoring} game */
const chips = (amount, game) => (game.scores === "dollars" ? signedMoney : signed)(amount);

/** "3 won · 1 lost · 1 tied". @param {Tally} tally */
function record({ won, lost, tied }) {
  return [`${number(won)} won`, `${number(lost)} lost`, tied > 0 && `${number(tied)} tied`]
    .filter(Boolean)
    .join(" · ");
}

/**
 * One figure for a game, and the lines under it.
 * @param {GameTally} tally
 * @param {Scoring} game
 */
export function gameWords(tally, game) {
  const { rounds, won, total, best } = tally;
  const played = plural(rounds, roundWord(game));
  if (game.scores === "points") {
    const lines = [record(tally), best !== null && `Best score ${number(best)}`];
    return { figure: played, tone: "", lines: lines.filter((line) => line !== false) };
  }
  const lines = [`${played} · ${percent(won / rounds)} won`];
  if (best !== null && best > 0) lines.push(`Biggest win ${chips(best, game)}`);
  return {
    figure: `${chips(total, game)}${game.scores === "dollars" ? "" : " chips"}`,
    tone: tone(total),
    lines,
  };
}

/** @param {FriendTally} tally @param {Scoring} game */
export function friendWords(tally, game) {
  const { rounds, won, lost, tied, total, their_total: theirs } = tally;
  const played = plural(rounds, roundWord(game));
  if (game.scores !== "points") return `${played} · you ${chips(total, game)} · they ${chips(theirs, game)}`;
  return won + lost + tied === rounds ? record(tally) : `${played} · ${record(tally)}`;
}

/** The computer levels just under and over a rating. @param {Pick<OwnRating, "rating" | "marks">} rating */
export function nearestLevels({ rating, marks }) {
  const over = marks.findIndex((mark) => mark > rating);
  if (over < 0) return [marks.length - 1];
  return over === 0 ? [0] : [over, over - 1];
}

/** How well a level matches the player. @param {OwnRating} rating @param {string} name the level's */
export function evenWords({ games, even }, name) {
  if (games === 0) return `Start against ${name}. A few games will find your level.`;
  const chance = Math.min(1 - CHANCE_STEP, Math.max(1, Math.round(even.chance / CHANCE_STEP)) * CHANCE_STEP);
  return `${name} is your closest match. Your chance is about ${percent(chance)}.`;
}
