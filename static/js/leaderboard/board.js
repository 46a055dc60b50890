/** Keeps a board fresh: its page is fetched again, and each part marked `data-live` is swapped. */

import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";

const SHORTEST_WAIT = 4_000;
const LONGEST_WAIT = 30_000;
/** A crowded board has many people looking at it, and one more row matters less. */
const WAIT_A_PLAYER = 10;

const board = find("#board");
const filters = /** @type {HTMLFormElement} */ (find("#filters"));
let latest = 0;

/** @param {Element} fresh */
function swap(fresh) {
  const stale = document.getElementById(fresh.id);
  if (!stale || stale.isEqualNode(fresh)) return;
  const href = stale.querySelector("a:focus")?.getAttribute("href");
  stale.replaceWith(fresh);
  [...fresh.querySelectorAll("a")]
    .find((link) => link.getAttribute("href") === href)
    ?.focus({ preventScroll: true });
}

/** @returns {Promise<boolean>} Whether the server answered with a board. */
async function refresh() {
  const turn = ++latest;
  const html = await fetch(board.dataset.address + location.search)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (html === null) return false;
  if (turn === latest) {
    const page = new DOMParser().parseFromString(html, "text/html");
    page.querySelectorAll("[data-live]").forEach(swap);
  }
  return true;
}

/** @param {HTMLElement} live The button that pauses the updates. */
function keepFresh(live) {
  const isOn = () => live.ariaPressed === "true";
  const update = async () => isOn() && !document.hidden && refresh();
  const again = () => setTimeout(() => update().finally(again), wait());
  live.addEventListener("click", () => {
    live.ariaPressed = String(!isOn());
    update();
  });
  document.addEventListener("visibilitychange", update);
  again();
}

function wait() {
  const size = Number(find("#standings").dataset.size);
  return Math.min(SHORTEST_WAIT + size * WAIT_A_PLAYER, LONGEST_WAIT);
}

filters.addEventListener("change", async () => {
  const address = new URL(location.href);
  address.search = [...new FormData(filters).keys()].map((name) => `${name}=1`).join("&");
  history.replaceState(null, "", address);
  if (!(await refresh())) toast(gettext("No connection. Check it and try again."), { tone: "bad" });
});

const live = document.getElementById("live");
if (live) keepFresh(live);
