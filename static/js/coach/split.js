/** A waterfall chart of a score: the average, plus what the deal, the decisions and luck added. */

import { el } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { bar } from "./choices.js";
import { points, signed } from "./words.js";

/** @import {Split} from "./types.js" */

/** @type {[part: "deal" | "decisions" | "rest", name: string, note: string][]} */
export const PARTS = [
  ["deal", pgettext("the luck of the cards", "The deal"), gettext("the cards held")],
  ["decisions", gettext("Decisions"), gettext("clear mistakes")],
  ["rest", gettext("The rest"), gettext("luck in the play")],
];

/**
 * @param {Split} split
 * @param {number} score
 */
export function splitTable(split, score) {
  let reached = split.average;
  const changes = PARTS.map(([part, name, note]) => {
    const from = reached;
    reached += split[part];
    const tone = split[part] < 0 ? "bad" : "good";
    return { name, note, from, to: reached, tone, figure: signed(split[part]) };
  });
  const lines = [
    {
      name: gettext("Average"),
      note: gettext("Expert’s usual score"),
      from: 0,
      to: split.average,
      tone: "",
      figure: points(split.average),
    },
    ...changes,
    { name: gettext("Score"), note: "", from: 0, to: score, tone: "gold", figure: points(score) },
  ];
  const ends = lines.map(({ to }) => to);
  const [low, high] = [Math.min(0, ...ends), Math.max(1, ...ends)];
  /** @param {number} value */
  const along = (value) => (value - low) / (high - low);
  const rows = lines.map(({ name, note, from, to, tone, figure }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name, " ", el("small", {}, note)),
      el("td", {}, bar(along(from), along(to), tone)),
      el("td", { class: "number" }, figure),
    ),
  );
  return el("table", { class: "data-table split" }, el("tbody", {}, rows));
}
