/**
 * Makes the browser's Back close a dialog, by keeping a spare entry in the history above the page's.
 *
 * The entry stays when a dialog is closed some other way, because going back to drop it would
 * cancel any navigation that the dialog has just begun. Back then passes through it.
 */

let onSpareEntry = Boolean(history.state?.spare);

export function catchBack() {
  if (onSpareEntry) return;
  // Returning to the page's own entry must not undo scrolling that was done since.
  history.scrollRestoration = "manual";
  history.replaceState({ underSpare: true }, "");
  history.pushState({ spare: true }, "");
  history.scrollRestoration = "auto";
  onSpareEntry = true;
}

addEventListener("popstate", ({ state }) => {
  const wentBack = onSpareEntry && state?.underSpare;
  onSpareEntry = Boolean(state?.spare);
  if (!wentBack) return;
  /** @type {HTMLDialogElement[]} */
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  if (open.length === 0) return history.back();
  open.pop()?.close();
  if (open.length > 0) catchBack();
});
