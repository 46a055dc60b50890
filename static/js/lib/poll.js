/** Keeps the element with `data-live="URL"` filled with the markup that the server has there. */

import { find } from "./dom.js";

const EVERY_MS = 3000;

/**
 * Whoever is reading keeps their place: the focus and open folds are found again by their ids.
 * @param {HTMLElement} region
 * @param {string} markup
 */
function replace(region, markup) {
  const focused = region.contains(document.activeElement) && document.activeElement?.id;
  const open = [...region.querySelectorAll("details[open]")].map((fold) => fold.id);
  region.innerHTML = markup;
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  if (focused) (document.getElementById(focused) ?? region).focus({ preventScroll: true });
}

/**
 * @param {() => void} [onGone] The server will no longer show it to this person.
 * @returns {() => Promise<void>} Refreshes at once.
 */
export function keepFilled(onGone) {
  const region = find("[data-live]");
  let shown = "";
  let timer = 0;

  async function update() {
    const response = await fetch(region.dataset.live ?? "");
    if ([403, 404].includes(response.status)) onGone?.();
    const markup = await response.text();
    // A button that is replaced under a finger loses its press.
    if (!response.ok || markup === shown || region.matches(":active")) return;
    shown = markup;
    replace(region, markup);
  }

  async function refresh() {
    // While there is no connection the last list stays, and the next try mends it.
    if (!document.hidden) await update().catch(() => {});
    clearTimeout(timer);
    timer = setTimeout(refresh, EVERY_MS);
  }

  document.addEventListener("visibilitychange", refresh);
  refresh();
  return refresh;
}
