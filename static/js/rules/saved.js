/** Where a choice of rules comes from before anyone makes one: a link, or the last game. */

import { gettext } from "../lib/i18n.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { toast } from "../lib/toast.js";

/** @import {RulesChoice} from "../protocol.js" */

/**
 * Only the outline is checked here. The server judges the rules themselves.
 * @param {any} found
 * @returns {RulesChoice | null}
 */
function asChoice(found) {
  const { preset, seats, rules } = found ?? {};
  const whole =
    typeof preset === "string" &&
    (seats === null || Number.isInteger(seats)) &&
    Object.getPrototypeOf(rules ?? []) === Object.prototype;
  return whole ? { preset, seats, rules } : null;
}

/** @param {URLSearchParams} query */
function read(query) {
  try {
    return asChoice({
      preset: query.get("preset")?.trim().toLowerCase(),
      seats: query.get("seats") ? Number(query.get("seats")) : null,
      rules: JSON.parse(query.get("rules") || "{}"),
    });
  } catch {
    return null;
  }
}

const query = new URLSearchParams(location.search);
const linked = read(query);
if (query.has("preset") && !linked)
  toast(gettext("The rules in that link are cut short. Ask for it again."), { tone: "bad" });

/** The rules that this page's address carries, if it carries any. */
export function linkedChoice() {
  return linked;
}

/** @returns {RulesChoice} */
export function startingChoice() {
  return linked ?? asChoice(getSetting("rules")) ?? { preset: "river", seats: 4, rules: {} };
}

/** @param {RulesChoice} choice */
export function rememberChoice(choice) {
  setSetting("rules", choice);
}

/**
 * An address that opens the home page with these rules.
 * @param {RulesChoice} choice
 * @param {string} [site] Any address on the site, as other devices reach it.
 */
export function rulesLink({ preset, seats, rules }, site = location.origin) {
  const query = new URLSearchParams({ preset });
  if (seats) query.set("seats", String(seats));
  if (Object.keys(rules).length > 0) query.set("rules", JSON.stringify(rules));
  return new URL(`/?${query}`, site).href;
}
