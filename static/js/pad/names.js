/** Reading a list of names as people type or paste one. */

import { listOf } from "../lib/i18n.js";

const BETWEEN_NAMES = /[,;，、；،؛\t\n\r\u2028\u2029]/;
/** The number or bullet that a notes app puts before each line. */
const MARKER = /^(?:\p{Nd}{1,2}[.)]\s*(?=\D)|[-*–•·]\s+)/u;

/**
 * @param {string} typed
 * @returns {string[]}
 */
export function namesIn(typed) {
  const names = typed
    .split(BETWEEN_NAMES)
    .map((name) => name.trim().replace(MARKER, ""))
    .filter(Boolean);
  if (names.length < 2 || /\n/.test(typed.trim())) return names;
  // A list on one line may end as a sentence does: "Ann, Bo and Cy".
  const and = listOf(["1", "2"]).slice(1, -1);
  const last = ` ${names.pop()}`.replace(" & ", and).split(and);
  return [...names, ...last.map((name) => name.trim()).filter(Boolean)];
}
