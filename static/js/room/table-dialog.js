/** The table's own panel in mid-game: its rules, its people, and the host's tools. */

import { openDialog } from "../lib/dialog.js";
import { button, el, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { tabs } from "../lib/tabs.js";
import { isHost } from "../table/state.js";
import { invitation } from "./invite.js";
import { leave } from "./leave.js";
import { renameForm } from "./name.js";
import { optionFields, optionMarks } from "./options.js";
import { keepUpdated } from "./panel.js";
import { roster } from "./roster.js";
import { rulesDescription } from "./rules.js";
import { requestLines } from "./seat-requests.js";
import { speakerList } from "./speakers.js";
import { timingFields } from "./timing.js";

/** @import {RoomConnection} from "./connection.js" */

loadStyles("room.css");

/** @param {RoomConnection} room */
export async function openTableDialog(room) {
  const [rules, seats, name] = [rulesDescription(room), roster(room), renameForm(room)];
  const [options, marks] = [optionFields(room), optionMarks(room)];
  const requests = requestLines(room, el("div", { class: "room-requests" }));
  const speakers = speakerList(room);
  const timing = timingFields(room);
  const running = () => isHost(room.state) && room.state.phase !== "finished";
  const pages = tabs([
    { name: gettext("Rules"), content: [rules.glance, rules.sentences, marks.element] },
    { name: gettext("Players"), content: [name.element, seats.element, speakers.element] },
    { name: gettext("Invite"), content: [invitation(room, true)], applies: () => !room.state.solo },
    { name: gettext("Settings"), content: [timing.element, options.element], applies: running },
  ]);

  /** @param {boolean} paused */
  const setPaused = (paused) => () => {
    room.send({ type: "pause", paused });
    dialog.close();
  };
  const pause = button(gettext("Pause"), setPaused(true), "", "pause");
  const resume = button(gettext("Resume"), setPaused(false), "primary", "play");
  const standUp = button(gettext("Leave the game"), () => leave(room), "danger", "leave");
  const actions = el("div", { class: "row spread room-actions" }, standUp, pause, resume);

  function refresh() {
    const { you, paused, allows } = room.state;
    pause.hidden = !running() || paused || room.state.options.public;
    resume.hidden = !running() || !paused;
    standUp.hidden = you === null || !allows.leaving;
  }

  await rules.refresh();
  const body = el("div", { class: "stack tight table-panel" }, requests.element, pages.element);
  const dialog = openDialog({ title: gettext("This table"), body, actions: [actions] });
  const components = [
    { refresh },
    pages,
    requests,
    rules,
    seats,
    speakers,
    name,
    timing,
    options,
    marks,
  ];
  dialog.addEventListener("close", keepUpdated(room, dialog, components));
}
