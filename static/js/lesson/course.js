/** Getting from one step of the lesson to the next, and on to a game. */

import { leaveFor } from "../lib/actions.js";
import { api } from "../lib/api.js";
import { gettext } from "../lib/i18n.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { waitingTable } from "./call-back.js";

const FIRST_GAME = { seats: 3, rules: { schedule: [3, 4, 5] }, cpu: "beginner", pace: "relaxed" };

/** @returns {number[]} The steps passed on this device. */
export function stepsDone() {
  return getSetting("stepsDone");
}

/** @param {number} step */
export function markDone(step) {
  setSetting("stepsDone", [...new Set([...stepsDone(), step])]);
}

/**
 * One try takes another's place in the history, so that Back leads to the list of steps.
 * @param {string} path
 */
function go(path) {
  if (!document.querySelector(".table")) return leaveFor(path);
  location.replace(path);
  return new Promise(() => {});
}

/** @param {number} step */
export async function openStep(step) {
  const { code } = await api("POST", "/api/v1/lesson", { step });
  await go(`/learn/${code}${location.search}`);
}

/** What follows the lesson: the table that waits for this player, or else a game of their own. */
export function afterLesson() {
  if (waitingTable)
    return { label: gettext("Back to your table"), act: () => go(`/r/${waitingTable}`) };
  async function act() {
    const { code } = await api("POST", "/api/v1/rooms", { ...FIRST_GAME, start: true });
    await go(`/r/${code}`);
  }
  return { label: gettext("Play a short game"), act };
}
