/** Where each seat sits, and where its card lands. Positions run clockwise from the reader's own. */

/** @import {GameState} from "./state.js" */

/** @typedef {[side: string, x: number, y: number]} SeatPosition In card sizes from the middle. */

/** @type {Record<number, SeatPosition[]>} */
// biome-ignore format: one table a line
const POSITIONS = {
  2: [["bottom", 0.54, 0.2], ["top", -0.54, -0.2]],
  3: [["bottom", 0, 0.54], ["left", -0.58, -0.54], ["right", 0.58, -0.54]],
  4: [["bottom", 0, 0.54], ["left", -1.06, 0], ["top", 0, -0.54], ["right", 1.06, 0]],
  5: [["bottom", 0, 0.64], ["left", -1.06, 0.42], ["top", -0.54, -0.64], ["top", 0.54, -0.64],
      ["right", 1.06, 0.42]],
  6: [["bottom", 0, 0.7], ["left", -1.06, 0.53], ["left", -1.06, -0.53], ["top", 0, -0.7],
      ["right", 1.06, -0.53], ["right", 1.06, 0.53]],
  7: [["bottom", 0, 1.05], ["left", -1.06, 1.05], ["left", -1.06, 0], ["top", -0.54, -1.05],
      ["top", 0.54, -1.05], ["right", 1.06, 0], ["right", 1.06, 1.05]],
  8: [["bottom", 0, 1.05], ["left", -1.06, 1.05], ["left", -1.06, 0], ["top", -1.06, -1.05],
      ["top", 0, -1.05], ["top", 1.06, -1.05], ["right", 1.06, 0], ["right", 1.06, 1.05]],
};

/**
 * A spectator sees the table from the first seat.
 * @param {GameState} state
 * @param {number} seat
 */
export function positionOf({ seats, you }, seat) {
  const turn = (seat - (you ?? 0) + seats.length) % seats.length;
  const [side, x, y] = POSITIONS[seats.length][turn];
  return { turn, side, x, y };
}

/**
 * The space that a whole trick takes, in card sizes.
 * @param {GameState} state
 */
export function trickExtent({ seats }) {
  const positions = POSITIONS[seats.length] ?? [];
  return {
    across: 1 + 2 * Math.max(...positions.map(([, x]) => x)),
    down: 1 + 2 * Math.max(...positions.map(([, , y]) => y)),
  };
}
