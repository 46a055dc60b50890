/** Installing the service worker, and giving it a copy of a page to open with no network. */

import { staticUrl } from "./dom.js";
import { language } from "./i18n.js";

export function installWorker() {
  // A new address installs the worker again, which then stores this release's offline page.
  const edition = new URLSearchParams({ files: new URL(staticUrl("")).pathname, language });
  // Plain HTTP has no service workers, and private browsing may refuse one.
  addEventListener("load", () =>
    navigator.serviceWorker?.register(`/service-worker.js?${edition}`).catch(() => {}),
  );
}

/**
 * Stores this page and its files. Browsers allow it only over https and on localhost.
 * @param {string} name The cache that is this page's own.
 * @param {string[]} later Files that the page may not have asked for yet.
 */
export async function keepOffline(name, later) {
  installWorker();
  if (!globalThis.caches) return;
  /** @type {NodeListOf<HTMLLinkElement & HTMLScriptElement>} */
  const linked = document.querySelectorAll("link[href], script[src]");
  const files = [
    ...[...linked].map(({ href, src }) => href ?? src),
    ...performance.getEntriesByType("resource").map(({ name }) => name),
    ...later,
  ].map((address) => new URL(address).pathname);
  const lasting = files.filter((path) => path.startsWith("/static/"));
  const paths = new Set([location.pathname, ...lasting]);
  try {
    const cache = await caches.open(name);
    await cache.addAll([...paths]);
    for (const old of await cache.keys())
      if (!paths.has(new URL(old.url).pathname)) await cache.delete(old);
  } catch {
    // There is no network or no room. `addAll` stores all or nothing, so an earlier copy is whole.
  }
}
