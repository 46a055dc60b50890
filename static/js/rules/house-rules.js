/** Every option, folded away under "House rules". */

import { button, el } from "../lib/dom.js";
import { selectField, switchField } from "../lib/fields.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { setText } from "../lib/redraw.js";
import { points } from "../table/words.js";
import { bound, group, numbered } from "./controls.js";
import { dealFields, HAND_SIZES } from "./deal-fields.js";

/** @import {Catalogue} from "./api.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Component} from "./controls.js" */

const MOST_POINTS_LISTED = 100;

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {string} label
 * @param {string} hint
 */
function ruleSwitch(draft, name, label, hint) {
  const field = switchField(label, (on) => draft.set({ [name]: on }), hint);
  return bound(field, () => draft.rules[name]);
}

/** @param {Draft} draft */
function bidding(draft) {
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
  const forehead = ruleSwitch(
    draft,
    "forehead",
    gettext("Forehead cards"),
    gettext("In a one-card round you see everyone's card but your own."),
  );
  const hooked = () => current() === "hooked";
  return group(
    [bound(way, current), bound(from, () => draft.rules.hook_from, hooked), forehead],
    gettext("Bidding"),
  );
}

/** @param {Draft} draft */
function play(draft) {
  const mustTrump = ruleSwitch(
    draft,
    "must_trump",
    gettext("Must trump"),
    gettext("If you cannot follow suit, you must play a trump when you have one."),
  );
  const breakTrump = ruleSwitch(
    draft,
    "break_trump",
    gettext("Breaking trump"),
    gettext("Nobody leads a trump until one has been played."),
  );
  return group([mustTrump, breakTrump], gettext("Play"));
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 */
function scoring(draft, { scorings }) {
  const way = selectField(
    gettext("Scoring"),
    scorings.map(({ id, name }) => [id, name]),
    (scoring) => draft.set({ scoring }),
  );
  const formula = el("p", { class: "hint", role: "status" });
  way.append(formula);
  const zero = selectField(
    gettext("A made zero scores"),
    [
      [null, gettext("What the scoring gives")],
      ["five_plus_cards", gettext("5 + the hand size")],
      ...numbered(0, MOST_POINTS_LISTED, points),
    ],
    (zero) => draft.set({ zero }),
  );
  const explained = {
    element: way,
    refresh() {
      const chosen = scorings.find(({ id }) => id === draft.rules.scoring);
      const words = chosen && gettext("Made: %(made)s. Missed: %(missed)s. %(example)s", chosen);
      way.show(draft.rules.scoring);
      setText(formula, words ?? "");
    },
  };
  return group([explained, bound(zero, () => draft.rules.zero)], gettext("Points"));
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 * @returns {Component}
 */
export function houseRules(draft, catalogue) {
  const options = group([
    dealFields(draft),
    bidding(draft),
    play(draft),
    scoring(draft, catalogue),
  ]);
  const changes = el("span", { class: "badge gold" });
  const clear = button(gettext("Clear the house rules"), () => draft.clear(), "small", "undo");
  options.element.append(el("div", {}, clear));
  return {
    element: el(
      "details",
      { class: "fold" },
      el("summary", {}, el("span", {}, gettext("House rules")), changes),
      options.element,
    ),
    refresh() {
      const count = Object.keys(draft.choice.rules).length;
      changes.textContent = ngettext("%(count)s change", "%(count)s changes", count);
      changes.hidden = count === 0;
      options.refresh();
    },
  };
}
