import { el, find } from "./dom.js";

const LEAST_MS = 2500;
const MS_PER_LETTER = 50;

/**
 * Shows, and reads out, a passing sentence. It replaces the one before.
 * @param {string} message
 * @param {{tone?: "bad"}} [options]
 */
export function toast(message, { tone } = {}) {
  // A modal dialog covers the page's own region and silences it, so each dialog has one too.
  const region =
    [...document.querySelectorAll("dialog[open] > .toasts")].at(-1) ?? find("body > .toasts");
  const note = el("p", { class: `toast ${tone ?? ""}` }, message);
  region.replaceChildren(note);
  setTimeout(() => note.remove(), LEAST_MS + MS_PER_LETTER * message.length);
}

/** @param {unknown} error What `api` threw. */
export function toastError(error) {
  toast(/** @type {Error} */ (error).message, { tone: "bad" });
}
