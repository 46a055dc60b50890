/** Where this browser keeps pads between visits, and which of them it may forget. */

import { api } from "../lib/api.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { Outbox } from "./outbox.js";

const PADS_KEPT = 5;
const PARTS = ["answers", "edits", "tricks"];

/**
 * @param {string} code
 * @returns {import("./outbox.js").Storage}
 */
export function storageOf(code) {
  return {
    get: (name) => getSetting(`pad.${code}.${name}`),
    set: (name, value) => setSetting(`pad.${code}.${name}`, value),
  };
}

/**
 * @param {string} code
 * @param {() => void} [onChange]
 */
export function outboxOf(code, onChange) {
  return new Outbox(code, { storage: storageOf(code), request: api, onChange });
}

/** @returns {string[]} The codes of the pads on this device, the last opened first. */
function keptPads() {
  return getSetting("pads") ?? [];
}

/** @param {string} code */
function hasUnsent(code) {
  return Object.keys(outboxOf(code).unsent).length > 0;
}

/**
 * Notes that a pad is open, and forgets old ones that have nothing left to send.
 * @param {string} code
 */
export function notePad(code) {
  const codes = [...new Set([code, ...keptPads()])];
  setSetting("pads", codes);
  for (const old of codes.slice(PADS_KEPT)) if (!hasUnsent(old)) forgetPad(old);
}

/** @param {string} code */
export function forgetPad(code) {
  for (const part of PARTS) storageOf(code).set(part, null);
  setSetting(
    "pads",
    keptPads().filter((each) => each !== code),
  );
  globalThis.caches?.delete(`pad-${code}`);
}

/** Sends what pads that were closed with no signal still hold. */
export function sendLeftovers() {
  for (const code of keptPads().filter(hasUnsent)) outboxOf(code).sync();
}
