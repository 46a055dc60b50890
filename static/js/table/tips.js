/** A first game explains each step once, where it happens. */

import { gettext } from "../lib/i18n.js";

/** @import {Scene} from "./playback.js" */

/** @type {{name: string, when: (scene: Scene) => unknown, words: string}[]} */
const TIPS = [
  {
    name: "forehead",
    when: ({ round }) => round.forehead,
    words: gettext("You see everyone's card but your own. Will yours win?"),
  },
  {
    name: "bid",
    when: ({ prompt }) => prompt?.kind === "bid",
    words: gettext("Aim to win exactly that many. High cards and starred trumps win tricks."),
  },
  {
    name: "spanish",
    when: ({ prompt, rules }) => rules.deck === "spanish" && prompt?.kind !== "trump",
    words: gettext("The as (1) is highest, then the 3. Next come 12, 11, 10, and 7 down to 2."),
  },
  {
    name: "hook",
    when: ({ prompt }) => prompt?.kind === "bid" && Object.keys(prompt.refused).length,
    words: gettext("You deal, so one bid is locked: somebody has to miss."),
  },
  {
    name: "trump",
    when: ({ prompt }) => prompt?.kind === "trump",
    words: gettext("You bid the most, so you choose. Your longest suit is often best."),
  },
  {
    name: "beat",
    when: ({ prompt, rules, trick, winner }) =>
      rules.must_beat && prompt?.kind === "play" && trick[0] && winner === null,
    words: gettext("At this table you must beat the best card in the trick if you can."),
  },
  {
    name: "lead",
    when: ({ prompt, trick, winner }) => prompt?.kind === "play" && (!trick[0] || winner !== null),
    words: gettext("Tap a bright card. The others must follow its suit if they can."),
  },
  {
    name: "follow",
    when: ({ trick, winner, hand }) =>
      winner === null && hand.some((card) => card[1] === trick[0]?.[1][1]),
    words: gettext("Tap a bright card to follow suit. The highest wins, unless trumped."),
  },
  {
    name: "void",
    when: ({ trick, winner, hand, round }) =>
      hand.some((card) => card[1] === round.trump) &&
      trick[0] &&
      winner === null &&
      hand.every((card) => card[1] !== trick[0]?.[1][1]),
    words: gettext("You cannot follow suit, so play any card. A trump beats other suits."),
  },
  {
    name: "discard",
    when: ({ trick, winner, hand, round }) =>
      trick[0] &&
      winner === null &&
      hand.every((card) => card[1] !== trick[0]?.[1][1] && card[1] !== round.trump),
    words: gettext("You cannot follow suit, so play any card. It will lose this trick."),
  },
  {
    name: "target",
    when: ({ prompt, seats, you }) =>
      prompt?.kind === "play" &&
      seats.some(({ bid, taken }, seat) => seat === you && bid === taken),
    words: gettext("You have just the tricks you bid. Now try to lose the rest."),
  },
];

/**
 * The first tip that fits this turn and has not been given yet.
 * @param {Scene} scene
 * @param {string[]} given
 */
export function nextTip(scene, given) {
  return TIPS.find(({ name, when }) => scene.prompt && !given.includes(name) && when(scene));
}
