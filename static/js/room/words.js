/** What a room's settings are called, and what its waiting room says. */

import { gettext, ngettext } from "../lib/i18n.js";
import { hostName, isHost } from "../table/state.js";

/** @import {Choices} from "../lib/fields.js" */

/** @import {State} from "../protocol.js" */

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

/** @param {State} state */
export function hasFreeSeat({ seats, options }) {
  return !options.locked && seats.some((seat) => !seat?.player);
}

/** @param {State} state */
export function waitingFor(state) {
  const { you, seats, options, starts_at } = state;
  if (you === null) {
    if (options.locked) return gettext("The table is locked. You can watch.");
    return hasFreeSeat(state)
      ? gettext("There is a seat for you.")
      : gettext("Every seat is taken. You can watch.");
  }
  if (starts_at !== null) return gettext("CPUs will fill any open seat.");
  if (!isHost(state))
    return gettext("Waiting for %(host)s to start.", { host: hostName(state) ?? "" });
  const open = seats.filter((seat) => !seat).length;
  if (open === 0) return gettext("Every seat is filled.");
  return ngettext(
    "A CPU (%(level)s) will fill the open seat.",
    "%(count)s CPUs (%(level)s) will fill the open seats.",
    open,
    { level: wordsFor(LEVELS, options.cpu) },
  );
}
