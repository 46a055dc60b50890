/** One round while it is being entered. Nothing here touches the DOM. */

/** @import {Round} from "./game.js" */

/**
 * @typedef {{bids: (number | null)[], taken: (number | null)[]}} Draft By seat. Tricks that nobody
 *   has changed are null, and follow the bid.
 * @typedef {{field: keyof Draft, seat: number}} Cell
 */

/** @param {(number | null)[]} numbers */
export function sum(numbers) {
  return numbers.reduce((/** @type {number} */ total, number) => total + (number ?? 0), 0);
}

/**
 * @param {Draft} draft
 * @param {Cell} cell
 * @param {number | null} value
 * @returns {Draft}
 */
export function withCell(draft, { field, seat }, value) {
  return { ...draft, [field]: draft[field].map((old, each) => (each === seat ? value : old)) };
}

/**
 * @param {Round} round
 * @param {Draft} draft
 * @returns {Cell | null}
 */
export function nextBid({ order }, { bids }) {
  const seat = order.find((each) => bids[each] === null);
  return seat === undefined ? null : { field: "bids", seat };
}

/**
 * @param {Round} round
 * @param {Draft} draft
 * @returns {Cell | null}
 */
export function lastBid({ order }, { bids }) {
  const seat = order.findLast((each) => bids[each] !== null);
  return seat === undefined ? null : { field: "bids", seat };
}

/** @param {Draft} draft */
export function tricksOf({ bids, taken }) {
  return bids.map((bid, seat) => taken[seat] ?? bid ?? 0);
}

/**
 * @param {Round} round
 * @param {Draft} draft
 */
export function breaksHook({ forbidden_sum }, { bids }) {
  return !bids.includes(null) && sum(bids) === forbidden_sum;
}

/**
 * The number in a cell that would bring the bids to the sum that the server forbids, if one would.
 * @param {Round} round
 * @param {Draft} draft
 * @param {Cell} cell
 */
export function forbiddenBid(round, draft, cell) {
  if (cell.field !== "bids") return undefined;
  const bids = [...round.score_table.keys()];
  return bids.find((bid) => breaksHook(round, withCell(draft, cell, bid)));
}
