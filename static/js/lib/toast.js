import { el, find } from "./dom.js";
import { gettext } from "./i18n.js";

const LEAST_MS = 2500;
const MS_PER_LETTER = 50;

/**
 * Shows, and reads out, a passing sentence. It replaces the one before.
 * @param {string} message
 * @param {{tone?: "bad", lasting?: boolean}} [options] A lasting one stays until it is removed.
 */
export function toast(message, { tone, lasting } = {}) {
  // A modal dialog covers the page's own region and silences it, so each dialog has one too.
  const region =
    [...document.querySelectorAll("dialog[open] > .toasts")].at(-1) ?? find("body > .toasts");
  const note = el("p", { class: `toast ${tone ?? ""}` }, message);
  region.replaceChildren(note);
  if (!lasting) setTimeout(() => note.remove(), LEAST_MS + MS_PER_LETTER * message.length);
  return note;
}

/** @param {unknown} error What `api` threw, or the TypeError of a module that did not load. */
export function toastError(error) {
  const notLoaded = gettext("That did not load. Reload the page to try again.");
  toast(error instanceof TypeError ? notLoaded : /** @type {Error} */ (error).message, {
    tone: "bad",
  });
}
