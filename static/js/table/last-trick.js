import { cardElement } from "../lib/cards.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { lastTrump } from "./state.js";
import { whyWon } from "./why-won.js";
import { labelOf, winsTrick } from "./words.js";

/** @import {Trick} from "../protocol.js" */
/** @import {GameState} from "./state.js" */

loadStyles("table-dialogs.css");

/**
 * @param {GameState} state
 * @param {Pick<Trick, "plays" | "winner">} trick
 * @param {GameState["round"]["trump"]} trump
 */
export function trickPicture(state, { plays, winner }, trump) {
  const items = plays.map(([seat, played]) => {
    const card = cardElement(played, { trump });
    card.classList.toggle("winner", seat === winner);
    const name = el(
      "span",
      { class: "truncate" },
      seat === winner && icon("crown"),
      labelOf(state, seat),
    );
    return el("li", {}, name, card);
  });
  return el("ol", { class: "last-trick plain felt" }, items);
}

/**
 * @param {GameState} state
 * @param {Trick} trick
 */
function picture(state, trick) {
  return [
    trickPicture(state, trick, lastTrump(state)),
    el(
      "p",
      { class: "centred" },
      `${winsTrick(state, trick.winner)}. ${whyWon(trick, state.rules.deck)}`,
    ),
  ];
}

/** @param {GameState} state */
export function openLastTrick(state) {
  const trick = state.round.last_trick;
  const body = trick
    ? picture(state, trick)
    : el("p", { class: "empty" }, gettext("No trick has been played yet."));
  openDialog({ title: gettext("Last trick"), body: el("div", { class: "stack" }, body) });
}
