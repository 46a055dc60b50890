import { catchBack } from "./back-button.js";
import { button, el } from "./dom.js";
import { gettext } from "./i18n.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Opens a modal dialog, which closes on Escape, Back, its button or a tap outside, and then removes
 * itself. The browser returns the focus to where it was.
 * @param {object} options
 * @param {string} options.title
 * @param {Child | Child[]} options.body
 * @param {Child[]} [options.actions] Buttons that stay in view below the body.
 * @param {boolean} [options.wide]
 * @param {() => void} [options.onClose]
 */
export function openDialog({ title, body, actions, wide = false, onClose }) {
  const close = button(gettext("Close"), () => dialog.close(), "quiet icon-only", "close");
  const dialog = el(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-label": title },
    el("div", { class: "dialog-header" }, el("h2", {}, title), close),
    el("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, body),
    actions && el("div", { class: "dialog-actions" }, actions),
    el("div", { class: "toasts", "aria-live": "polite" }),
  );
  // A drag that starts in a field and ends on the backdrop also counts as a click on the dialog.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  catchBack();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, message: string, action: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, message, action }) {
  return new Promise((resolve) => {
    const dialog = openDialog({
      title,
      body: el("p", {}, message),
      actions: [
        button(gettext("Cancel"), () => dialog.close()),
        button(action, () => dialog.close("yes"), "primary"),
      ],
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}
