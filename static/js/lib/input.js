/** Reading taps and keys alike on every device and keyboard layout. */

/** @typedef {Pick<MouseEvent, "detail" | "timeStamp" | "clientX" | "clientY">} Click */

const DOUBLE_TAP = { ms: 350, pixels: 24 };

/**
 * Whether a click is the second half of a double tap. iOS gives every tap a `detail` of 1, so time
 * and place decide there. A click from a keyboard has a `detail` of 0.
 * @param {Click} click
 * @param {Click | undefined} previous
 */
export function isSecondTap({ detail, timeStamp, clientX, clientY }, previous) {
  if (detail !== 1 || !previous) return detail > 1;
  const distance = Math.hypot(clientX - previous.clientX, clientY - previous.clientY);
  return timeStamp - previous.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

/**
 * Starts watching the page's clicks, and gives a test that the second half of a double tap fails.
 * With no pauses, that half could land on buttons which the first half brought up.
 */
export function watchForFirstTaps() {
  /** @type {Click | undefined} */
  let first;
  addEventListener("click", (event) => {
    if (!isSecondTap(event, first)) first = event;
  });
  return (/** @type {Click} */ click) => !isSecondTap(click, first);
}

/**
 * The shortcut that a key press means. Where a layout types something else there, as the French
 * does on its digits and the Russian on its letters, the key's position decides.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 */
export function shortcutOf({ key, code, shiftKey }) {
  if (/^[\da-z?]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  // Punctuation and accented Latin letters on a letter's key are meant as themselves.
  const otherScript = /^\P{ASCII}+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return code.startsWith("Key") && otherScript ? code.slice(-1).toLowerCase() : key;
}
