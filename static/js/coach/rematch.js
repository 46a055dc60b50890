/** Tells someone who is reading a review that the others have begun the next game. */

import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { RoomConnection } from "../room/connection.js";

const region = find("#rematch");
const notice = find(".notice", region);
const { code = "" } = region.dataset;

const stop = new RoomConnection(code, "").on({
  state({ rematch }) {
    if (!rematch) return;
    stop();
    notice.hidden = false;
    document.title = gettext("The next game has begun");
  },
});
