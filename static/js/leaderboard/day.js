/** A day's page: the live board, the countdown, sharing, and playing at the pace that you like. */

import "../lib/river.js";
import "./board.js";
import { find } from "../lib/dom.js";
import { getSetting } from "../lib/settings.js";
import { share } from "../lib/share.js";

/**
 * Counts from the server's figure, so that a device whose clock is wrong still shows it right.
 * @param {HTMLElement} timer
 */
function countDown(timer) {
  const due = Date.now() + Number(timer.dataset.seconds) * 1000;
  const ticking = setInterval(() => {
    const left = due - Date.now();
    if (left > 0) {
      timer.textContent = new Date(left).toISOString().slice(11, 19).replace(/^0/, "");
      return;
    }
    clearInterval(ticking);
    find("#next-deal").hidden = true;
    find("#new-deal").hidden = false;
  }, 500);
}

const timer = /** @type {HTMLElement | null} */ (document.querySelector("[data-seconds]"));
if (timer) countDown(timer);

document.querySelector(".daily-actions form")?.addEventListener("formdata", (event) => {
  /** @type {FormDataEvent} */ (event).formData.set("pace", getSetting("pace") ?? "normal");
});

const sharing = document.getElementById("share");
sharing?.addEventListener("click", () => {
  const { text = "", url = "" } = sharing.dataset;
  share({ text, url });
});
