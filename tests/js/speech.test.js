import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";

const voices = [
  { lang: "en-US", localService: false },
  { lang: "de-DE", localService: true },
];
const speechSynthesis = Object.assign(new EventTarget(), { getVoices: () => voices });
Object.assign(globalThis, { speechSynthesis, document: { documentElement: { lang: "en" } } });
const { localVoice, whenVoiceLoads } = await import("../../static/js/table/voice.js");

test("speech waits for a voice that is local and in the page's language", () => {
  const heard = [];
  whenVoiceLoads(() => heard.push(localVoice().lang));
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  assert.deepEqual([localVoice(), heard], [undefined, []]);
  voices.push({ lang: "en-GB", localService: true });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  assert.deepEqual(heard, ["en-GB"]);
});
