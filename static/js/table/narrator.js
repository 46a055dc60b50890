/** The one live region, which tells the game as it goes. */

import { el, find } from "../lib/dom.js";
import { story } from "./story.js";

/** @import {Dealt} from "./types.js" */

const KEPT = 40;

/** @type {Dealt | null} */
let told = null;

/** @param {string} words */
export function say(words) {
  const log = find("#narrator");
  log.append(el("p", {}, words));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/**
 * Tells what has happened since the state before.
 * @param {Dealt} state
 */
export function narrate(state) {
  const sentences = state === told ? [] : story(told, state);
  told = state;
  if (sentences.length) say(sentences.join(" "));
}
