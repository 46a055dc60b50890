/** The sheet for talking: reactions at any table, and chat at a private one. */

import { settingSwitch } from "../lib/appearance.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon, loadStyles } from "../lib/dom.js";
import { switchField } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { setSetting } from "../lib/settings.js";
import { toastError } from "../lib/toast.js";
import { isMuted, setMuted } from "./muting.js";
import { keepUpdated } from "./panel.js";
import { REACTIONS } from "./reactions.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Line} from "../protocol.js" */

loadStyles("room-talk.css");

const NEAR_THE_END = 48;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Outlives the sheet, so that closing it for a turn loses nothing typed. */
const box = el("input", {
  "aria-label": gettext("Message"),
  placeholder: gettext("Say something"),
  autocomplete: "off",
  enterkeyhint: "send",
  dir: "auto",
});

/**
 * @param {Line} line
 * @param {boolean} own
 */
function lineElement({ player, name, text, at }, own) {
  return el(
    "div",
    { class: own ? "chat-line own" : "chat-line", "data-player": player, hidden: isMuted(player) },
    el(
      "p",
      { class: "chat-by" },
      el("bdi", { class: "truncate" }, name),
      el("span", {}, TIME.format(at)),
    ),
    el("p", { dir: "auto" }, text),
  );
}

/** @param {RoomConnection} room */
function chatLog(room) {
  const element = el("div", {
    class: "chat-log",
    role: "log",
    tabindex: 0,
    "aria-label": gettext("Chat"),
    "data-empty": gettext("Nobody has said anything yet."),
  });
  return {
    element,
    refresh() {
      const fresh = room.chat.slice(element.childElementCount);
      const last = fresh.at(-1);
      if (!last) return;
      const below = element.scrollHeight - element.scrollTop - element.clientHeight;
      element.append(...fresh.map((line) => lineElement(line, line.player === room.state.me)));
      // Someone who has scrolled back to read stays where they are.
      if (below < NEAR_THE_END || last.player === room.state.me)
        element.scrollTop = element.scrollHeight;
      setSetting("chatRead", { [room.code]: last.id });
    },
  };
}

/**
 * A switch for each other person who is seated or has spoken.
 * @param {RoomConnection} room
 * @param {HTMLElement} log
 */
function mutes(room, log) {
  const quiet = settingSwitch(
    "quietTalk",
    gettext("Quiet"),
    gettext("No bubbles and no unread mark from anyone."),
  );
  const switches = el("div", {}, quiet);
  const listed = new Set();
  return {
    element: el("details", { class: "fold" }, el("summary", {}, gettext("Mute")), switches),
    refresh() {
      for (const person of [...room.state.seats, ...room.chat]) {
        const player = person?.player;
        if (!player || player === room.state.me || listed.has(player)) continue;
        const field = switchField(gettext("Mute %(name)s", { name: person.name }), (mute) => {
          setMuted(player, mute);
          for (const line of log.querySelectorAll(`[data-player="${CSS.escape(player)}"]`))
            line.toggleAttribute("hidden", mute);
        });
        field.show(isMuted(player));
        switches.append(field);
        listed.add(player);
      }
    },
  };
}

/**
 * @param {RoomConnection} room
 * @param {() => void} onSent
 */
function reactionButtons(room, onSent) {
  const buttons = Object.entries(REACTIONS).map(([reaction, [face, words]]) => {
    const onclick = () => {
      room.send({ type: "react", reaction });
      onSent();
    };
    const picture = el("span", { class: "talk-face", "aria-hidden": true }, face);
    return el("button", { class: "button small", type: "button", onclick }, picture, words);
  });
  const name = gettext("Reactions");
  return el("div", { class: "chat-reactions", role: "group", "aria-label": name }, buttons);
}

/** @param {RoomConnection} room */
export function openTalk(room) {
  if (box.isConnected) return;
  const log = chatLog(room);
  const muting = mutes(room, log.element);
  const reactions = reactionButtons(room, () => dialog.close());
  const noChat = el("p", { class: "hint" }, gettext("Chat is for private tables."));
  /** The message on its way to the server, and how long the chat was when it was sent. */
  let [unconfirmed, sentAt] = ["", 0];

  /** A message that was refused goes back in the box. */
  function restore() {
    const arrived = room.chat.slice(sentAt).some(({ player }) => player === room.state.me);
    if (!arrived) box.value ||= unconfirmed;
    unconfirmed = "";
  }

  /** @param {Event} event */
  async function say(event) {
    event.preventDefault();
    if (box.value.trim() === "") return;
    [unconfirmed, sentAt, box.value] = [box.value, room.chat.length, ""];
    box.focus();
    await room.sendAsPlayer({ type: "chat", text: unconfirmed }).catch((error) => {
      restore();
      toastError(error);
    });
  }

  const send = el(
    "button",
    { class: "button primary icon-only", "aria-label": gettext("Send") },
    icon("send"),
  );
  const form = el("form", { class: "joined", onsubmit: say }, box, send);
  const dialog = openDialog({
    title: gettext("Talk"),
    body: el("div", { class: "stack chat" }, reactions, noChat, log.element, form, muting.element),
  });

  function refresh() {
    const { you, solo, options } = room.state;
    reactions.hidden = you === null;
    noChat.hidden = !solo && !options.public;
    log.element.hidden = form.hidden = !noChat.hidden;
  }
  dialog.addEventListener(
    "close",
    keepUpdated(room, dialog, [{ refresh, revert: restore }, log, muting]),
  );
}
