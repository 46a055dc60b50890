/** The table's few sounds, synthesised so that nothing is fetched. */

import { getSetting } from "../lib/settings.js";

/** @satisfies {Record<string, {notes: number[], seconds: number, volume: number}>} */
const SOUNDS = {
  turn: { notes: [659, 880], seconds: 0.35, volume: 0.09 },
  card: { notes: [170], seconds: 0.06, volume: 0.16 },
  made: { notes: [523, 659, 784], seconds: 0.5, volume: 0.08 },
  missed: { notes: [330, 262], seconds: 0.45, volume: 0.08 },
};
const NOTE_GAP = 0.09;
const SILENCE = 0.0001;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers let sound begin only from something that the player does. */
function wake() {
  if (!getSetting("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
}

// Not within the tap itself: starting the audio device can take longer than a frame.
if (navigator.userActivation?.hasBeenActive) setTimeout(wake);
addEventListener("click", () => setTimeout(wake));
addEventListener("keyup", () => setTimeout(wake));

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (audio?.state !== "running" || !getSetting("sound")) return;
  const { notes, seconds, volume } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENCE, start + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
