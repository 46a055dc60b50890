/** Whether the person at this device is still new to the game. */

import { getSetting, setSetting } from "./settings.js";

const FIRST_GAMES = 3;

export function isNewcomer() {
  return getSetting("firstGames").length < FIRST_GAMES;
}

/** @param {string} code A game that they have played to its end. */
export function countGame(code) {
  const counted = getSetting("firstGames");
  if (isNewcomer() && !counted.includes(code)) setSetting("firstGames", [...counted, code]);
}

/** On for a player's first games, unless they have chosen either way. */
export function explainsTricks() {
  return getSetting("explainTricks") ?? isNewcomer();
}
