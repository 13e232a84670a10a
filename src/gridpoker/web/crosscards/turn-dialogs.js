/** Dialogs that belong to one turn. At a shared screen they would show its rack to the next player. */

/** Mark a dialog, by any element in it, as being for this turn only. @param {HTMLElement} content */
export function forThisTurn(content) {
  content.dataset.thisTurn = "";
  return content;
}

/** An error is cleared too, since the reason why a move is illegal names its cards. */
export function closeTurnDialogs() {
  for (const box of document.querySelectorAll("dialog"))
    if (box.querySelector("[data-this-turn]")) box.close();
  document.querySelector(".toast.error")?.remove();
}
