/** A pad with this device's unsent edits laid over it. Every score is looked up, none worked out. */

import { sum } from "./draft.js";

/** @import {PadRound, PadState} from "../protocol.js" */
/** @import {Edits} from "./outbox.js" */
/** @import {Scores} from "../table/state.js" */

/**
 * @typedef {Omit<PadRound, "bids"> & {bids: (number | null)[], number: number}} Round
 * @typedef {Scores & {pad: PadState, rounds: Round[], endedEarly: boolean}} PadGame
 *   It has the shape in which an online game reaches the sheet and the standings.
 */

/** @param {Round} round */
function trumpOf({ trump }) {
  return trump === "turn" || trump === "shown" || trump === "bidder" ? undefined : trump;
}

/**
 * @param {number[][]} games The final totals of each.
 * @param {number} seat
 */
function tallyOf(games, seat) {
  return {
    wins: games.filter((totals) => totals[seat] === Math.max(...totals)).length,
    points: sum(games.map((totals) => totals[seat])),
  };
}

/**
 * @param {PadState} pad
 * @param {Edits} unsent
 * @returns {PadGame}
 */
export function gameOf(pad, unsent) {
  const { ended_after: endedAfter } = unsent.end ?? pad;
  const rounds = pad.rounds.map((round, index) => {
    const { bids, taken } = unsent[index + 1] ?? round;
    return { ...round, number: index + 1, bids: bids ?? pad.players.map(() => null), taken };
  });
  const playable = rounds.slice(0, endedAfter ?? undefined);
  /** @type {Scores["sheet"]} A round that was passed over leaves a hole. */
  const sheet = [];
  let totals = pad.players.map(() => 0);
  /** @type {Round | undefined} The first that is not scored. */
  let open;
  for (const round of playable) {
    const { taken, score_table: table } = round;
    if (!taken) {
      open ??= round;
      continue;
    }
    const bids = round.bids.map(Number);
    const scores = bids.map((bid, seat) => table[bid][taken[seat]]);
    totals = totals.map((total, seat) => total + scores[seat]);
    sheet[round.number - 1] = { bids, taken, scores, trump: trumpOf(round), stand_ins: [] };
    if (!open && Math.max(...totals) >= (pad.rules.target ?? Number.POSITIVE_INFINITY)) break;
  }
  const now = open ?? rounds[sheet.length - 1];
  const highestFirst = [...totals].sort((one, other) => other - one);
  const tonight = open ? pad.earlier : [...pad.earlier, totals];
  return {
    pad,
    rounds,
    sheet,
    endedEarly: sheet.length === endedAfter,
    rules: pad.rules,
    phase: open ? "playing" : "finished",
    round: { number: now.number, cards: now.cards, trump: trumpOf(now) },
    you: null,
    game_number: pad.earlier.length + 1,
    seats: pad.players.map(({ name }, seat) => ({
      name,
      cpu: null,
      bid: now.bids[seat],
      total: totals[seat],
      tally: pad.earlier.length ? tallyOf(tonight, seat) : undefined,
      place: highestFirst.indexOf(totals[seat]) + 1,
    })),
  };
}
