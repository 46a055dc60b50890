/** Copying and sharing, also over plain HTTP, where browsers withhold both APIs. */

import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { gettext } from "./i18n.js";
import { toast } from "./toast.js";

/** @param {string} text */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const box = el("textarea", { class: "visually-hidden", readonly: true }, text);
  // Outside an open modal dialog nothing can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/**
 * Copies and says so. Where the browser refuses, shows the text for copying by hand.
 * @param {string} text
 * @param {string} [done] What to say.
 */
export async function copyText(text, done = gettext("Copied")) {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelecting(text),
      )
    : copyBySelecting(text);
  if (copied) return void toast(done);
  const title = gettext("Copy this");
  const box = el("textarea", { readonly: true, rows: 4, "aria-label": title }, text);
  openDialog({ title, body: box });
  box.select();
}

/**
 * Opens the device's share sheet, or copies where there is none.
 * @param {{title?: string, text?: string, url?: string}} content
 */
export async function share(content) {
  const copy = () =>
    copyText(
      [content.text, content.url].filter(Boolean).join("\n"),
      gettext("Copied, ready to paste"),
    );
  if (!navigator.share) return copy();
  await navigator
    .share(content)
    .catch((error) => (error.name === "AbortError" ? undefined : copy()));
}
