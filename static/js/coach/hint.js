/** The table's Hint button. */

import { api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, find, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { choicesTable, explained } from "./choices.js";
import { moveName, percent } from "./words.js";

/** @import {Scene} from "../table/playback.js" */
/** @import {Status} from "../table/status.js" */
/** @import {Hint} from "./types.js" */

loadStyles("coach.css");

/** Stops the latest hint from listening for taps. */
let listening = new AbortController();

/**
 * Asks for a hint on the open prompt. One that comes after the move was made is dropped.
 * @param {string} code
 * @param {() => Scene} scene
 * @param {Status} status
 */
export async function showHint(code, scene, status) {
  const { prompt, round } = scene();
  if (!prompt) return;
  /** @type {Hint} */
  const hint = await api("POST", `/api/v1/rooms/${code}/hint`, { prompt: prompt.id });
  if (scene().prompt?.id !== hint.prompt) return;
  const text = gettext("%(reason)s Chance to make your bid: %(chance)s.", {
    chance: percent(hint.choices.find(({ move }) => move === hint.best)?.chance ?? 0),
    reason: hint.reason,
  });
  const body = el(
    "div",
    { class: "stack" },
    explained([hint.reason, ...hint.notes].join(" ")),
    choicesTable(hint, round.trump),
    el(
      "p",
      { class: "muted small" },
      gettext("The coach sees only what you see. It tries each choice in many imagined deals."),
    ),
  );
  find(`button[data-choice="${hint.best}"]`).classList.add("suggested");
  const explain = () => openDialog({ title: gettext("Hint"), body });
  status.advise(text, explain);
  warnOfWorse(hint, scene, (words) => status.advise(words, explain));
}

/**
 * While a hint stands, the first tap on a worse choice says why it is worse, and the next makes it.
 * @param {Hint} hint
 * @param {() => Scene} scene
 * @param {(words: string) => void} tell
 */
function warnOfWorse(hint, scene, tell) {
  /** @type {Element | undefined} */
  let warned;
  /** @param {MouseEvent} event */
  function onTap(event) {
    if (scene().prompt?.id !== hint.prompt) return listening.abort();
    const button = /** @type {Element} */ (event.target).closest("button[data-choice]");
    const tapped = hint.choices.find(
      ({ move }) => `${move}` === button?.getAttribute("data-choice"),
    );
    if (!button || !tapped?.why_not || button === warned) return;
    event.stopPropagation();
    for (const card of find("#hand").children) card.classList.toggle("chosen", card === button);
    warned = button;
    const words = { move: moveName(tapped.move), reason: tapped.why_not };
    // Translators: the move is the one just tapped, such as "Bid 3" or "King of clubs".
    tell(gettext("%(move)s? %(reason)s Tap again to go ahead.", words));
  }
  listening.abort();
  listening = new AbortController();
  addEventListener("click", onTap, { capture: true, signal: listening.signal });
}
