/** The table's Hint button. */

import { api } from "../lib/api.js";
import { el, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { choicesTable, explained } from "./choices.js";
import { moveName, percent } from "./words.js";

/** @import {RoomConnection} from "../room/connection.js" */
/** @import {Hint, Move} from "./types.js" */

/**
 * Asks for a hint on the open prompt. One that comes after the move was made is dropped.
 * @param {RoomConnection} room
 * @param {{show: (choice: Move, text: string, more: Node) => void}} table
 */
export async function showHint(room, { show }) {
  const { code, prompt, round } = room.state;
  if (!prompt || !round) return;
  /** @type {[Hint, unknown]} */
  const [hint] = await Promise.all([
    api("POST", `/api/v1/rooms/${code}/hint`, { prompt: prompt.id }),
    loadStyles("coach.css"),
  ]);
  if (room.state.prompt?.id !== hint.prompt) return;
  const text = gettext("%(move)s: %(chance)s to make your bid. %(reason)s", {
    move: moveName(hint.best),
    chance: percent(hint.choices.find(({ move }) => move === hint.best)?.chance ?? 0),
    reason: hint.reason,
  });
  const more = el(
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
  show(hint.best, text, more);
}
