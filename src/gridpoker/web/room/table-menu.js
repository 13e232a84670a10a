/** The menu in a table's header. */

import { listedPages } from "../games.js";
import { menu } from "../shared/dialog.js";
import { button } from "../shared/forms.js";
import { joinMenus, seatChoices, tableChoices } from "./state/menu.js";

/** @import { Game, MenuItem, TableComponent } from "../shared/types.js" */
/** @import { Commands } from "./commands.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Choice } from "./state/menu.js" */

/** @param {LiveTable} live @param {Game} game @param {Commands} commands @param {TableComponent} component */
export function tableMenu(live, game, commands, component) {
  /** @type {MenuItem[]} */
  let pages = [];
  listedPages(game).then((listed) => {
    pages = listed.map((page) => ({
      id: `page:${page.path}`,
      label: page.title,
      icon: "book",
      group: "study",
      href: `/${game.name}/${page.path}`,
    }));
  });
  /** @param {Choice} choice */
  const item = ({ label, icon, command, group, seat }) => ({
    id: command,
    label,
    icon,
    group,
    run: () => commands[command](seat),
  });
  const opener = button("Menu", null, { kind: "quiet", icon: "menu", iconOnly: true });
  opener.setAttribute("aria-haspopup", "menu");
  opener.addEventListener("click", () => {
    const choices = [...tableChoices(live.table), ...seatChoices(live.table, live.now())];
    menu(opener, joinMenus(component.menu?.() ?? [], [...choices.map(item), ...pages]));
  });
  return opener;
}
