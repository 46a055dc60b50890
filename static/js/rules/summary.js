/** A set of rules at a glance: the river's shape, its length, what stands out, and the scoring. */

import { el, fill, icon, loadStyles } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { riverElement } from "../lib/river.js";

/** @import {CheckedRules, Scoring} from "./api.js" */

loadStyles("rules-form.css");

/**
 * @param {string} term
 * @param {string} meaning
 */
function definition(term, meaning) {
  return el("div", {}, el("dt", {}, term), el("dd", {}, meaning));
}

/** @param {Scoring} scoring */
function misses({ over, under }) {
  if (over === under) return definition(gettext("Missed bid"), over);
  return [definition(gettext("Too many"), over), definition(gettext("Too few"), under)];
}

/** It holds no control, so redrawing it never takes the focus away. */
export function rulesSummary() {
  const element = el("div", { class: "rules-summary" });
  return Object.assign(element, {
    /** @param {Pick<CheckedRules, "rules" | "description" | "correspondence">} answer */
    show({ rules, description: { name, summary, highlights, scoring, minutes }, correspondence }) {
      const length = el(
        "span",
        { class: "badge accent" },
        icon("clock"),
        correspondence
          ? ngettext("About %(count)s day", "About %(count)s days", correspondence.days)
          : ngettext("About %(count)s minute", "About %(count)s minutes", minutes),
      );
      fill(
        element,
        el("p", { class: "rules-name" }, name),
        riverElement(rules.schedule),
        el("p", { class: "row spread muted small" }, el("span", {}, summary), length),
        el(
          "ul",
          { class: "plain row tight", "aria-label": gettext("In force") },
          highlights.map((words) => el("li", { class: "badge" }, words)),
        ),
        el(
          "dl",
          { class: "rules-formula" },
          definition(gettext("Exact bid"), scoring.made),
          misses(scoring),
        ),
        el("p", { class: "muted small" }, scoring.example),
      );
    },
  });
}

/** Every rule in a sentence. */
export function rulesSentences() {
  const element = el("ul", { class: "rules-sentences", "aria-label": gettext("The rules") });
  return Object.assign(element, {
    /** @param {Pick<CheckedRules, "description">} answer */
    show({ description }) {
      const lines = description.sentences.map((line) => el("li", {}, line));
      fill(element, lines);
    },
  });
}
