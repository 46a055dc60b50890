/** The table's own panel in mid-game: its rules, its people, and the host's tools. */

import { openDialog } from "../lib/dialog.js";
import { el, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { description } from "./game.js";
import { invitation } from "./invite.js";
import { leave } from "./leaving.js";
import { button, follow, isHost } from "./live.js";
import { renaming } from "./name.js";
import { optionFields, optionMarks } from "./options.js";
import { requestLines } from "./requests.js";
import { roster } from "./roster.js";

export { mountSeatRequests } from "./requests.js";

/** @import {Link} from "../table/link.js" */

await loadStyles("room.css");

/**
 * @param {string} summary
 * @param {HTMLElement[]} content
 */
function fold(summary, ...content) {
  return el(
    "details",
    { class: "fold" },
    el("summary", {}, summary),
    el("div", { class: "stack" }, content),
  );
}

/** @param {Link} link */
export async function openTablePanel(link) {
  const [told, seats, name] = [description(link), roster(link), renaming(link)];
  const [options, marks] = [optionFields(link), optionMarks(link)];
  const requests = requestLines(link, el("div", { class: "room-requests" }));
  const settings = fold(gettext("Table settings"), options.element);

  /** @param {boolean} paused */
  const setPaused = (paused) => () => {
    link.send({ type: "pause", paused });
    dialog.close();
  };
  const pause = button(gettext("Pause"), setPaused(true), { picture: "pause" });
  const resume = button(gettext("Resume"), setPaused(false), { kind: "primary", picture: "play" });
  const standUp = button(gettext("Leave the game"), () => leave(link), {
    kind: "danger",
    picture: "leave",
  });
  const actions = el("div", { class: "room-actions" }, standUp, pause, resume);

  function refresh() {
    const { you, phase, paused, ranked } = link.state;
    const running = isHost(link.state) && phase !== "finished";
    pause.hidden = !running || paused;
    resume.hidden = !running || !paused;
    standUp.hidden = you === null || ranked || phase === "finished";
    settings.hidden = !running;
  }

  await told.refresh();
  const body = el(
    "div",
    { class: "stack table-panel" },
    requests.element,
    told.glance,
    told.sentences,
    marks.element,
    el(
      "div",
      {},
      fold(gettext("Players"), name.element, seats.element),
      !link.state.solo && fold(gettext("Invite"), invitation(link)),
      settings,
    ),
  );
  const dialog = openDialog({ title: gettext("This table"), body, actions: [actions] });
  const parts = [{ refresh }, requests, told, seats, name, options, marks];
  dialog.addEventListener("close", follow(link, dialog, parts));
}
