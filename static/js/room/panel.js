/** Keeping a panel in step with the room, without disturbing whoever is using it. */

import { el, icon } from "../lib/dom.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Refusal, State} from "./types.js" */

/**
 * A piece of a panel. It is built once, and `refresh` changes only what the room has changed.
 * After a refusal, `revert` puts back a control that shows what was asked for.
 * @typedef {{refresh: () => void, revert?: (refusal: Refusal) => void}} Updater
 * @typedef {Updater & {element: HTMLElement}} Component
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
 * Refreshes components now and after each change. If the focused control goes, the focus stays near it.
 * @param {RoomConnection} room
 * @param {HTMLElement} root
 * @param {Updater[]} components
 * @returns {() => void} Stops.
 */
export function keepUpdated(room, root, components) {
  function refresh() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const refuge = /** @type {HTMLElement} */ (focused?.closest("[tabindex='-1']") ?? root);
    for (const component of components) component.refresh();
    if (!focused || !isGone(focused)) return;
    const near = isGone(refuge) ? root : refuge;
    near.tabIndex = -1;
    near.focus({ preventScroll: true });
  }
  const stops = [
    room.on("state", refresh),
    room.on("presence", refresh),
    room.on("error", (refusal) => {
      for (const component of components) component.revert?.(refusal);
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
