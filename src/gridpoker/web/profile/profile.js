/** The profile: the player's results, ratings and friends, and the way to their devices and data. */

import { setTitle, showScreen } from "../frame.js";
import { loadGames } from "../games.js";
import { balance } from "../room/balance.js";
import { fill, h } from "../shared/dom.js";
import { get } from "../shared/http.js";
import { icon } from "../shared/icons.js";
import { avatar } from "../shared/seat.js";
import { friendsPanel } from "./friends.js";
import { ratingPanel } from "./rating.js";
import { gameWords } from "./state.js";

/** @import { GameTally, OwnProfile } from "../room/wire.js" */
/** @import { Game, Me } from "../shared/types.js" */

/** @param {Me} me @param {AbortSignal} signal */
export async function showProfile(me, signal) {
  /** @type {[OwnProfile, { games: Map<string, Game> }]} */
  const [profile, { games }] = await Promise.all([get("/api/me/profile", signal), loadGames()]);
  signal.throwIfAborted();
  const header = [
    h("span", { class: "section" }, "Profile"),
    h("div", { class: "tools" }, balance(me, signal)),
  ];
  const main = showScreen({ header });
  setTitle("Profile");
  main.classList.add("profile");
  const tallies = new Map(profile.games.map((tally) => [tally.game, tally]));
  const ratings = profile.ratings.map((rating) => {
    const game = games.get(rating.game);
    return game && ratingPanel(rating, game);
  });
  fill(
    main,
    h(
      "div",
      { class: "profile-name" },
      avatar(me.name),
      h("h1", null, me.name),
      h("a", { class: "btn", href: "/me/devices" }, "Devices"),
    ),
    h(
      "div",
      { class: "profile-games" },
      [...games.values()].map((game) => gamePanel(game, tallies.get(game.name))),
    ),
    h("div", { class: "profile-columns" }, ratings, friendsPanel(profile.friends, games, me)),
    h(
      "div",
      { class: "profile-data" },
      h(
        "a",
        { class: "btn quiet", href: "/api/me/data", download: "" },
        icon("download"),
        "Download your data",
      ),
      h("p", { class: "muted" }, "One JSON file, with every round as you saw it."),
    ),
  );
}

/** @param {Game} game @param {GameTally | undefined} tally */
function gamePanel(game, tally) {
  const words = tally && gameWords(tally, game);
  return h(
    "section",
    { class: "panel", "aria-label": game.title },
    h("h2", null, game.title),
    words && h("b", { class: ["num", words.tone] }, words.figure),
    h(
      "p",
      { class: "muted num" },
      (words?.lines ?? ["Not played yet"]).map((line) => h("span", null, line)),
    ),
    tally && h("a", { class: "btn quiet small", href: `/${game.name}/stats` }, "Statistics"),
  );
}
