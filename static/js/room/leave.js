import { confirmDialog } from "../lib/dialog.js";
import { gettext } from "../lib/i18n.js";
import { isExpected } from "../table/state.js";

/** @import {RoomConnection} from "./connection.js" */

/**
 * Gives up the seat, or the wait for one, and goes home once the room has agreed.
 * @param {RoomConnection} room
 */
export async function leave(room) {
  const sure =
    ["waiting", "finished"].includes(room.state.phase) ||
    (await confirmDialog({
      title: gettext("Leave this game?"),
      message: gettext("A CPU takes your seat for good. To keep the seat, just close this page."),
      action: gettext("Leave"),
    }));
  if (!sure) return;
  if (!isExpected(room.state)) return location.assign("/");
  const stop = room.on({
    state(state) {
      if (isExpected(state)) return;
      stop();
      location.assign("/");
    },
  });
  room.send({ type: "leave" });
}
