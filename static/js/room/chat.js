/** The sheet for talking: reactions at any table, and chat at a private one. */

import { settingSwitch } from "../lib/appearance.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon, loadStyles } from "../lib/dom.js";
import { switchField } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { setSetting } from "../lib/settings.js";
import { toastError } from "../lib/toast.js";
import { follow } from "./live.js";
import { isMuted, setMuted } from "./muting.js";
import { REACTIONS } from "./reactions.js";

/** @import {Link} from "../table/link.js" */
/** @import {ChatLine} from "../table/types.js" */

await loadStyles("room-chat.css");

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
 * @param {ChatLine} line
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

/** @param {Link} link */
function chatLog(link) {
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
      const fresh = link.chat.slice(element.childElementCount);
      const last = fresh.at(-1);
      if (!last) return;
      const below = element.scrollHeight - element.scrollTop - element.clientHeight;
      element.append(...fresh.map((line) => lineElement(line, line.player === link.state.me)));
      // Someone who has scrolled back to read stays where they are.
      if (below < NEAR_THE_END || last.player === link.state.me)
        element.scrollTop = element.scrollHeight;
      setSetting("chatRead", { [link.code]: last.id });
    },
  };
}

/**
 * A switch for each other person who is seated or has spoken.
 * @param {Link} link
 * @param {HTMLElement} log
 */
function mutes(link, log) {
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
      for (const person of [...link.state.seats, ...link.chat]) {
        const player = person?.player;
        if (!player || player === link.state.me || listed.has(player)) continue;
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
 * @param {Link} link
 * @param {() => void} onSent
 */
function reactionButtons(link, onSent) {
  const buttons = Object.entries(REACTIONS).map(([reaction, [face, words]]) => {
    const onclick = () => {
      link.send({ type: "react", reaction });
      onSent();
    };
    const picture = el("span", { class: "talk-face", "aria-hidden": true }, face);
    return el("button", { class: "button small", type: "button", onclick }, picture, words);
  });
  const name = gettext("Reactions");
  return el("div", { class: "chat-reactions", role: "group", "aria-label": name }, buttons);
}

/** @param {Link} link */
export function openTalk(link) {
  if (box.isConnected) return;
  const log = chatLog(link);
  const muting = mutes(link, log.element);
  const reactions = reactionButtons(link, () => dialog.close());
  const noChat = el("p", { class: "hint" }, gettext("Chat is for private tables."));
  let unheard = "";

  /** A message that was refused goes back in the box. */
  function restore() {
    box.value ||= unheard;
    unheard = "";
  }

  /** @param {Event} event */
  async function say(event) {
    event.preventDefault();
    if (box.value.trim() === "") return;
    [unheard, box.value] = [box.value, ""];
    box.focus();
    await link.sendAsPlayer({ type: "chat", text: unheard }).catch((error) => {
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
    const { you, solo, options } = link.state;
    reactions.hidden = you === null;
    noChat.hidden = !solo && !options.public;
    log.element.hidden = form.hidden = !noChat.hidden;
  }
  const stops = [
    follow(link, dialog, [{ refresh, revert: restore }, log, muting]),
    link.on("chat", ({ lines }) => {
      if (lines.some(({ player }) => player === link.state.me)) unheard = "";
      log.refresh();
      muting.refresh();
    }),
  ];
  dialog.addEventListener("close", () => {
    for (const stop of stops) stop();
  });
}
