/** Keeps the home page's games by correspondence true, as when the installed app is reopened. */

import { request } from "../lib/api.js";
import { poll, swapMarkup } from "../lib/poll.js";
import { fetchTurns, showOnAppIcon } from "../lib/turns.js";

const POLL_MS = 30_000;

/** @type {HTMLElement | null} */
const list = document.querySelector(".unfinished");
const turnsShown = () => Number(list?.querySelector("h2")?.dataset.turns ?? 0);

/** @param {HTMLElement} region */
async function update(region) {
  const codes = await fetchTurns();
  const first = region.querySelector("[data-waits]")?.getAttribute("data-waits") ?? undefined;
  if (codes.length === turnsShown() && codes[0] === first) return;
  const response = await request("/");
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.querySelector(".unfinished");
  if (fresh) swapMarkup(region, fresh.innerHTML);
  else region.remove();
}

showOnAppIcon(turnsShown());
if (list?.querySelector("[data-correspondence]"))
  poll(
    () => update(list),
    () => POLL_MS,
  );
