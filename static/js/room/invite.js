/** The ways to bring someone to this table: its link, its code, a QR code and the share sheet. */

import { button, el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { copyText, share } from "../lib/share.js";
import { isHost } from "../table/state.js";

/** @import {RoomConnection} from "./connection.js" */

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {RoomConnection} room
 * @param {boolean} [qrOpen] Whether the QR code starts in view.
 */
export function invitation({ code, inviteUrl: url, state }, qrOpen = false) {
  const qr = el("img", {
    class: "invite-qr",
    src: `/r/${code}/qr.svg`,
    alt: gettext("QR code of the link to this table"),
    loading: "lazy",
    width: 152,
    height: 152,
    hidden: !qrOpen,
  });
  const showQr = button(
    gettext("QR code"),
    () => {
      qr.hidden = !qr.hidden;
      showQr.ariaExpanded = String(!qr.hidden);
    },
    "small",
    "qr",
  );
  showQr.ariaExpanded = String(qrOpen);
  const address = el("input", {
    readonly: true,
    value: url,
    "aria-label": gettext("Link to this table"),
    onfocus: () => address.select(),
  });
  const content = { title: gettext("Oh Hell"), text: gettext("Come and play Oh Hell!"), url };
  const ways = el(
    "div",
    { class: "invite-ways stack tight" },
    el(
      "p",
      { class: "invite-code" },
      el("span", { class: "hint" }, gettext("Table code")),
      el("strong", { class: "code" }, code),
    ),
    address,
    el(
      "div",
      { class: "invite-buttons" },
      button(
        gettext("Copy link"),
        () => copyText(url, gettext("Link copied")),
        isHost(state) ? "small primary" : "small",
        "copy",
      ),
      button(gettext("Share"), () => share(content), "small", "share"),
      showQr,
    ),
  );
  const onlyHere =
    LOOPBACK.test(new URL(url).hostname) &&
    el(
      "p",
      { class: "hint invite-note" },
      icon("info"),
      gettext("This link opens only on this computer. For phones, start the server with --lan."),
    );
  return el("div", { class: "invite" }, ways, qr, onlyHere);
}
