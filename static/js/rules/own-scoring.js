/** A family's own scoring, as three sentences: "Made it: 10, plus 5 for each trick". */

import { button, el } from "../lib/dom.js";
import { selectControl } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { figure } from "../table/words.js";
import { group, MOST_POINTS_LISTED, numbered } from "./controls.js";

/** @import {Choices} from "../lib/fields.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Component} from "./controls.js" */
/** @typedef {Record<string, number>} Formula A `base`, and a rate for `bid`, `taken` and `gap`. */

const BASES = numbered(-MOST_POINTS_LISTED, MOST_POINTS_LISTED, figure);
const RATES = numbered(-MOST_POINTS_LISTED, MOST_POINTS_LISTED, (rate) =>
  rate < 0 ? gettext("minus %(rate)s", { rate: -rate }) : gettext("plus %(rate)s", { rate }),
);

/**
 * A list that stands in a sentence. A phone's number pad has no minus sign, so numbers are listed.
 * @param {string} name
 * @param {Choices} choices
 * @param {(value: any) => void} onChange
 */
function list(name, choices, onChange) {
  const select = selectControl(choices, onChange);
  select.setAttribute("aria-label", name);
  return select;
}

/**
 * Reads and changes the formula of one outcome.
 * @param {Draft} draft
 * @param {"made" | "over" | "under"} outcome
 */
function formulaOf(draft, outcome) {
  /** @type {() => Formula} */
  const read = () => ({ base: 0, bid: 0, taken: 0, gap: 0, ...draft.rules.points?.[outcome] });
  /** @param {Formula} changes */
  function change(changes) {
    const terms = Object.entries({ ...read(), ...changes }).filter(([, value]) => value !== 0);
    draft.setOwnScoring({ ...draft.rules.points, [outcome]: Object.fromEntries(terms) });
  }
  return { read, change };
}

/**
 * @param {string} heading
 * @param {(Node | string)[]} sentence
 */
function outcomeField(heading, ...sentence) {
  const legend = el("legend", {}, heading);
  return el(
    "fieldset",
    { class: "field" },
    legend,
    el("div", { class: "rules-outcome" }, sentence),
  );
}

/**
 * A made bid is the tricks taken, so it needs only one rate.
 * @param {Draft} draft
 * @returns {Component}
 */
function made(draft) {
  const { read, change } = formulaOf(draft, "made");
  const base = list(gettext("Points"), BASES, (base) => change({ base }));
  const rate = list(gettext("Points a trick"), RATES, (bid) => change({ bid, taken: 0 }));
  return {
    element: outcomeField(gettext("Made it:"), base, rate, gettext("for each trick")),
    refresh() {
      base.show(read().base);
      rate.show(read().bid + read().taken);
    },
  };
}

/**
 * A miss shows one rate, and more for those who ask.
 * @param {Draft} draft
 * @param {"over" | "under"} outcome
 * @param {[heading: string, eachTrickOff: string]} words
 * @returns {Component}
 */
function missed(draft, outcome, [heading, eachTrickOff]) {
  const { read, change } = formulaOf(draft, outcome);
  /** @type {Choices} */
  const units = [
    ["gap", eachTrickOff],
    ["taken", gettext("for each trick taken")],
    ["bid", gettext("for each trick bid")],
  ];
  /** The units in the order of their places in the sentence, of which `shown` are in view. */
  let order = units.map(([unit]) => unit);
  let shown = 1;

  const base = list(gettext("Points"), BASES, (base) => change({ base }));
  const terms = units.map((_, place) => {
    const rate = list(gettext("Points a trick"), RATES, (rate) => change({ [order[place]]: rate }));
    const unit = list(gettext("Which tricks"), units, (chosen) => {
      const [former, formula] = [order[place], read()];
      order = order.map((each) => (each === former ? chosen : each === chosen ? former : each));
      change({ [chosen]: formula[former], [former]: formula[chosen] });
    });
    return { rate, unit, element: el("span", { class: "rules-term" }, rate, unit) };
  });

  function addTerm() {
    shown += 1;
    refresh();
    terms[shown - 1].rate.focus();
  }
  const more = button(gettext("Add another part"), addTerm, "small quiet icon-only", "plus");

  function refresh() {
    const formula = read();
    if (order.slice(shown).some((unit) => formula[unit])) {
      order.sort((one, other) => Number(!formula[one]) - Number(!formula[other]));
      shown = order.filter((unit) => formula[unit]).length;
    }
    base.show(formula.base);
    for (const [place, { rate, unit, element }] of terms.entries()) {
      element.hidden = place >= shown;
      rate.show(formula[order[place]]);
      unit.show(order[place]);
    }
    more.hidden = shown === terms.length;
  }
  const parts = terms.map(({ element }) => element);
  return { element: outcomeField(heading, base, ...parts, more), refresh };
}

/** @param {Draft} draft */
export function ownScoring(draft) {
  return group([
    made(draft),
    missed(draft, "over", [gettext("Took too many:"), gettext("for each trick over")]),
    missed(draft, "under", [gettext("Took too few:"), gettext("for each trick short")]),
  ]);
}
