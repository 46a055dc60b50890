import { el, find } from "./dom.js";
import { gettext } from "./i18n.js";

const LEAST_MS = 2500;
const MS_PER_LETTER = 50;

/** A modal dialog covers the page's own live regions and silences them, so each has one too. */
function dialogRegion() {
  return [...document.querySelectorAll("dialog[open] > .toasts")].at(-1);
}

/**
 * Reads a sentence out from the open dialog, if there is one, without showing it.
 * @param {string} message
 */
export function sayInDialog(message) {
  const note = dialogRegion()?.appendChild(el("p", { class: "visually-hidden" }, message));
  if (note) removeOnceRead(note);
}

/** @param {Element} note */
function removeOnceRead(note) {
  setTimeout(() => note.remove(), LEAST_MS + MS_PER_LETTER * (note.textContent ?? "").length);
}

/**
 * Shows, and reads out, a passing sentence. It replaces the one before.
 * @param {string} message
 * @param {{tone?: "bad", lasting?: boolean}} [options] A lasting one stays until it is removed.
 */
export function toast(message, { tone, lasting } = {}) {
  const region = dialogRegion() ?? find("body > .toasts");
  const note = el("p", { class: `toast ${tone ?? ""}` }, message);
  region.replaceChildren(note);
  if (!lasting) removeOnceRead(note);
  return note;
}

/** @param {unknown} error What `api` threw, or the TypeError of a module that did not load. */
export function toastError(error) {
  const notLoaded = gettext("That did not load. Reload the page to try again.");
  toast(error instanceof TypeError ? notLoaded : /** @type {Error} */ (error).message, {
    tone: "bad",
  });
}
