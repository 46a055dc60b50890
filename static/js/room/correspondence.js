/** What a game by correspondence adds to the table: what you missed, and the next game to play. */

import { api } from "../lib/api.js";
import { gettext } from "../lib/i18n.js";
import { acceptOffer, isWorthOffering } from "../lib/push-offer.js";
import { onChange } from "../lib/redraw.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { toastError } from "../lib/toast.js";
import { fetchTurns } from "../lib/turns.js";
import { openRecap } from "./recap.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Status} from "../table/status.js" */

const MOST_GAMES = 100;
/** The button comes where the bids were, so it waits until a double tap would be over. */
const OFFER_AFTER_MS = 700;

/** @returns {[code: string, seq: number][]} The last state of each game that this device showed. */
function lastSeen() {
  const seen = getSetting("lastSeen");
  return Array.isArray(seen) ? seen : [];
}

/**
 * @param {RoomConnection} room
 * @param {boolean} returning False if the page was already showing this game.
 */
function tellWhatWasMissed(room, returning) {
  let catchingUp = false;

  function noteSeen(seq = room.state.seq) {
    if (catchingUp || document.hidden) return;
    const others = lastSeen().filter(([code]) => code !== room.code);
    setSetting("lastSeen", [...others, [room.code, seq]].slice(-MOST_GAMES));
  }

  async function catchUp() {
    const { you, options, phase } = room.state;
    const after = lastSeen().find(([code]) => code === room.code)?.[1] ?? 0;
    const isHistory = phase === "finished" && !after;
    if (catchingUp || document.hidden || you === null || !options.correspondence || isHistory)
      return;
    catchingUp = true;
    const recap = await api("GET", `/api/v1/rooms/${room.code}/recap?after=${after}`).catch(
      () => null,
    );
    // A page that has slept gets its new state on a new socket, which may be the slower to answer.
    while (recap && room.state.seq < recap.seq) await nextState(room);
    catchingUp = false;
    noteSeen();
    if (recap) openRecap(room, recap);
  }

  room.on({ state: ({ seq }) => noteSeen(seq) });
  document.addEventListener("visibilitychange", catchUp);
  if (returning) catchUp();
  else noteSeen();
}

/** @param {RoomConnection} room */
function nextState(room) {
  return new Promise((arrived) => {
    const stop = room.on({ state: () => arrived(stop()) });
  });
}

/**
 * Not so while only CPUs come before this player's next turn.
 * @param {RoomConnection} room
 */
function waitsForOthers({ state: { waiting_for, seats, you } }) {
  return waiting_for.some((seat) => seat !== you && seats[seat]?.player && !seats[seat].stand_in);
}

/**
 * @param {RoomConnection} room
 * @param {Status} status
 */
function offerNextGame(room, status) {
  async function offer() {
    if (room.state.you === null) return;
    status.offer();
    const pause = new Promise((over) => setTimeout(over, OFFER_AFTER_MS));
    const [codes, canNotify] = await Promise.all([
      fetchTurns().catch(() => []),
      room.state.options.correspondence && isWorthOffering("turn"),
      pause,
    ]);
    const next = waitsForOthers(room) && codes.find((code) => code !== room.code);
    const act = () => location.assign(`/r/${next}`);
    const notify = () => acceptOffer("turn").then(offer, toastError);
    if (next) status.offer({ action: { label: gettext("Next game"), act } });
    else if (canNotify && waitsForOthers(room))
      status.offer({ action: { label: gettext("Notify me"), act: notify } });
    else status.offer();
  }
  const onTurn = onChange(() => [room.state.prompt?.id, waitsForOthers(room)], offer);
  room.on({ state: onTurn });
  document.addEventListener("visibilitychange", () => document.hidden || offer());
  onTurn();
}

/**
 * @param {RoomConnection} room
 * @param {Status} status
 * @param {boolean} returning
 */
export function mountCorrespondence(room, status, returning) {
  tellWhatWasMissed(room, returning);
  offerNextGame(room, status);
}
