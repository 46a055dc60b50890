/** Where each seat sits, and where its card lands. Places run clockwise from the reader's own. */

/** @import {GameState} from "../room/types.js" */

/** @typedef {[side: string, x: number, y: number]} Place In card sizes from the middle. */

/** @type {Record<number, Place[]>} */
// biome-ignore format: one table a line
const PLACES = {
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
 * A spectator looks over the shoulder of the first seat.
 * @param {GameState} state
 * @param {number} seat
 */
export function placeOf({ seats, you }, seat) {
  const turn = (seat - (you ?? 0) + seats.length) % seats.length;
  const [side, x, y] = PLACES[seats.length][turn];
  return { turn, side, x, y };
}

/**
 * The room that a whole trick takes, in card sizes.
 * @param {GameState} state
 */
export function trickExtent({ seats }) {
  const places = PLACES[seats.length] ?? [];
  return {
    across: 1 + 2 * Math.max(...places.map(([, x]) => x)),
    down: 1 + 2 * Math.max(...places.map(([, , y]) => y)),
  };
}
