/** The review's page. The hands can be stepped through at once; the prices come when they can. */

import { ApiError, api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { share } from "../lib/share.js";
import { toast, toastError } from "../lib/toast.js";
import { annotate, page } from "./record.js";
import { Replay } from "./replay.js";
import { showSummary } from "./summary.js";

/** @import {Report} from "./types.js" */

const ASK_EVERY_MS = 500;
const ASK_AGAIN_MS = 3000;
/** Refusals that pass by themselves. */
const PASSING = ["busy", "offline", "server", "unavailable"];

const route = `/api/v1/rooms/${page.code}`;
const replay = new Replay();
const status = find('#progress [role="status"]');
const meanwhile = status.textContent;
const again = find("#progress button");
let waited = false;

/** @param {string | null} sentence */
function say(sentence) {
  if (status.textContent !== sentence) status.textContent = sentence;
}

async function askForReview() {
  again.hidden = true;
  try {
    const answer = await api("GET", `${route}/review?seat=${page.seat}`);
    find("#progress progress").setAttribute("value", answer.done);
    if (answer.done === answer.total) return show(answer);
    waited = true;
    say(meanwhile);
    setTimeout(askForReview, ASK_EVERY_MS);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    say(
      error.code === "busy"
        ? gettext("The coach is busy with other games. Yours will start by itself.")
        : error.message,
    );
    if (PASSING.includes(error.code)) setTimeout(askForReview, ASK_AGAIN_MS);
    else again.hidden = false;
  }
}

/** @param {Report} report */
function show(report) {
  // Someone who is already at the replay must not have it pushed down the page.
  const before = find("#replay").getBoundingClientRect().top;
  const reading = find("#progress").getBoundingClientRect().top < 0;
  annotate(report);
  find("#progress").hidden = true;
  showSummary(report, (place) => replay.open(place));
  replay.explain(report);
  if (waited) toast(gettext("The review is ready."));
  if (reading) scrollBy(0, find("#replay").getBoundingClientRect().top - before);
}

async function retry() {
  const button = find("#retry");
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  try {
    const asked = { round: replay.position.round.number, seat: page.seat };
    const { code } = await api("POST", `${route}/retry`, asked);
    location.assign(`/r/${code}`);
  } catch (error) {
    toastError(error);
  }
  button.ariaDisabled = null;
}

again.onclick = askForReview;
find("#retry").onclick = retry;
find("#share").onclick = () => share({ title: document.title, url: page.url + replay.fragment });
askForReview();
