/** The house rules of scoring, and of when the game ends. */

import { el } from "../lib/dom.js";
import { labelled, selectField } from "../lib/fields.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { redraw, setText } from "../lib/redraw.js";
import { bound, madeWhen } from "./controls.js";
import { ownScoring } from "./own-scoring.js";
import { scoringInWords } from "./summary.js";

/** @import {Draft} from "./draft.js" */
/** @import {Component, Control} from "./controls.js" */

const OWN = "points";

/**
 * @param {Draft} draft
 * @returns {Component}
 */
function workedExample(draft) {
  const element = el("p", { class: "rules-example", role: "status" });
  return {
    element,
    refresh() {
      const { scoring } = draft;
      element.hidden = !scoring;
      if (!scoring) return;
      setText(element, scoring.example);
    },
  };
}

/**
 * @param {Draft} draft
 * @returns {Component}
 */
function inWords(draft) {
  const element = el("div");
  return {
    element,
    refresh() {
      const { scoring } = draft;
      element.hidden = !scoring;
      if (scoring) redraw(element, scoring, () => [scoringInWords(scoring)]);
    },
  };
}

/** @type {Control} */
export function scoringFields(draft, { label }, { scorings }) {
  /** @param {string} id */
  function choose(id) {
    if (id !== OWN) return draft.setNamedScoring(id);
    const named = scorings.find(({ id }) => id === draft.rules.scoring) ?? scorings[0];
    draft.setOwnScoring(named.as_own.points);
  }
  const way = selectField(
    label,
    [
      ...scorings.map(({ id, name }) => /** @type {const} */ ([id, name])),
      [OWN, gettext("Your own")],
    ],
    choose,
  );
  return [
    bound(way, () => (draft.rules.points ? OWN : draft.rules.scoring)),
    madeWhen(
      () => ownScoring(draft),
      () => Boolean(draft.rules.points),
    ),
    inWords(draft),
    workedExample(draft),
  ];
}

/**
 * What is not a whole number stays as it was typed, for the server to refuse.
 * @param {string} typed
 */
function targetFrom(typed) {
  const text = typed.normalize("NFKC").trim();
  const digits = text.replace(/[\s,.'’](?=\d{3}\b)/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : text || null;
}

/** @type {Control} */
export function targetField(draft, { label, help }) {
  const box = el("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: pgettext("no target score", "None"),
    oninput: () => draft.setTarget(targetFrom(box.value)),
  });
  const field = Object.assign(labelled(label, box, help), {
    /** @param {unknown} target */
    show(target) {
      if (target !== targetFrom(box.value)) box.value = String(target ?? "");
    },
  });
  return [bound(field, () => draft.rules.target)];
}
