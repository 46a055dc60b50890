/** Speaks what the narrator tells, in the browser's own voice. */

import { locale } from "../lib/i18n.js";
import { getSetting, onSetting } from "../lib/settings.js";
import { onSaid } from "./narrator.js";
import { round } from "./readouts.js";
import { localVoice, whenVoiceLoads } from "./voice.js";

/** @import {Scene} from "./playback.js" */

/** Play is quicker than speech. With this much still to say, the voice skips to the present. */
const LONGEST_BACKLOG = 12;

let backlog = 0;

function hush() {
  speechSynthesis.cancel();
  backlog = 0;
}

/** @param {string} words */
function speak(words) {
  const voice = getSetting("speak") && localVoice();
  if (!voice) return;
  if (backlog >= LONGEST_BACKLOG) hush();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = locale;
  utterance.voice = voice;
  utterance.onend = () => {
    backlog = Math.max(backlog - 1, 0);
  };
  backlog += 1;
  speechSynthesis.speak(utterance);
}

export function speech() {
  /** @type {Scene | undefined} */
  let before;
  onSaid(speak);
  onSetting("speak", (on) => (on && before ? speak(round(before)) : hush()));
  addEventListener("pagehide", hush);
  return (/** @type {Scene} */ scene) => {
    if (!before) whenVoiceLoads(() => speak(round(before ?? scene)));
    // Someone who has moved has heard enough. The server's answer is told next.
    const moved = before?.prompt && !scene.prompt && scene.seq === before.seq;
    if (moved) hush();
    before = scene;
  };
}
