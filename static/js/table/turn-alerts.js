/** Tells a player that it is their turn, by title, sound and vibration, and keeps the screen on. */

import { gettext } from "../lib/i18n.js";
import { getSetting } from "../lib/settings.js";
import { playSound } from "./sound.js";

/** @import {Scene} from "./playback.js" */

const BUZZ_MS = 40;

function keepAwake() {
  // Refused on a low battery, and absent over plain HTTP. Play goes on either way.
  return navigator.wakeLock?.request().catch(() => null);
}

export function turnAlerts() {
  const title = document.title;
  /** @type {Scene | undefined} */
  let before;
  let lock = keepAwake();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && before?.beat !== "game-over") lock = keepAwake();
  });

  return (/** @type {Scene} */ scene) => {
    const { prompt, beat, you } = scene;
    document.title = prompt ? gettext("● Your turn · %(title)s", { title }) : title;
    // At instant pace it is always your turn, so only a hidden page needs an alert.
    const worthCalling = document.hidden || scene.trick_pause > 0;
    if (prompt && prompt.id !== before?.prompt?.id && worthCalling) {
      playSound("turn");
      if (getSetting("vibration") && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(BUZZ_MS);
    } else if (before && beat === "scores" && before.beat !== beat && you !== null) {
      playSound(scene.seats[you]?.bid === scene.seats[you]?.taken ? "made" : "missed");
    } else if (before && scene.trick.length > before.trick.length && scene.trick_pause > 0) {
      if (!document.hidden) playSound("card");
    }
    if (beat === "game-over") lock?.then((held) => held?.release());
    before = scene;
  };
}
