/** Cards as elements and as words. games/templatetags/design.py draws the same in templates. */

import { el, staticUrl, svg } from "./dom.js";
import { gettext } from "./i18n.js";

const COURTS = "JQK";

/** @type {Record<string, string>} */
const SUITS = {
  S: gettext("spades"),
  H: gettext("hearts"),
  D: gettext("diamonds"),
  C: gettext("clubs"),
};

/** @type {Record<string, string>} */
const RANKS = {
  T: "10",
  J: gettext("Jack"),
  Q: gettext("Queen"),
  K: gettext("King"),
  A: gettext("Ace"),
};

/** @param {string} suit "S", "H", "D" or "C". */
export function suitName(suit) {
  return SUITS[suit] ?? suit;
}

/**
 * "Ace of spades, trump"
 * @param {string} card
 * @param {string | null} [trump] The trump suit.
 */
export function cardName(card, trump = null) {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  const words = { rank: RANKS[rank] ?? rank, suit: suitName(suit) };
  return suit === trump
    ? gettext("%(rank)s of %(suit)s, trump", words)
    : gettext("%(rank)s of %(suit)s", words);
}

/** @param {string} id */
function part(id) {
  return svg("use", {
    href: staticUrl(`art/cards.svg#${id}`),
    class: id === "trump" ? "card-trump" : null,
  });
}

/** @param {string} card */
function faceParts(card) {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  const figure = COURTS.includes(rank) ? [`figure-${rank}`] : [`pip-${suit}`];
  return [
    ...(rank === "A" ? ["figure-A"] : []),
    ...figure,
    `rank-${rank}`,
    `index-${suit}`,
    "trump",
  ];
}

/**
 * @param {string | null} card Such as "AS"; null is a card face down.
 * @param {{trump?: string | null}} [options]
 * @returns {HTMLElement}
 */
export function cardElement(card, { trump = null } = {}) {
  const parts = card ? faceParts(card) : ["back"];
  return el(
    "span",
    {
      class: card?.[1] === trump ? "card trump" : "card",
      role: "img",
      "aria-label": card ? cardName(card, trump) : gettext("Card face down"),
      "data-card": card,
      "data-suit": card?.[1],
    },
    svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, parts.map(part)),
  );
}

/**
 * A suit's shape, the size of the text around it.
 * @param {string} suit
 */
export function suitIcon(suit) {
  return svg(
    "svg",
    {
      class: "suit",
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": suitName(suit),
      "data-suit": suit,
    },
    part(suit),
  );
}
