/** The watchers who have spoken in the chat, for the host to remove if need be. */

import { button, el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { isHost } from "../table/state.js";
import { removeAfterAsking } from "./roster.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Person} from "../protocol.js" */
/** @import {Component} from "./panel.js" */

/**
 * @param {RoomConnection} room
 * @returns {Component}
 */
export function speakerList(room) {
  const heading = gettext("Watchers in the chat");
  const list = el("ul", { class: "list", "aria-label": heading });
  const element = el("div", {}, el("p", { class: "eyebrow" }, heading), list);

  /** @param {Person} person */
  function item(person) {
    const remove = button(gettext("Remove"), () => removeAfterAsking(room, person), "small");
    remove.setAttribute("aria-label", gettext("Remove %(name)s", { name: person.name }));
    return el("li", {}, el("span", { class: "grow" }, el("bdi", {}, person.name)), remove);
  }
  return {
    element,
    refresh() {
      const watchers = room.state.speakers.filter(({ removed }) => !removed);
      element.hidden = !isHost(room.state) || watchers.length === 0;
      redraw(list, watchers, () => watchers.map(item));
    },
  };
}
