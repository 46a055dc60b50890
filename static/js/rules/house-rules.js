/** Every option, folded away under "House rules", and again under the question that it answers. */

import { button, el } from "../lib/dom.js";
import { selectField } from "../lib/fields.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { bound, group, ruleSwitch } from "./controls.js";
import { dealFields, HAND_SIZES } from "./deal-fields.js";
import { endingFields, scoringFields } from "./scoring-fields.js";
import { trumpFields } from "./trump-fields.js";

/** @import {Catalogue} from "./api.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Component} from "./controls.js" */

/** @param {Draft} draft */
function biddingFields(draft) {
  const way = selectField(
    gettext("Bids are made"),
    [
      ["hooked", gettext("In turn, with the hook")],
      ["free", gettext("In turn, freely")],
      ["simultaneous", gettext("All at once")],
    ],
    (way) => draft.setBidding(way),
    gettext("The hook stops the dealer from making the bids add up to the tricks."),
  );
  const from = selectField(gettext("The hook starts at"), HAND_SIZES, (cards) =>
    draft.set({ hook_from: cards }),
  );
  const current = () => {
    if (draft.rules.bidding === "simultaneous") return "simultaneous";
    return draft.rules.hook ? "hooked" : "free";
  };
  const hooked = () => current() === "hooked";
  return [
    bound(way, current),
    bound(from, () => draft.rules.hook_from, hooked),
    ruleSwitch(draft, "forehead", [
      gettext("Forehead cards"),
      gettext("In a one-card round you see everyone's card but your own."),
    ]),
  ];
}

/** @param {Draft} draft */
function playFields(draft) {
  const lead = selectField(
    gettext("The first trick is led by"),
    [
      ["left_of_dealer", gettext("The player on the dealer's left")],
      ["dealer", gettext("The dealer")],
      ["high_bidder", gettext("The highest bidder")],
    ],
    (leader) => draft.set({ first_lead: leader }),
  );
  return [
    bound(lead, () => draft.rules.first_lead),
    ruleSwitch(draft, "must_trump", [
      gettext("Must trump"),
      gettext("If you cannot follow suit, you must play a trump when you have one."),
    ]),
    ruleSwitch(draft, "must_beat", [
      gettext("Must beat"),
      gettext("You must beat the best card in the trick when you can."),
    ]),
    ruleSwitch(draft, "break_trump", [
      gettext("Breaking trump"),
      gettext("Nobody leads a trump until one has been played."),
    ]),
  ];
}

/**
 * A fold whose heading says how many of the options in it differ from the preset's.
 * @param {string} kind
 * @param {string} heading
 * @param {Component} inside
 * @param {() => number} changes
 * @returns {Component}
 */
function fold(kind, heading, inside, changes) {
  const badge = el("span", { class: "badge gold" });
  const summary = el("summary", {}, el("span", {}, heading), badge);
  return {
    element: el("details", { class: `fold ${kind}` }, summary, inside.element),
    refresh() {
      badge.textContent = ngettext("%(count)s change", "%(count)s changes", changes());
      badge.hidden = changes() === 0;
      inside.refresh();
    },
  };
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 */
export function houseRules(draft, catalogue) {
  const changed = () => Object.keys(draft.choice.rules);
  /** @type {(heading: string, fields: Component[], options: string[]) => Component} */
  const question = (heading, fields, options) =>
    fold(
      "rules-question",
      heading,
      group(fields, "rules-fields"),
      () => changed().filter((name) => options.includes(name)).length,
    );
  const questions = group(
    [
      question(gettext("What is dealt?"), dealFields(draft), ["schedule", "deck"]),
      question(gettext("What are trumps?"), trumpFields(draft), ["trump_cycle", "dealer_shows"]),
      question(gettext("How do you bid?"), biddingFields(draft), [
        "bidding",
        "hook",
        "hook_from",
        "forehead",
      ]),
      question(gettext("How do you play?"), playFields(draft), [
        "first_lead",
        "must_trump",
        "must_beat",
        "break_trump",
      ]),
      question(gettext("How do you score?"), scoringFields(draft, catalogue), [
        "scoring",
        "points",
        "zero",
      ]),
      question(gettext("When does it end?"), endingFields(draft), ["target"]),
    ],
    "rules-questions",
  );
  const all = fold("house-rules", gettext("House rules"), questions, () => changed().length);
  all.element.append(
    button(gettext("Clear the house rules"), () => draft.clear(), "small", "undo"),
  );
  return all;
}
