import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePlays } from "./states.js";

const { whyWon } = await import("../../static/js/table/why-won.js");
const { countGame, explainsTricks } = await import("../../static/js/lib/first-games.js");
const { setSetting } = await import("../../static/js/lib/settings.js");

const said = (plays, why, beaten, deck = "full") =>
  whyWon({ plays: parsePlays(plays), winner: 0, why, beaten }, deck);

test("a reason is put in the words of the deck in play", () => {
  assert.equal(said("1:AH 0:2S", "trump", "AH"), "Trump beats the Ace of hearts.");
  assert.equal(
    said("0:9H 1:KC", "off_suit", "KC"),
    "Highest heart. The King of clubs did not follow suit.",
  );
  assert.equal(said("1:5D 0:9D", "highest", null, "spanish"), "Highest oro.");
  assert.equal(
    said("1:QH 0:KH", "outranks", "QH", "spanish"),
    "The 3 of copas ranks above the Rey of copas.",
  );
});

test("tricks are explained for three games, and then only if asked for", () => {
  globalThis.dispatchEvent = () => true;
  const afterEach = ["A", "A", "B", "C"].map((code) => {
    countGame(code);
    return explainsTricks();
  });
  assert.deepEqual(afterEach, [true, true, true, false]);
  setSetting("explainTricks", true);
  assert.equal(explainsTricks(), true);
});
