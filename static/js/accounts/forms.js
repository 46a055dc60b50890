/** Improvements to the account pages, all of which also work without this script. */

import { api } from "../lib/api.js";
import { button, el, find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { poll } from "../lib/poll.js";
import { copyText } from "../lib/share.js";

const MINUTE = 60_000;
const RESEND_AFTER = 10_000;

/**
 * A password is typed once, so there has to be a way to check it.
 * @param {Element} input
 */
function addReveal(input) {
  const toggle = () => {
    const shown = input.getAttribute("type") === "password";
    input.setAttribute("type", shown ? "text" : "password");
    reveal.ariaPressed = String(shown);
  };
  const reveal = button(gettext("Show what I typed"), toggle, "icon-only", "eye");
  reveal.ariaPressed = "false";
  const row = el("div", { class: "joined" });
  input.replaceWith(row);
  row.append(input, reveal);
}

/**
 * A second tap would throw away the first answer, and with it a secret that works only once.
 * @param {HTMLFormElement} form
 */
function ignoreDoubleTaps(form) {
  let sent = Number.NEGATIVE_INFINITY;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sent < RESEND_AFTER) event.preventDefault();
    else sent = event.timeStamp;
  });
}

/**
 * Takes a device link off the screen as soon as it no longer works.
 * @param {HTMLElement} link
 */
function watchLink(link) {
  /** @param {boolean} used */
  function retire(used) {
    if (!link.isConnected) return;
    link.remove();
    find("#link-help").remove();
    find("#dead-link").hidden = false;
    find("#dead-link p").textContent = used
      ? gettext("That link has been used. The other device now plays as you.")
      : gettext("That link has expired.");
  }
  setTimeout(() => retire(false), Number(link.dataset.minutes) * MINUTE);
  poll(async () => {
    if (!link.isConnected) return;
    const { used, expired } = await api("GET", link.dataset.status ?? "");
    if (used || expired) retire(used);
  });
}

for (const input of document.querySelectorAll("input[type=password]")) addReveal(input);
for (const form of document.forms) ignoreDoubleTaps(form);
for (const button of document.querySelectorAll("[data-copy]"))
  button.addEventListener("click", () => copyText(button.getAttribute("data-copy") ?? ""));

const link = document.getElementById("live-link");
if (link) watchLink(link);

// Reloading must not post the form again, which would replace the secret on show.
if (document.querySelector("[data-shown-once]")) history.replaceState(null, "", location.href);

/** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"))?.focus();
