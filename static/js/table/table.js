/** Puts the table on the page and joins its parts: each is told every scene, in this order. */

import { fill, find, fromTemplate } from "../lib/dom.js";
import { getSetting } from "../lib/settings.js";
import { attention } from "./attention.js";
import { Director } from "./director.js";
import { extras } from "./extras.js";
import { facts } from "./facts.js";
import { Hand } from "./hand.js";
import { listenForKeys } from "./keys.js";
import { narrate, say } from "./narrator.js";
import { Picker } from "./picker.js";
import { readoutButtons } from "./readouts.js";
import { seats } from "./seats.js";
import { slip } from "./slip.js";
import { Status } from "./status.js";
import { trick } from "./trick.js";

/** @import {Link} from "./link.js" */
/** @import {Scene} from "./director.js" */

/**
 * @param {HTMLElement} room
 * @param {Link} link
 */
export function mountTable(room, link) {
  const table = fromTemplate("table-template");
  fill(room, table);

  const director = new Director(link, { show, refuse: (reason) => status.tell(reason, "bad") });
  const status = new Status(link);
  const hand = new Hand(choose, (words) => status.tell(words));
  const picker = new Picker(choose, (words) => status.tell(words));
  const parts = [seats(link), facts(link), trick(), slip(), attention(), extras(link, status)];
  let playedForReader = 0;

  /** @param {Scene} scene */
  function show(scene) {
    const focused = table.querySelector(":focus");
    table.dataset.beat = scene.beat;
    table.dataset.seats = String(scene.seats.length);
    table.classList.toggle("asked", scene.prompt !== null);
    table.classList.toggle("watching", scene.you === null);
    table.classList.toggle("still", !scene.lively);
    narrate(director.confirmed, link);
    for (const part of parts) part(scene);
    hand.show(scene);
    picker.show(scene);
    status.show(scene);
    if (focused && !focused.getClientRects().length) rescueFocus(focused);
    if (getSetting("autoLastCard")) playLastCard(scene);
  }

  /** @param {Element} lost What had the focus, and is gone from the page. */
  function rescueFocus(lost) {
    if (document.activeElement !== lost && document.activeElement !== document.body) return;
    const heading = /** @type {HTMLElement | null} */ (table.querySelector("#finale h2"));
    (heading ?? hand).focus();
  }

  /** @param {Scene} scene */
  function playLastCard({ prompt, hand: [card, another], beat, trick_pause }) {
    const trickOnShow = beat === "trick" && trick_pause > 0;
    if (prompt?.kind !== "play" || another || trickOnShow || prompt.id === playedForReader) return;
    playedForReader = prompt.id;
    queueMicrotask(() => director.answer(card));
  }

  /** @param {number | string} choice A bid or a card, allowed or not. */
  function choose(choice) {
    const { prompt } = director.scene;
    if (prompt?.legal.includes(choice)) director.answer(choice);
    else status.whyNot(choice);
  }

  director.start();
  // A closing dialog returns the focus to where it was, which may be a card played since.
  document.addEventListener("close", () => rescueFocus(document.body), { capture: true });
  readoutButtons(find("#readouts"), () => director.scene, say);
  listenForKeys({ hand, picker, scene: () => director.scene });
  if (document.activeElement === document.body) hand.element.focus({ preventScroll: true });
}
