/** Keeping a panel in step with the room, without disturbing whoever is using it. */

import { el, icon } from "../lib/dom.js";

/** @import {Link} from "../table/link.js" */
/** @import {Refusal, State} from "../table/types.js" */

/**
 * A piece of a panel. It is built once, and `refresh` changes only what the room has changed.
 * After a refusal, `revert` puts back a control that shows what was asked for.
 * @typedef {{refresh: () => void, revert?: (refusal: Refusal) => void}} Follower
 * @typedef {Follower & {element: HTMLElement}} Part
 */

/** @param {State} state */
export function isHost({ you, host }) {
  return you !== null && you === host;
}

/** @param {State} state */
export function hostName({ host, seats }) {
  return host === null ? null : (seats[host]?.name ?? null);
}

/**
 * Refreshes parts now and after each change. If the focused control goes, the focus stays near it.
 * @param {Link} link
 * @param {HTMLElement} root
 * @param {Follower[]} parts
 * @returns {() => void} Stops.
 */
export function follow(link, root, parts) {
  function refresh() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const refuge = /** @type {HTMLElement} */ (focused?.closest("[tabindex='-1']") ?? root);
    for (const part of parts) part.refresh();
    if (!focused || !isGone(focused)) return;
    const near = isGone(refuge) ? root : refuge;
    near.tabIndex = -1;
    near.focus({ preventScroll: true });
  }
  const stops = [
    link.on("state", refresh),
    link.on("presence", refresh),
    link.on("error", (refusal) => {
      for (const part of parts) part.revert?.(refusal);
    }),
  ];
  refresh();
  return () => {
    for (const stop of stops) stop();
  };
}

/** @param {Element} element */
function isGone(element) {
  return !element.isConnected || element.closest("[hidden]") !== null;
}

/**
 * A refresh that draws only when what `read` gives has changed.
 * @template T
 * @param {() => T} read
 * @param {(value: T) => void} draw
 */
export function onChange(read, draw) {
  /** @type {string | undefined} */
  let drawn;
  return () => {
    const value = read();
    const key = JSON.stringify([value]);
    if (key === drawn) return;
    drawn = key;
    draw(value);
  };
}

/**
 * Rewriting a live region with the same words would read them out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} words
 * @param {() => unknown} onclick
 * @param {{kind?: string, picture?: string}} [look] With "icon-only", the words are its name.
 */
export function button(words, onclick, { kind = "", picture } = {}) {
  const bare = kind.includes("icon-only");
  return el(
    "button",
    { class: `button ${kind}`, type: "button", onclick, "aria-label": bare ? words : null },
    picture && icon(picture),
    !bare && el("span", {}, words),
  );
}
