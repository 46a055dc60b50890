/** The moments at a table when notifications are offered: a long wait, and a long look away. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { acceptOffer, isWorthOffering, pushOffer, question } from "../lib/push-offer.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { toastError } from "../lib/toast.js";
import { isHost } from "../table/state.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Status} from "../table/status.js" */

const OFFERED_MS = 60_000;
const TICK_MS = 1000;
/** Those invited to a game by correspondence leave at once. Its host is still choosing rules. */
const AFTER_TICKS = { usual: 20, leaving: 3 };

/** @param {RoomConnection} room */
export function notificationOffer(room) {
  const element = el("div", { hidden: true });
  let ticks = 0;
  const timer = setInterval(() => {
    const { you, options, starts_at } = room.state;
    const isInvited = !isHost(room.state);
    // Nobody needs telling of a game that they start themselves, or that starts at once.
    const wouldHelp = options.correspondence || (isInvited && starts_at === null);
    ticks = you !== null && wouldHelp ? ticks + 1 : 0;
    if (ticks < AFTER_TICKS[options.correspondence && isInvited ? "leaving" : "usual"]) return;
    clearInterval(timer);
    element.replaceWith(pushOffer(options.correspondence ? "turn" : "start"));
  }, TICK_MS);
  return { element, stop: () => clearInterval(timer) };
}

/**
 * In a live game it cannot be declined, so it comes once on a device and goes by itself.
 * @param {Status} status
 */
export async function offerAfterAbsence(status) {
  if (getSetting("pushOfferedLive") || !(await isWorthOffering("turn"))) return;
  setSetting("pushOfferedLive", true);
  const withdraw = () => status.offer();
  const act = () => acceptOffer("turn").then(withdraw, toastError);
  status.offer({ words: question("turn"), action: { label: gettext("Notify me"), act } });
  setTimeout(withdraw, OFFERED_MS);
}
