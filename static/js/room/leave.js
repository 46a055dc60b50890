import { confirmDialog } from "../lib/dialog.js";
import { gettext } from "../lib/i18n.js";

/** @import {RoomConnection} from "./connection.js" */

/**
 * Gives up the seat and goes home, once the room has agreed.
 * @param {RoomConnection} room
 */
export async function leave(room) {
  const sure =
    room.state.phase === "waiting" ||
    (await confirmDialog({
      title: gettext("Leave this game?"),
      message: gettext("A CPU takes your seat for good. To keep the seat, just close this page."),
      action: gettext("Leave"),
    }));
  if (!sure) return;
  room.on({ state: ({ you }) => you === null && location.assign("/") });
  room.send({ type: "leave" });
}
