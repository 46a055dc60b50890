/** Offers notifications to someone who has sat in the waiting room for a while. */

import { el } from "../lib/dom.js";
import { pushOffer } from "../lib/push-offer.js";

/** @import {RoomConnection} from "./connection.js" */

const TICK_MS = 1000;
/** A game by correspondence is no good without them, so there the offer comes sooner. */
const AFTER_TICKS = { live: 20, correspondence: 3 };

/** @param {RoomConnection} room */
export function notificationOffer(room) {
  const element = el("div", { hidden: true });
  let ticks = 0;
  const timer = setInterval(() => {
    const { you, me, host, options, starts_at } = room.state;
    // Nobody needs telling of a game that they start themselves, or that starts at once.
    const wouldHelp = options.correspondence || (me !== host && starts_at === null);
    ticks = you !== null && wouldHelp ? ticks + 1 : 0;
    if (ticks < AFTER_TICKS[options.correspondence ? "correspondence" : "live"]) return;
    clearInterval(timer);
    element.replaceWith(pushOffer(options.correspondence ? "turn" : "start"));
  }, TICK_MS);
  return { element, stop: () => clearInterval(timer) };
}
