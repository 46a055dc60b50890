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
import { tabs } from "./tabs.js";

/** @import {Link} from "../table/link.js" */

await loadStyles("room.css");

/** @param {Link} link */
export async function openTablePanel(link) {
  const [told, seats, name] = [description(link), roster(link), renaming(link)];
  const [options, marks] = [optionFields(link), optionMarks(link)];
  const requests = requestLines(link, el("div", { class: "room-requests" }));
  const running = () => isHost(link.state) && link.state.phase !== "finished";
  const pages = tabs([
    { name: gettext("Rules"), content: [told.glance, told.sentences, marks.element] },
    { name: gettext("Players"), content: [name.element, seats.element] },
    { name: gettext("Invite"), content: [invitation(link, true)], applies: () => !link.state.solo },
    { name: gettext("Settings"), content: [options.element], applies: running },
  ]);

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
    pause.hidden = !running() || paused || link.state.options.public;
    resume.hidden = !running() || !paused;
    standUp.hidden = you === null || ranked || phase === "finished";
  }

  await told.refresh();
  const body = el("div", { class: "stack tight table-panel" }, requests.element, pages.element);
  const dialog = openDialog({ title: gettext("This table"), body, actions: [actions] });
  const parts = [{ refresh }, pages, requests, told, seats, name, options, marks];
  dialog.addEventListener("close", follow(link, dialog, parts));
}
