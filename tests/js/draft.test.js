import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../static/js/rules/draft.js";

const presets = [
  {
    id: "river",
    shape: { shape: "down_up", largest: 7, smallest: 1 },
    rules: { seats: 4, hook: true, bidding: "in_turn", schedule: [2, 1, 2] },
  },
  { id: "pshaw", shape: { shape: "up", largest: null }, rules: { seats: 4, hook: false } },
];

function river(rules = {}) {
  return new Draft({ presets }, { preset: "river", seats: null, rules }, () => {});
}

test("a draft holds only what differs from its preset", () => {
  const draft = river();
  draft.setBidding("free");
  assert.deepEqual(draft.choice.rules, { hook: false });
  draft.setBidding("hooked");
  assert.deepEqual(draft.choice.rules, {});
});

test("looking at another preset loses no house rule", () => {
  const draft = river({ hook: false });
  draft.choosePreset("pshaw");
  assert.deepEqual(draft.choice.rules, {});
  draft.choosePreset("river");
  assert.deepEqual(draft.choice.rules, { hook: false });
});

test("changes to the schedule's shape add up, and can be taken back one by one", () => {
  const draft = river();
  draft.setShape({ largest: 5 });
  draft.setShape({ shape: "down" });
  assert.deepEqual(draft.shape, { shape: "down", largest: 5, smallest: 1 });
  draft.setShape({ largest: 7 });
  assert.deepEqual(draft.choice.rules, { schedule: { shape: "down" } });
});

test("a typed list is kept even when it equals the preset's", () => {
  const draft = river();
  draft.set({ schedule: [2, 1, 2] });
  assert.equal(draft.typed, "2 1 2");
});

test("the usual largest hand shrinks to what the table can be dealt", () => {
  const draft = river();
  draft.largestHand = 6;
  assert.equal(draft.shape.largest, 6);
});

test("a named scoring and a preset's own points replace each other", () => {
  const points = { made: { base: 10, bid: 5 } };
  const pocha = { id: "pocha", rules: { scoring: "exact", points, zero: null } };
  const choice = { preset: "pocha", seats: null, rules: { scoring: "five" } };
  const draft = new Draft({ presets: [pocha] }, choice, () => {});
  assert.equal(draft.rules.points, null);
  draft.setNamedScoring("exact");
  assert.deepEqual(draft.choice.rules, { points: null });
  draft.setOwnScoring(points);
  assert.deepEqual(draft.choice.rules, {});
});
