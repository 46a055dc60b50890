import assert from "node:assert/strict";
import { test } from "node:test";
import { prompt, state } from "./states.js";

const { percent, signed } = await import("../../static/js/coach/words.js");
const { duration, waitingFor } = await import("../../static/js/room/words.js");
const { runningTotals } = await import("../../static/js/table/state.js");
const { nextTip } = await import("../../static/js/table/tips.js");
const words = await import("../../static/js/table/words.js");

const scene = (changes) => ({ ...state(changes), trick: [], winner: null });

test("tricks are told against the bid, and any difference is a miss once the round is over", () => {
  const told = (final) => [0, 2, 3].map((taken) => words.bidProgress(2, taken, final).words);
  assert.deepEqual(told(false), ["needs 2", "on target", "over by 1"]);
  assert.deepEqual(told(true), ["missed", "made it", "missed"]);
});

test("a right-to-left name is isolated from the sentence around it", () => {
  const table = state({ seats: [{}, { name: "محمد" }] });
  assert.equal(words.winsTrick(table, 1), "\u2068محمد\u2069 wins the trick");
});

test("equal firsts share the win", () => {
  const ending = (...places) =>
    words.winnerSentence(state({ seats: places.map((place) => ({ place })) }));
  assert.deepEqual(
    [ending(1, 2, 3), ending(2, 1, 3), ending(3, 1, 1)],
    ["You win!", "Bo wins", "Bo and Cy share the win"],
  );
});

test("the line above the hand names whoever is waited for", () => {
  assert.equal(words.turnLine(scene({ waiting_for: [1, 2] })).words, "Bo and Cy to bid");
  assert.equal(words.turnLine(scene({ prompt: prompt(1, "play", ["KS"]) })).lead, "Your lead");
});

test("a tip is given on your own turn, and only once", () => {
  const hooked = scene({ prompt: prompt(1, "bid", [0, 2], { 1: "The hook." }) });
  const names = [[], ["bid"], ["bid", "hook"]].map((given) => nextTip(hooked, given)?.name);
  assert.deepEqual(names, ["bid", "hook", undefined]);
  assert.equal(nextTip(scene({ round: { forehead: true } }), []), undefined);
});

test("a tip offers a trump only to someone who holds one", () => {
  const cannotFollow = (hand) => ({
    ...scene({ hand, prompt: prompt(1, "play", hand) }),
    trick: [[1, "9D"]],
  });
  const names = [["KS", "2H"], ["KS"]].map((hand) => nextTip(cannotFollow(hand), [])?.name);
  assert.deepEqual(names, ["void", "discard"]);
});

test("the waiting room says what each visitor is waiting for", () => {
  const open = { ...state(), seats: [state().seats[0], null, null] };
  assert.equal(waitingFor(open), "2 CPUs (Casual) will fill the open seats.");
  assert.equal(waitingFor({ ...open, you: null }), "There is a seat for you.");
  assert.equal(waitingFor(state({ you: 1 })), "Waiting for Ann to start.");
});

test("a time is in minutes only when they are whole", () => {
  assert.deepEqual([60, 90, 120].map(duration), ["1 minute", "90 seconds", "2 minutes"]);
});

test("the coach never calls a sampled chance certain", () => {
  assert.deepEqual([1, 0.5, 0.001, 0].map(percent), [">99%", "50%", "<1%", "0%"]);
  assert.deepEqual([1.26, 0, -2].map(signed), ["+1.3", "0.0", "−2.0"]);
});

test("the score sheet's totals run down each seat's column", () => {
  const sheet = [{ scores: [11, 0, -1] }, { scores: [0, 10, 12] }];
  assert.deepEqual(runningTotals(state({ sheet })).map(String), ["11,11", "0,10", "-1,11"]);
});
