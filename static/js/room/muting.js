/** Whose talk this device does not show. Nobody is told that they have been muted. */

import { getSetting, setSetting } from "../lib/settings.js";

const MOST_MUTED = 200;

/** @returns {string[]} */
function muted() {
  const players = getSetting("muted");
  return Array.isArray(players) ? players : [];
}

/** @param {string | undefined} player */
export function isMuted(player) {
  return player !== undefined && muted().includes(player);
}

/**
 * Whether someone's talk is hidden: by this device, or because the host has removed them.
 * @param {import("../protocol.js").State} state
 * @param {string | undefined} player
 */
export function isSilenced({ speakers }, player) {
  return isMuted(player) || speakers.some((one) => one.player === player && one.removed);
}

/**
 * @param {string} player
 * @param {boolean} mute
 */
export function setMuted(player, mute) {
  const others = muted().filter((other) => other !== player);
  setSetting("muted", mute ? [...others, player].slice(-MOST_MUTED) : others);
}
