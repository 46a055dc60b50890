import { gettext } from "../lib/i18n.js";

/** @type {Record<string, [face: string, words: string]>} */
export const REACTIONS = {
  nice: ["👏", gettext("Nice!")],
  wow: ["😮", gettext("Wow")],
  ouch: ["😖", gettext("Ouch")],
  laugh: ["😄", gettext("Ha ha")],
  thanks: ["🙏", gettext("Thanks")],
  think: ["🤔", gettext("Hmm")],
  good_game: ["🤝", gettext("Good game")],
};
