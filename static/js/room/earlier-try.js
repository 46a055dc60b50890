/** The end of a retry: which round it was, and how it compares with the try before. */

import { gettext, language, ngettext } from "../lib/i18n.js";
import { figure } from "../table/words.js";

/** @import {Scene} from "../table/playback.js" */

const DAY = new Intl.DateTimeFormat(language, { day: "numeric", month: "long" });

/** @param {number} gain */
function headline(gain) {
  if (gain > 0)
    return ngettext(
      "%(count)s point better than before",
      "%(count)s points better than before",
      gain,
    );
  if (gain < 0)
    return ngettext(
      "%(count)s point worse than before",
      "%(count)s points worse than before",
      -gain,
    );
  return gettext("The same score as before");
}

/**
 * The words above the standings, or nothing for any other game.
 * @param {Scene} scene
 */
export function comparedWithEarlier({ earlier_try: earlier, sheet: [row] }) {
  if (!earlier || !row) return {};
  const { code, ended, round, rounds, seat, bid, taken, score } = earlier;
  const points = row.scores[seat] ?? 0;
  const now = { bid: row.bids[seat] ?? 0, taken: row.taken[seat] ?? 0, score: figure(points) };
  const game = { round, rounds, code, day: DAY.format(ended) };
  return {
    title: gettext("Round %(round)s of %(rounds)s in game %(code)s, %(day)s", game),
    heading: headline(points - score),
    sentences: [
      gettext("Before: bid %(bid)s, took %(taken)s, scored %(score)s.", {
        bid,
        taken,
        score: figure(score),
      }),
      gettext("Now: bid %(bid)s, took %(taken)s, scored %(score)s.", now),
    ],
  };
}
