/** The line that names the rules on a page that sets up a pad or a tournament. */

import { el, fill, find } from "../lib/dom.js";
import { checkRules } from "../rules/api.js";

/** @import {RulesChoice} from "../protocol.js" */

/**
 * Fills `#rules` with the rules' name and summary, or with the server's refusal.
 * @param {RulesChoice & {real_cards: boolean}} choice
 * @param {() => boolean} isCurrent An answer to an earlier choice is dropped.
 * @returns {Promise<readonly number[] | null | undefined>}
 *   The hands: null if they are refused, and undefined if the answer is dropped.
 */
export async function showChosenRules(choice, isCurrent) {
  const answer = await checkRules(choice).catch((/** @type {Error} */ error) => error);
  if (!isCurrent()) return undefined;
  if (answer instanceof Error) {
    fill(find("#rules"), el("span", { class: "field-error" }, answer.message));
    return null;
  }
  const { name, summary } = answer.description;
  fill(find("#rules"), el("strong", {}, name), el("span", { class: "muted small" }, summary));
  return answer.rules.schedule;
}
