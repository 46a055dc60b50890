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
  const parts = [seats(link), facts(link), trick(), slip(), attention(), extras(link, suggest)];

  /** @param {Scene} scene */
  function show(scene) {
    const focused = document.activeElement;
    table.dataset.beat = scene.beat;
    table.dataset.seats = String(scene.seats.length);
    table.dataset.prompt = String(scene.prompt?.id ?? "");
    table.classList.toggle("watching", scene.you === null);
    table.classList.toggle("still", !scene.lively);
    for (const part of parts) part(scene);
    hand.show(scene);
    picker.show(scene);
    status.show(scene);
    narrate(director.confirmed);
    // Only when what had the focus has just been taken away.
    if (table.contains(focused) ? !focused?.checkVisibility() : !focused?.isConnected) hand.focus();
    const lastCard = scene.prompt?.kind === "play" && scene.hand.length === 1;
    if (lastCard && scene.beat === "play" && getSetting("autoLastCard"))
      queueMicrotask(() => director.answer(scene.hand[0] ?? ""));
  }

  /** @param {number | string} choice A bid or a card, allowed or not. */
  function choose(choice) {
    const { prompt } = director.scene;
    if (prompt?.legal.includes(choice)) director.answer(choice);
    else status.whyNot(choice);
  }

  /** @type {import("./extras.js").Suggest} */
  function suggest(choice, words, more) {
    table.querySelector(`button[data-choice="${choice}"]`)?.classList.add("suggested");
    status.advise(words, more);
  }

  director.start();
  readoutButtons(find("#readouts"), () => director.scene, say);
  listenForKeys({ hand, picker, scene: () => director.scene });
  if (document.activeElement === document.body) hand.focus();
}
