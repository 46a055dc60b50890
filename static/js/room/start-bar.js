/** The bar that says what a waiting room is waiting for, and holds the one thing to do about it. */

import { el } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { toastError } from "../lib/toast.js";
import { button, hostName, isHost, setText } from "./panel.js";
import { LEVELS, wordsFor } from "./words.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {State} from "./types.js" */
/** @import {Component} from "./panel.js" */

/** @param {State} state */
function hasRoom({ seats, options }) {
  return !options.locked && seats.some((seat) => !seat?.player);
}

/** @param {State} state */
function situation(state) {
  const { you, seats, options, starts_at } = state;
  if (you === null) {
    if (options.locked) return gettext("The table is locked. You can watch.");
    return hasRoom(state)
      ? gettext("There is a seat for you.")
      : gettext("Every seat is taken. You can watch.");
  }
  if (starts_at !== null) return gettext("CPUs will fill any open seat.");
  if (!isHost(state))
    return gettext("Waiting for %(host)s to start.", { host: hostName(state) ?? "" });
  const open = seats.filter((seat) => !seat).length;
  if (open === 0) return gettext("Every seat is filled.");
  return ngettext(
    "A CPU (%(level)s) will fill the open seat.",
    "%(count)s CPUs (%(level)s) will fill the open seats.",
    open,
    { level: wordsFor(LEVELS, options.cpu) },
  );
}

/**
 * @param {RoomConnection} room
 * @param {() => Promise<boolean>} ready Whether the rules as the host sees them can be played.
 * @returns {Component & {tick: () => void}}
 */
export function startBar(room, ready) {
  const words = el("p", { role: "status" });
  const countdown = el("p", { class: "room-countdown number", role: "timer" });
  let busy = false;

  /** @param {() => Promise<unknown>} action A double tap does it once. */
  const once = (action) => async () => {
    if (busy) return;
    busy = true;
    await action().catch(toastError);
    busy = false;
  };
  const sit = button(
    gettext("Sit down"),
    once(() => room.sendAsPlayer({ type: "sit" })),
    { kind: "gold large" },
  );
  const start = button(
    gettext("Start"),
    once(async () => (await ready()) && room.send({ type: "start" })),
    { kind: "gold large", picture: "play" },
  );

  function tick() {
    const at = room.state.starts_at;
    const seconds = Math.max(Math.ceil(((at ?? 0) - room.now()) / 1000), 0);
    countdown.hidden = at === null;
    setText(
      countdown,
      ngettext("Starting in %(count)s second", "Starting in %(count)s seconds", seconds),
    );
  }
  return {
    element: el(
      "div",
      { class: "room-bar felt", tabindex: -1 },
      el("div", { class: "grow" }, countdown, words),
      sit,
      start,
    ),
    tick,
    refresh() {
      sit.hidden = room.state.you !== null || !hasRoom(room.state);
      start.hidden = !isHost(room.state);
      setText(words, situation(room.state));
      tick();
    },
  };
}
