import assert from "node:assert/strict";
import { test } from "node:test";
import { isSecondTap, shortcutOf } from "../../static/js/lib/input.js";

const LAYOUTS = {
  "a French digit": ["é", "Digit2", false, "2"],
  "a French zero": ["à", "Digit0", false, "0"],
  "a French digit with Shift": ["2", "Digit2", true, "2"],
  "the French question mark": ["?", "KeyM", true, "?"],
  "a French letter in another place": ["a", "KeyQ", false, "a"],
  "the German question mark": ["?", "Minus", true, "?"],
  "a German letter in another place": ["z", "KeyY", false, "z"],
  "a Russian letter": ["е", "KeyT", false, "t"],
  "a Russian capital": ["Ы", "KeyS", true, "s"],
  "the Russian question mark": ["?", "Digit7", true, "?"],
  "a Persian digit": ["۳", "Digit3", false, "3"],
  "a Dvorak letter": ["p", "KeyR", false, "p"],
  "Dvorak punctuation": [".", "KeyE", false, "."],
  "an exclamation mark": ["!", "Digit1", true, "!"],
};

for (const [name, [key, code, shiftKey, meant]] of Object.entries(LAYOUTS))
  test(`${name} means ${meant}`, () => assert.equal(shortcutOf({ key, code, shiftKey }), meant));

test("a second tap is one that comes soon and close, whatever its detail says", () => {
  const first = { detail: 1, timeStamp: 1000, clientX: 100, clientY: 100 };
  const second = (changes) => isSecondTap({ ...first, timeStamp: 1200, ...changes }, first);
  assert.deepEqual([{ clientX: 108 }, { detail: 2, timeStamp: 1450 }].map(second), [true, true]);
  const others = [{ timeStamp: 1600 }, { clientX: 145 }, { detail: 0 }];
  assert.deepEqual(others.map(second), [false, false, false]);
});
