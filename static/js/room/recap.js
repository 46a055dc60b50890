/** What has happened since a player last looked, in brief. */

import { openDialog } from "../lib/dialog.js";
import { button, el, loadStyles, withStyles } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { getSetting } from "../lib/settings.js";
import { roundResults } from "../table/changes.js";
import { trickPicture } from "../table/last-trick.js";
import { nameOfPerson } from "../table/state.js";
import { winsTrick } from "../table/words.js";
import { markRead, unreadLines } from "./unread.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Line, Recap} from "../protocol.js" */
/** @import {GameState} from "../table/state.js" */

loadStyles("room-recap.css");

const ROUNDS_SHOWN = 2;
const LINES_SHOWN = 5;

/**
 * @param {string} heading
 * @param {Child[]} children
 */
function part(heading, ...children) {
  return el("div", { class: "stack tight" }, el("h3", { class: "eyebrow" }, heading), children);
}

/**
 * Each round's last tricks, and then its scores.
 * @param {GameState} state
 * @param {Recap} recap
 */
function rounds(state, { rounds: scored, tricks }) {
  const numbers = new Set([...scored.slice(-ROUNDS_SHOWN), ...tricks.map(({ round }) => round)]);
  return [...numbers]
    .sort((one, other) => one - other)
    .map((number) => {
      const row = scored.includes(number) && state.sheet[number - 1];
      const results = row ? roundResults(state, row).map((words) => el("li", {}, words)) : [];
      const pictures = tricks
        .filter(({ round }) => round === number)
        .map((trick) =>
          el(
            "div",
            {},
            trickPicture(state, trick, trick.trump),
            el("p", { class: "visually-hidden" }, winsTrick(state, trick.winner)),
          ),
        );
      return part(
        gettext("Round %(number)s", { number }),
        ...pictures,
        row && el("ul", { class: "plain small" }, results),
      );
    });
}

/**
 * @param {GameState} state
 * @param {Line} line
 */
function chatLine(state, { player, name, text }) {
  const speaker = el("b", {}, el("bdi", {}, nameOfPerson(state, player) ?? name));
  return el("p", { class: "recap-line" }, speaker, " ", el("bdi", {}, text));
}

/**
 * Opens nothing if the table itself shows all that is new.
 * @param {RoomConnection} room
 * @param {Recap} recap
 */
export function openRecap(room, recap) {
  const state = /** @type {GameState} */ (room.state);
  const { played_for_you, earlier_tricks, tricks } = recap;
  const lines = getSetting("quietTalk") ? [] : unreadLines(room);
  if (!played_for_you && tricks.length === 0 && lines.length === 0) return;
  if (lines.length > 0 && lines.length <= LINES_SHOWN) markRead(room);

  const overdue = ngettext(
    "A CPU made %(count)s move for you.",
    "A CPU made %(count)s moves for you.",
    played_for_you,
  );
  const leftOut = ngettext(
    "%(count)s earlier trick is not shown.",
    "%(count)s earlier tricks are not shown.",
    earlier_tricks,
  );
  const body = el(
    "div",
    { class: "stack recap" },
    played_for_you > 0 && el("p", { class: "notice gold" }, overdue),
    lines.length > 0 &&
      part(gettext("Chat"), ...lines.slice(-LINES_SHOWN).map((line) => chatLine(state, line))),
    earlier_tricks > 0 && el("p", { class: "hint" }, leftOut),
    rounds(state, recap),
  );

  async function reply() {
    const { openTalk } = await withStyles(import("./talk-dialog.js"));
    dialog.close();
    openTalk(room);
  }
  const carryOn = button(gettext("Carry on"), () => dialog.close(), "primary");
  document.querySelector(".recap")?.closest("dialog")?.close();
  const dialog = openDialog({
    title: gettext("Since you last looked"),
    body,
    actions: [lines.length > 0 && button(gettext("Reply"), reply, "", "chat"), carryOn],
  });
  carryOn.focus();
}
