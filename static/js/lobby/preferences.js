/** The CPUs' level and the pace that this browser last chose. */

import { segmentedField } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { LEVELS, PACES } from "../room/words.js";

/** @import {Choices} from "../lib/fields.js" */

/**
 * @param {string} name
 * @param {Choices} choices
 * @param {string} usual
 */
function stored(name, choices, usual) {
  return choices.find(([value]) => value === getSetting(name))?.[0] ?? usual;
}

export function preferences() {
  return { cpu: stored("cpu", LEVELS, "casual"), pace: stored("pace", PACES, "normal") };
}

export function preferenceFields() {
  const cpu = segmentedField(gettext("CPU level"), LEVELS, (level) => setSetting("cpu", level));
  const pace = segmentedField(gettext("Pace"), PACES, (speed) => setSetting("pace", speed));
  cpu.show(preferences().cpu);
  pace.show(preferences().pace);
  return [cpu, pace];
}
