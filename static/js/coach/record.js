/** The finished game that the review's page carries, and the moves of each round in order. */

import { find } from "../lib/dom.js";

/** @import {Decision, Move, Page, Recorded, Report} from "./types.js" */

/**
 * @typedef {{seat: number, move: Move, decision?: Decision}} Step
 * @typedef {Recorded & {number: number, steps: Step[], winning: number[], arithmetic: string[]}} ReplayRound
 */

/** @type {Page} */
export const page = JSON.parse(find("#game").textContent ?? "");
export const seats = page.record.seats;

/** @type {ReplayRound[]} */
export const rounds = page.record.rounds.map((round, index) => {
  const bidders = seats.map((_, place) => (round.dealer + 1 + place) % seats.length);
  const steps = [
    ...bidders.map((seat) => ({ seat, move: round.bids[seat] ?? 0 })),
    ...round.plays.map(([seat, move]) => ({ seat, move })),
  ];
  const { winning = [], arithmetic = [] } = page.commentary[index] ?? {};
  return { ...round, number: index + 1, steps, winning, arithmetic };
});

/** @param {number} number From 1. */
export function roundAt(number) {
  return /** @type {ReplayRound} */ (rounds[number - 1]);
}

/** @param {number} seat */
export function nameOf(seat) {
  return seats[seat]?.name ?? "";
}

/**
 * Which trick a move belongs to, from 1. The bids are 0.
 * @param {number} step
 */
export function trickOf(step) {
  return Math.floor(step / seats.length);
}

/**
 * Puts each of the coach's decisions with its move.
 * @param {Report} report
 */
export function annotate(report) {
  for (const { number, steps } of rounds)
    for (const decision of report.rounds[number - 1]?.priced ?? [])
      Object.assign(steps[decision.step] ?? {}, { decision });
}
