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
  const text = gettext("%(move)s: %(chance)s to make your bid. %(reason)s", {
    move: moveName(hint.best),
    chance: percent(hint.choices.find(({ move }) => move === hint.best)?.chance ?? 0),
    reason: hint.reason,
  });
  const body = el(
    "div",
    { class: "stack" },
    explained(hint.best, [hint.reason, ...hint.notes].join(" ")),
    choicesTable(hint, round.trump),
    el(
      "p",
      { class: "muted small" },
      gettext("The coach sees only what you see. It tries each choice in many imagined deals."),
    ),
  );
  find(`button[data-choice="${hint.best}"]`).classList.add("suggested");
  status.advise(text, () => openDialog({ title: gettext("Hint"), body }));
}
