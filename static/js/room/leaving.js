import { confirmDialog } from "../lib/dialog.js";
import { gettext } from "../lib/i18n.js";

/** @import {Link} from "../table/link.js" */

/**
 * Gives up the seat and goes home, once the room has agreed.
 * @param {Link} link
 */
export async function leave(link) {
  const sure =
    link.state.phase === "waiting" ||
    (await confirmDialog({
      title: gettext("Leave this game?"),
      message: gettext("A CPU takes your seat for good. To keep the seat, just close this page."),
      action: gettext("Leave"),
    }));
  if (!sure) return;
  link.on("state", ({ you }) => you === null && location.assign("/"));
  link.send({ type: "leave" });
}
