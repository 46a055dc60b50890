/** The words for who beat whom among the people, in this game and over the evening. */

import { gettext, listOf, ngettext } from "../lib/i18n.js";
import { hasSeveralPeople } from "../table/state.js";
import { figure, nameOf } from "../table/words.js";

/** @import {GameState, Scores} from "../table/state.js" */

/**
 * @param {GameState} state A finished game.
 * @returns {string[]}
 */
export function rivalrySentences(state) {
  return [firstSentence(state), leaderSentence(state)].filter((sentence) => sentence !== null);
}

/** @param {GameState} state */
function firstSentence(state) {
  const firsts = state.seats.flatMap(({ first }, seat) => (first ? [seat] : []));
  const sameAsWinners = state.seats.every(
    ({ cpu, first, place }) => !cpu && !first === (place !== 1),
  );
  if (!firsts.length || sameAsWinners) return null;
  const names = listOf(firsts.map((seat) => nameOf(state, seat)));
  if (firsts.length > 1) return gettext("%(names)s came joint first among the people.", { names });
  return firsts[0] === state.you
    ? gettext("You came first among the people.")
    : gettext("%(name)s came first among the people.", { name: names });
}

/** @param {GameState} state */
function leaderSentence(state) {
  const leaders = state.seats.flatMap(({ tally_rank }, seat) => (tally_rank === 1 ? [seat] : []));
  if (!leaders.length || !hasSeveralPeople(state)) return null;
  const names = listOf(leaders.map((seat) => nameOf(state, seat)));
  if (leaders.length > 1) return gettext("%(names)s are level tonight.", { names });
  return leaders[0] === state.you
    ? gettext("You lead tonight.")
    : gettext("%(name)s leads tonight.", { name: names });
}

/**
 * A seat's evening so far, from the second game on.
 * @param {Scores} state
 * @param {number} seat
 */
export function tallyNote(state, seat) {
  const { tally, tally_firsts = 0, cpu } = state.seats[seat];
  if (!tally) return null;
  const points = figure(tally.points);
  const wins = ngettext(
    "tonight: %(count)s win, %(points)s pts",
    "tonight: %(count)s wins, %(points)s pts",
    tally.wins,
    { points },
  );
  if (cpu || !state.seats.some((each) => each.tally_firsts)) return wins;
  return `${wins} · ${ngettext("%(count)s first", "%(count)s firsts", tally_firsts)}`;
}
