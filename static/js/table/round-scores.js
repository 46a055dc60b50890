/** The scores that end a round: who made their bid, and the arithmetic. */

import { el, find, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { figure, labelOf, signed } from "./words.js";

/** @import {Scene} from "./playback.js" */
/** @import {SeatState} from "../protocol.js" */

/**
 * @param {Scene} scene
 * @param {SeatState} seat
 * @param {number} number
 */
function row(scene, { bid, taken, total }, number) {
  const score = scene.sheet.at(-1)?.scores[number] ?? 0;
  const sum = scene.round.arithmetic?.[number];
  const made = bid === taken;
  const outcome = made ? gettext("Made it") : gettext("Missed");
  return el(
    "tr",
    { class: `${made ? "made" : "missed"} ${number === scene.you ? "you" : ""}` },
    el(
      "th",
      { scope: "row", class: "truncate" },
      el("span", { role: "img", "aria-label": outcome }, icon(made ? "check" : "close")),
      labelOf(scene, number),
    ),
    el("td", {}, `${taken}/${bid}`),
    el(
      "td",
      {},
      sum === figure(score)
        ? el("b", {}, signed(score))
        : [el("small", {}, `${sum} = `), el("b", {}, figure(score))],
    ),
    el("td", {}, figure(total)),
  );
}

export function roundScores() {
  const paper = find("#slip");
  return (/** @type {Scene} */ scene) => {
    paper.hidden = scene.beat !== "scores";
    if (paper.hidden) return;
    const { number } = scene.round;
    const heads = [
      gettext("Round %(number)s", { number }),
      gettext("Tricks"),
      gettext("Score"),
      gettext("Total"),
    ];
    redraw(paper, [number, scene.you, scene.undos], () => [
      el(
        "table",
        { "aria-label": gettext("Scores for round %(number)s", { number }) },
        el(
          "thead",
          {},
          el(
            "tr",
            {},
            heads.map((head) => el("th", { scope: "col" }, head)),
          ),
        ),
        el(
          "tbody",
          {},
          scene.seats.map((seat, index) => row(scene, seat, index)),
        ),
      ),
    ]);
  };
}
