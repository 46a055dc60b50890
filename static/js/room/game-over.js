/** The end of a game: the standings, how the totals grew, and what to do next. */

import { actionButton } from "../lib/actions.js";
import { api } from "../lib/api.js";
import { avatar } from "../lib/avatar.js";
import { lineChart } from "../lib/chart.js";
import { button, el, fill, find, icon, loadStyles } from "../lib/dom.js";
import { countGame } from "../lib/first-games.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { fairDeal } from "../table/fair-deal.js";
import { hasSeveralPeople, runningTotals, seatsByTotal } from "../table/state.js";
import { CPU_LEVELS, figure, labelOf, winnerSentence } from "../table/words.js";
import { leave } from "./leave.js";
import { rivalrySentences, tallyNote } from "./rivalry.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Scene} from "../table/playback.js" */

loadStyles("room-game-over.css");

/** A retried round copies another game's cards, so it has no seed of its own. */
const isRetry = (/** @type {Scene} */ { seed_hash }) => seed_hash === null;

/**
 * @param {Scene} scene
 
 * @param {number} number
 */
function standing(scene, number) {
  const seat = scene.seats[number];
  const { cpu, hints, place } = seat;
  const made = scene.sheet.filter((row) => row.bids[number] === row.taken[number]).length;
  const notes = [
    cpu && CPU_LEVELS[cpu],
    gettext("made %(made)s of %(rounds)s", { made, rounds: scene.sheet.length }),
    hints && ngettext("%(count)s hint", "%(count)s hints", hints),
    tallyNote(scene, number),
  ];
  return el(
    "li",
    { class: place === 1 ? "first" : null, "data-seat": number, value: place },
    el("span", { class: "standing-place" }, place),
    avatar(seat, number),
    el(
      "span",
      { class: "grow" },
      el("b", { class: "truncate" }, labelOf(scene, number)),
      el("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    el("span", { class: "standing-total" }, figure(seat.total)),
  );
}

/** @param {Scene} scene */
function wayBack(scene) {
  if (scene.ranked) return gettext("Your result and the board");
  return isRetry(scene) ? gettext("Back to the review") : null;
}

/**
 * Someone who goes home is not dealt into the others' rematch.
 * @param {RoomConnection} room
 * @param {Scene} scene
 */
function wayHome(room, scene) {
  if (scene.you !== null && !hasSeveralPeople(scene))
    return el("a", { class: "button", href: "/" }, gettext("Home"));
  const words = scene.you === null ? gettext("Home") : gettext("Leave and go home");
  return button(words, () => leave(room));
}

/**
 * @param {RoomConnection} room
 * @param {Scene} scene
 */
function nextSteps(room, scene) {
  const { origin, allows, you } = scene;
  /** @type {(href: string, label: string) => HTMLElement} */
  const go = (href, label) => el("a", { class: "button", href }, label);
  const again = hasSeveralPeople(scene) ? gettext("Rematch") : gettext("Play again");
  async function rematch() {
    const { code } = await api("POST", `/api/v1/rooms/${room.code}/rematch`);
    location.replace(`/r/${code}`);
  }
  const steps = [
    origin && go(origin.url, wayBack(scene) ?? origin.label),
    allows.rematch && you !== null && actionButton(again, rematch, "", "refresh"),
    go(
      `/r/${room.code}/review`,
      isRetry(scene) ? gettext("Review this try") : gettext("Review the game"),
    ),
    wayHome(room, scene),
  ].filter((step) => step instanceof HTMLElement);
  steps[0]?.classList.add("gold", "large");
  return el("div", { class: "next-steps" }, steps);
}

/** @param {Scene} scene */
function chart(scene) {
  const series = runningTotals(scene).map((totals, seat) => ({
    name: labelOf(scene, seat),
    values: [0, ...totals],
    strong: seat === scene.you,
  }));
  const labels = [0, ...scene.sheet.map((_, index) => index + 1)];
  const title = gettext("Totals, round by round");
  return el(
    "div",
    { class: "game-over-chart" },
    el("h3", { class: "eyebrow" }, title),
    lineChart({ title, labels, series, height: 120 + 20 * series.length }),
  );
}

/** @param {RoomConnection} room */
export function gameOver(room) {
  const panel = find("#finale");
  return (/** @type {Scene} */ scene) => {
    if (scene.beat !== "game-over" || !panel.hidden) return;

    const heading = el("h2", { tabindex: -1 }, winnerSentence(scene));
    const focusAtTable = document.activeElement?.matches("body, .cloth *");
    fill(
      panel,
      el(
        "div",
        { class: "game-over-title" },
        el("span", { class: "game-over-cup" }, icon("trophy")),
        el("p", { class: "eyebrow" }, isRetry(scene) ? scene.origin?.label : gettext("Game over")),
        heading,
        rivalrySentences(scene).map((sentence) => el("p", {}, sentence)),
      ),
      el(
        "ol",
        { class: "standings plain", "aria-label": gettext("Final standings") },
        seatsByTotal(scene).map((number) => standing(scene, number)),
      ),
      nextSteps(room, scene),
      scene.sheet.length > 1 && chart(scene),
      fairDeal(scene),
    );
    panel.hidden = false;
    if (scene.you !== null) countGame(room.code);
    if (focusAtTable) heading.focus({ preventScroll: true });
  };
}
