/** Keeping in view the mark by which the server tells people of one name apart: "Sam (2)". */

import { el } from "./dom.js";

/**
 * A name for an element that cuts long ones short. The name gives way, and its mark stays.
 * @param {string} name
 */
export function keepingMark(name) {
  const [, typed, mark] = name.match(/^(.+)( \(\d+\))\u2069?$/) ?? [];
  if (!mark) return name;
  return el("span", { class: "namesake" }, el("bdi", { class: "truncate" }, typed), mark);
}
