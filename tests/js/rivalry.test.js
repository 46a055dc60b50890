import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "./states.js";

const { rivalrySentences, tallyNote } = await import("../../static/js/room/rivalry.js");

const CPU = { cpu: "casual", player: undefined, place: 1 };
const said = (...seats) => rivalrySentences(state({ seats }));

test("behind a CPU, the end of the game says which person came first", () => {
  assert.deepEqual(said({ place: 3 }, { place: 2, first: true }, CPU), [
    "Bo came first among the people.",
  ]);
  assert.deepEqual(said({ place: 2, first: true }, { place: 3 }, CPU), [
    "You came first among the people.",
  ]);
  assert.match(said({ first: true }, { first: true }, CPU)[0], /and Bo came joint first/);
});

test("nothing is added for one person, or where the winner's line has said it", () => {
  assert.deepEqual(said({ place: 2, tally_rank: 1 }, CPU, CPU), []);
  assert.deepEqual(said({ place: 1, first: true }, { place: 2 }, { place: 3 }), []);
});

test("from the second game on, the evening has a leader and counts firsts", () => {
  const tally = { wins: 0, points: 40 };
  const seats = [
    { tally, tally_rank: 2 },
    { tally, tally_rank: 1, tally_firsts: 2 },
    { tally, ...CPU },
  ];
  assert.deepEqual(said(...seats), ["Bo leads tonight."]);
  assert.deepEqual(
    [0, 1, 2].map((seat) => tallyNote(state({ seats }), seat).split(" · ")[1]),
    ["0 firsts", "2 firsts", undefined],
  );
});
