/** The order of a hand, where each of its cards lies, and the rows of bids above it. */

const RANKS = "AKQJT98765432";
const CARD_SHAPE = 1.4;
/** The least that shows of any card, each way, in pixels. */
const LEAST_TARGET = 40;
const NARROWEST_CARD = 48;
/** Cards shrink as a hand takes more rows. */
const ROW_SCALES = [1, 0.86, 0.76];
/** A row shows this much of its height, which holds the whole index. */
const ROW_SHOWING = 0.62;
/** The share of a card's width that shows: at least enough for the trump's star. */
const LEAST_STEP = 0.64;
const WIDEST_STEP = 0.8;

/**
 * High to low, in suits whose colours alternate.
 * @param {string[]} dealt The whole hand, so that the order holds as suits run out.
 */
export function sortHand(dealt) {
  const held = (/** @type {string} */ suits) =>
    [...suits].filter((suit) => dealt.some((card) => card[1] === suit));
  const [black, red] = [held("SC"), held("HD")];
  const [outer, inner] = red.length > black.length ? [red, black] : [black, red];
  const suits = outer.flatMap((suit, index) => [suit, inner[index]]);
  const order = (/** @type {string} */ card) =>
    suits.indexOf(card.charAt(1)) * RANKS.length + RANKS.indexOf(card.charAt(0));
  return [...dealt].sort((one, other) => order(one) - order(other));
}

/**
 * One size for a whole round: the largest that takes the fewest rows.
 * @param {number} dealt
 * @param {number} space
 * @param {number} ideal
 */
function cardWidth(dealt, space, ideal) {
  const widths = ROW_SCALES.map((scale, index) => {
    const steps = Math.ceil(dealt / (index + 1)) - 1;
    const fitting = Math.min(space - steps * LEAST_TARGET, space / (1 + steps * LEAST_STEP));
    return Math.floor(Math.min(Math.max(ideal * scale, NARROWEST_CARD), fitting));
  });
  return widths.find((width) => width >= Math.max(NARROWEST_CARD, ideal * 0.64)) ?? NARROWEST_CARD;
}

/**
 * Each slot is the part of a card that shows, so no two overlap. `lean` runs from −1 to 1.
 * @param {{held: number, dealt: number, space: number, ideal: number}} hand Sizes are in pixels.
 */
export function layOutHand({ held, dealt, space, ideal }) {
  const width = cardWidth(dealt, space, ideal);
  const tall = width * CARD_SHAPE;
  const leastStep = Math.max(LEAST_TARGET, width * LEAST_STEP);
  const rows = Math.ceil(held / (Math.max(Math.floor((space - width) / leastStep), 0) + 1)) || 1;
  const longest = Math.ceil(held / rows);
  const step = Math.min(
    Math.max(width * (rows > 1 ? 1 : WIDEST_STEP), LEAST_TARGET),
    (space - width) / Math.max(longest - 1, 1),
  );
  const drop = tall * ROW_SHOWING;
  const slots = Array.from({ length: rows }, (_, row) => {
    const count = Math.floor((held + row) / rows);
    const start = (space - width - (count - 1) * step) / 2;
    return Array.from({ length: count }, (_, index) => ({
      x: start + index * step,
      y: (rows - 1 - row) * drop,
      across: index === count - 1 ? width : step,
      down: row === rows - 1 ? tall : drop,
      lean: rows > 1 ? 0 : (start + index * step + width / 2 - space / 2) / (space / 2),
    }));
  });
  return { width, height: tall + (rows - 1) * drop, slots: slots.flat() };
}

/** The least that a bid's button and its gap take of a row, in pixels and in em. */
const LEAST_BID = { pixels: 41, em: 2.45 };

/**
 * How many bids go in a row, so that the rows are as few and as even as they can be.
 * @param {number} count
 * @param {number} space In pixels, as `em` is.
 * @param {number} em
 */
export function bidColumns(count, space, em) {
  const fitting = Math.floor(space / Math.max(LEAST_BID.pixels, LEAST_BID.em * em));
  return Math.ceil(count / Math.ceil(count / fitting));
}
