/** The voice that speaks the play. A remote one would send the names and the hand to a server. */

import { language } from "../lib/i18n.js";

export function localVoice() {
  return speechSynthesis
    .getVoices()
    .find(({ lang, localService }) => localService && lang.startsWith(language));
}

/**
 * A browser may list its voices only some time after it is first asked.
 * @param {() => void} action Runs once there is a local voice, which may be never.
 */
export function whenVoiceLoads(action) {
  if (localVoice()) return action();
  // Safari before 16 has no such event.
  speechSynthesis.addEventListener?.("voiceschanged", () => whenVoiceLoads(action), { once: true });
}
