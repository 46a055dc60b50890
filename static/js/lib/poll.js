/** Keeping a page up to date by asking the server again. */

import { request } from "./api.js";

/**
 * Calls `update` now and then, while the page is in view. A failed call is left to the next one.
 * @param {() => Promise<unknown>} update
 * @param {() => number} waitMs
 * @returns {() => Promise<void>} Updates at once.
 */
export function poll(update, waitMs = () => 3000) {
  let timer = setTimeout(run, waitMs());
  async function run() {
    let failed = false;
    try {
      if (!document.hidden) await update();
    } catch {
      failed = true;
    }
    clearTimeout(timer);
    // The random part spreads out pages that were opened together, and more so after a failure.
    timer = setTimeout(run, waitMs() * (0.8 + Math.random() * (failed ? 2 : 0.2)));
  }
  document.addEventListener("visibilitychange", run);
  return run;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Puts the server's markup into a region. Open folds stay open, and the focus stays where it was.
 * @param {HTMLElement} region
 * @param {string} markup
 */
export function swapMarkup(region, markup) {
  // A button that is replaced under a finger loses its press.
  if (markup === (shown.get(region) ?? region.innerHTML) || region.matches(":active")) return;
  shown.set(region, markup);
  const key = (/** @type {Element} */ element) => element.id || element.getAttribute("href");
  const focused = region.querySelector(":focus");
  const open = [...region.querySelectorAll("details[open]")].map(key);
  region.innerHTML = markup;
  for (const fold of region.querySelectorAll("details")) fold.open ||= open.includes(key(fold));
  if (!focused) return;
  const same = [...region.querySelectorAll("[id], a")].find((one) => key(one) === key(focused));
  /** @type {HTMLElement} */ (same ?? region).focus({ preventScroll: true });
}

/**
 * Keeps an element with `data-live="URL"` filled with the markup that the server has there.
 * @param {HTMLElement} region
 * @param {object} [handlers]
 * @param {() => void} [handlers.onGone] The server will no longer show it to this person.
 * @param {() => unknown} [handlers.onPolled]
 */
export function pollRegion(region, { onGone, onPolled } = {}) {
  const refresh = poll(async () => {
    const response = await request(region.dataset.live ?? "");
    if ([403, 404].includes(response.status)) onGone?.();
    if (!response.ok) return;
    swapMarkup(region, await response.text());
    await onPolled?.();
  });
  refresh();
  return refresh;
}
