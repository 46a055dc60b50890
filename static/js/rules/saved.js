/** The choice of rules that this browser last made. */

import { getSetting, setSetting } from "../lib/settings.js";

/** @import {RulesChoice} from "../protocol.js" */

/**
 * Only the outline is checked here. The server judges the rules themselves.
 * @param {any} found
 * @returns {RulesChoice | null}
 */
export function asChoice(found) {
  const { preset, seats, rules } = found ?? {};
  const whole =
    typeof preset === "string" &&
    (seats === null || Number.isInteger(seats)) &&
    Object.getPrototypeOf(rules ?? []) === Object.prototype;
  return whole ? { preset, seats, rules } : null;
}

/** @returns {RulesChoice} */
export function startingChoice() {
  // The page names the game of its language's country, if the site has one.
  const preset = document.documentElement.dataset.preset ?? "river";
  return asChoice(getSetting("rules")) ?? { preset, seats: 4, rules: {} };
}

/** @param {RulesChoice} choice */
export function rememberChoice(choice) {
  setSetting("rules", choice);
}
