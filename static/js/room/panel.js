/** Keeping a panel up to date with the room's state, without moving the focus. */

/** @import {RoomConnection} from "./connection.js" */
/** @import {Error as Refusal, State} from "../protocol.js" */

/**
 * A piece of a panel. It is built once, and `refresh` changes only what the room has changed.
 * After a refusal, `revert` puts back a control that shows what was asked for.
 * @typedef {{refresh: () => void, revert?: (refusal: Refusal) => void}} Updater
 * @typedef {Updater & {element: HTMLElement}} Component
 */

/**
 * Refreshes components now and after each change. If the focused control goes, the focus moves
 * to the section that held it.
 * @param {RoomConnection} room
 * @param {HTMLElement} root
 * @param {Updater[]} components
 * @returns {() => void} Stops.
 */
export function keepUpdated(room, root, components) {
  function refresh() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const section = /** @type {HTMLElement} */ (focused?.closest("[tabindex='-1']") ?? root);
    for (const component of components) component.refresh();
    if (!focused || !isGone(focused)) return;
    const near = isGone(section) ? root : section;
    near.tabIndex = -1;
    near.focus({ preventScroll: true });
  }
  refresh();
  return room.on({
    state: refresh,
    presence: refresh,
    chat: refresh,
    error(refusal) {
      for (const component of components) component.revert?.(refusal);
    },
  });
}

/** @param {Element} element */
function isGone(element) {
  return !element.isConnected || element.closest("[hidden]") !== null;
}
