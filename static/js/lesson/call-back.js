/** A guest who came from a waiting room stays connected to it, and is called back for the deal. */

import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { RoomConnection } from "../room/connection.js";

const NOTICE_MS = 2000;

/** The waiting room's code. Each page of the lesson passes it on in its address. */
export const waitingTable = new URLSearchParams(location.search).get("table")?.match(/^\w+$/)?.[0];

export function listenForDeal() {
  if (!waitingTable) return;
  /** @param {string} why */
  function callBack(why) {
    stop();
    toast(why, { lasting: true });
    setTimeout(() => location.replace(`/r/${waitingTable}`), NOTICE_MS);
  }
  const stop = new RoomConnection(waitingTable, "").on({
    state({ phase }) {
      if (phase !== "waiting") callBack(gettext("Your game is starting. Back to your table…"));
    },
    refused: ({ message }) => toast(message, { tone: "bad", lasting: true }),
  });
}
