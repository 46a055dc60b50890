/** What the choices at a table are called. */

import { gettext, ngettext } from "../lib/i18n.js";

/** @import {Choices} from "../lib/fields.js" */

/** @type {Choices} */
export const LEVELS = [
  ["beginner", gettext("Beginner")],
  ["casual", gettext("Casual")],
  ["expert", gettext("Expert")],
];

/** @type {Choices} */
export const PACES = [
  ["relaxed", gettext("Relaxed")],
  ["normal", gettext("Normal")],
  ["fast", gettext("Fast")],
  ["instant", gettext("Instant")],
];

/**
 * @param {Choices} choices
 * @param {unknown} value
 */
export function wordsFor(choices, value) {
  return choices.find(([choice]) => choice === value)?.[1] ?? String(value);
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds >= 60 && seconds % 60 === 0
    ? ngettext("%(count)s minute", "%(count)s minutes", seconds / 60)
    : ngettext("%(count)s second", "%(count)s seconds", seconds);
}
