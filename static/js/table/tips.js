/** A first game explains each step once, where it happens. */

import { gettext } from "../lib/i18n.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { say } from "./narrator.js";

/** @import {Scene} from "./director.js" */

/** @type {{name: string, when: (scene: Scene) => unknown, words: string}[]} */
const TIPS = [
  {
    name: "forehead",
    when: ({ prompt, round }) => prompt && round.forehead,
    words: gettext("You see everyone's card but your own. Will yours win?"),
  },
  {
    name: "bid",
    when: ({ prompt }) => prompt?.kind === "bid",
    words: gettext("Aim to win exactly that many. High cards and starred trumps win tricks."),
  },
  {
    name: "hook",
    when: ({ prompt }) => prompt?.kind === "bid" && Object.keys(prompt.refused).length,
    words: gettext("You deal, so one bid is locked: somebody has to miss."),
  },
  {
    name: "lead",
    when: ({ prompt, trick, winner }) => prompt?.kind === "play" && (!trick[0] || winner !== null),
    words: gettext("Tap a bright card. The others must follow its suit if they can."),
  },
  {
    name: "follow",
    when: ({ prompt, trick, winner, hand }) =>
      prompt && winner === null && hand.some((card) => card[1] === trick[0]?.[1][1]),
    words: gettext("Tap a bright card: you must follow the suit led."),
  },
  {
    name: "void",
    when: ({ prompt, trick, winner, hand, round }) =>
      prompt &&
      round.trump &&
      trick[0] &&
      winner === null &&
      hand.every((card) => card[1] !== trick[0]?.[1][1]),
    words: gettext("You cannot follow suit. A trump would beat every other suit."),
  },
  {
    name: "trick",
    when: ({ prompt, winner }) => !prompt && winner !== null,
    words: gettext("The highest trump wins, or else the highest of the suit led."),
  },
];

/** @type {{moment: string, words: string | null}} */
let current = { moment: "", words: null };

/**
 * The tip for this moment of the game, if there is one that has not been given on this device.
 * @param {Scene} scene
 */
export function tipFor(scene) {
  const moment = `${scene.prompt?.id ?? `${scene.round.number} ${scene.beat}`}`;
  if (moment === current.moment) return current.words;
  /** @type {string[]} */
  const given = getSetting("tipsGiven") ?? [];
  const tip = TIPS.find(({ name, when }) => !given.includes(name) && when(scene));
  current = { moment, words: tip && scene.you !== null ? tip.words : null };
  if (tip && current.words) {
    setSetting("tipsGiven", [...given, tip.name]);
    say(tip.words);
  }
  return current.words;
}
