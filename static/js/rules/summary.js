/** A set of rules at a glance: the river's shape, the scoring, and about how long it takes. */

import { el, fill, icon, loadStyles } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { riverElement } from "../lib/river.js";

/** @import {CheckedRules} from "./api.js" */

loadStyles("rules-form.css");

/**
 * @param {string} term
 * @param {string} meaning
 */
function definition(term, meaning) {
  return el("div", {}, el("dt", {}, term), el("dd", {}, meaning));
}

/** It holds no control, so redrawing it never takes the focus away. */
export function rulesSummary() {
  const element = el("div", { class: "rules-summary" });
  return Object.assign(element, {
    /** @param {Pick<CheckedRules, "rules" | "description">} answer */
    show({ rules, description: { name, summary, scoring, minutes } }) {
      const length = el(
        "span",
        { class: "badge accent" },
        icon("clock"),
        ngettext("About %(count)s minute", "About %(count)s minutes", minutes),
      );
      fill(
        element,
        el("p", { class: "rules-name" }, name),
        riverElement(rules.schedule),
        el("p", { class: "row spread muted small" }, el("span", {}, summary), length),
        el(
          "dl",
          { class: "rules-formula" },
          definition(gettext("Exact bid"), scoring.made),
          definition(gettext("Missed bid"), scoring.missed),
        ),
        el("p", { class: "muted small" }, scoring.example),
      );
    },
  });
}
