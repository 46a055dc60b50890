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
 * @param {string} player
 * @param {boolean} mute
 */
export function setMuted(player, mute) {
  const others = muted().filter((other) => other !== player);
  setSetting("muted", mute ? [...others, player].slice(-MOST_MUTED) : others);
}
