/** A player's own choice, in a game by correspondence, to have forced cards played for them. */

import { switchField } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { onChange } from "../lib/redraw.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Component} from "./panel.js" */

/**
 * @param {RoomConnection} room
 * @returns {Component}
 */
export function autoPlaySwitch(room) {
  const element = switchField(
    gettext("Play forced cards for me"),
    (on) => room.send({ type: "auto_play", on }),
    gettext("When only one card is allowed. Quicker, but others may guess that you had no choice."),
  );
  const isOn = () => room.state.seats[room.state.you ?? -1]?.auto_play ?? false;
  const show = onChange(isOn, element.show);
  function refresh() {
    element.hidden = room.state.you === null || !room.state.options.correspondence;
    show();
  }
  refresh();
  return { element, refresh, revert: () => element.show(isOn()) };
}
