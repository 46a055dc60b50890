import assert from "node:assert/strict";
import { test } from "node:test";
import { bidColumns, layOutHand, sortHand } from "../../static/js/table/hand-layout.js";
import { positionOf } from "../../static/js/table/seat-layout.js";

const ROUNDING = 0.01;

test("a hand runs from high to low, in suits of alternating colours", () => {
  assert.deepEqual(sortHand(["2S", "TD", "AS", "3H", "JD"]), ["3H", "AS", "2S", "JD", "TD"]);
});

test("every card of any hand is inside its space, and shows at least 40 px each way", () => {
  for (const space of [304, 313, 344, 369, 374, 736])
    for (const ideal of [56, 72])
      for (let dealt = 1; dealt <= 17; dealt++)
        for (let held = 1; held <= dealt; held++) {
          const { slots } = layOutHand({ held, dealt, space, ideal });
          const wrong = slots.filter(
            ({ x, across, down }) =>
              x < -ROUNDING || x + across > space + ROUNDING || Math.min(across, down) < 40,
          );
          assert.deepEqual([slots.length, wrong], [held, []], `${held} of ${dealt} in ${space}`);
        }
});

test("17 cards and their 18 bids take two rows each on a phone 375 px wide", () => {
  const { slots } = layOutHand({ held: 17, dealt: 17, space: 369, ideal: 64 });
  assert.deepEqual([new Set(slots.map(({ y }) => y)).size, bidColumns(18, 369, 16)], [2, 9]);
});

test("bids take the fewest rows that fit, and the rows are even", () => {
  assert.deepEqual(
    [8, 9, 18].map((count) => bidColumns(count, 344, 16)),
    [8, 5, 6],
  );
});

test("the reader sits at the bottom, and no two seats' cards overlap", () => {
  for (let count = 2; count <= 8; count++) {
    const table = { seats: Array(count).fill({}), you: 1 };
    const spots = table.seats.map((_, seat) => positionOf(table, seat));
    assert.equal(spots[1].side, "bottom");
    for (const [index, one] of spots.entries())
      for (const other of spots.slice(index + 1))
        assert.ok(Math.abs(one.x - other.x) >= 1 || Math.abs(one.y - other.y) >= 1);
  }
});
