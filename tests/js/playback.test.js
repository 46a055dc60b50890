import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePlays, prompt, state } from "./states.js";

const { Playback } = await import("../../static/js/table/playback.js");

const bids = [1, 0, 0];
const asked = state({ bids, plays: "1:AS 2:3S", prompt: prompt(7, "play", ["KS"]) });
const last_trick = { round: 1, plays: parsePlays("1:AS 2:3S 0:KS"), winner: 1 };
const trickOver = state({ bids, plays: "1:AS 2:3S 0:KS", round: { last_trick } });
const nextLead = state({ bids, plays: "1:AS 2:3S 0:KS 1:4D", round: { last_trick } });

function start(t, first, hidden = false) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const seen = { sent: [], refusals: [] };
  const room = {
    state: first,
    online: true,
    send: (message) => seen.sent.push(message),
    on: (handlers) => Object.assign(seen, { server: handlers }),
  };
  const playback = new Playback(room, {
    show: (scene) => Object.assign(seen, { scene }),
    refuse: (reason) => seen.refusals.push(reason),
    isHidden: () => hidden,
  });
  playback.start();
  return Object.assign(seen, { playback });
}

test("a card is shown as played before the server answers, and comes back if refused", (t) => {
  const page = start(t, asked);
  page.playback.answer("KS");
  assert.deepEqual(page.sent, [{ type: "play", prompt: 7, card: "KS" }]);
  assert.deepEqual([page.scene.hand, page.scene.trick.at(-1)], [["2H"], [0, "KS"]]);
  page.server.error({ code: "paused", message: "The game is paused." });
  assert.deepEqual([page.scene.hand, page.refusals], [["KS", "2H"], ["The game is paused."]]);
});

test("a double tap sends one move", (t) => {
  const page = start(t, asked);
  page.playback.answer("KS");
  page.playback.answer("KS");
  assert.equal(page.sent.length, 1);
});

test("a named trump is shown before the server answers", (t) => {
  const round = { trump: null, bidder_names_trump: true, namer: 0 };
  const page = start(t, state({ bids, round, prompt: prompt(3, "trump", ["S", "H", "C", "D"]) }));
  page.playback.answer("H");
  assert.deepEqual(page.sent, [{ type: "trump", prompt: 3, trump: "H" }]);
  assert.deepEqual([page.scene.round.trump, page.scene.trick], ["H", []]);
});

test("a finished trick stays for the whole pause, even when the next lead has come", (t) => {
  const page = start(t, asked);
  page.server.state(trickOver);
  page.server.state(nextLead);
  t.mock.timers.tick(999);
  assert.deepEqual([page.scene.beat, page.scene.winner], ["trick", 1]);
  t.mock.timers.tick(1);
  assert.deepEqual([page.scene.beat, page.scene.trick], ["play", [[1, "4D"]]]);
});

test("a hidden page holds no trick and animates nothing", (t) => {
  const page = start(t, asked, true);
  page.server.state(trickOver);
  page.server.state(nextLead);
  assert.deepEqual([page.scene.trick, page.scene.animate], [[[1, "4D"]], false]);
});

test("a page that has missed several cards catches up without animation", (t) => {
  const page = start(t, state({ bids }));
  assert.equal(page.scene.animate, true);
  page.server.state(nextLead);
  assert.equal(page.scene.animate, false);
});

test("the last trick is followed by its round's scores, and then by the standings", (t) => {
  const page = start(t, asked);
  page.server.state({ ...trickOver, phase: "finished" });
  const beats = [0, 1000, 2000].map((ms) => {
    t.mock.timers.tick(ms);
    return page.scene.beat;
  });
  assert.deepEqual(beats, ["trick", "scores", "game-over"]);
});

test("an undo is shown at once, even while a finished trick is held", (t) => {
  const page = start(t, asked);
  page.server.state(trickOver);
  page.server.state({ ...asked, undos: 1, prompt: prompt(100007, "play", ["KS"]) });
  const shown = () => [page.scene.beat, page.scene.trick.length, page.scene.prompt.id];
  assert.deepEqual(shown(), ["play", 2, 100007]);
  t.mock.timers.tick(5000);
  assert.deepEqual(shown(), ["play", 2, 100007]);
});
