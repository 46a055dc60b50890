/** The ways to bring someone to this table. */

import { gettext } from "../lib/i18n.js";
import { linkPanel } from "../lib/link-panel.js";
import { isHost } from "../table/state.js";

/** @import {RoomConnection} from "./connection.js" */

/**
 * @param {RoomConnection} room
 * @param {boolean} [qrOpen] Whether the QR code starts in view.
 */
export function invitation({ code, inviteUrl: url, state }, qrOpen = false) {
  const words = {
    code: gettext("Table code"),
    link: gettext("Link to this table"),
    qr: gettext("QR code of the link to this table"),
    message: gettext("Come and play Oh Hell!"),
  };
  return linkPanel({ code, url, qrUrl: `/r/${code}/qr.svg`, words, qrOpen, urgent: isHost(state) });
}
