/**
 * Keeps the screen on for as long as `wanted` says so.
 * @param {() => boolean} wanted
 * @returns {() => void} Call it when the answer may have become no.
 */
export function keepAwake(wanted) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock;
  let asking = false;

  async function take() {
    if (asking || document.hidden || !wanted() || (lock && !lock.released)) return;
    asking = true;
    // It is refused on a low battery, and absent over plain HTTP. The page works either way.
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    asking = false;
  }

  take();
  // Hiding the page releases the lock, and Safari grants one only during a tap or a key press.
  for (const type of ["visibilitychange", "click", "keydown"])
    document.addEventListener(type, take, { capture: true });
  return () => {
    if (!wanted()) lock?.release();
  };
}
