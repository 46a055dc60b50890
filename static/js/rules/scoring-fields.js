/** The house rules of scoring, and of when the game ends. */

import { el } from "../lib/dom.js";
import { labelled, selectField } from "../lib/fields.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { setText } from "../lib/redraw.js";
import { points } from "../table/words.js";
import { bound, MOST_POINTS_LISTED, numbered, shownWhen } from "./controls.js";
import { ownScoring } from "./own-scoring.js";

/** @import {Catalogue} from "./api.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Component} from "./controls.js" */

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
      const { id, made, missed, example } = scoring;
      const inFull = gettext("Made: %(made)s. Missed: %(missed)s. %(example)s", {
        made,
        missed,
        example,
      });
      setText(element, id === OWN ? example : inFull);
    },
  };
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 */
export function scoringFields(draft, { scorings }) {
  /** @param {string} id */
  function choose(id) {
    if (id !== OWN) return draft.setNamedScoring(id);
    const start = (scorings.find(({ id }) => id === draft.rules.scoring) ?? scorings[0]).as_own;
    draft.setOwnScoring(start.points, draft.rules.zero ?? start.zero);
  }
  const way = selectField(
    gettext("Scoring"),
    [
      ...scorings.map(({ id, name }) => /** @type {const} */ ([id, name])),
      [OWN, gettext("Your own")],
    ],
    choose,
  );
  const zero = selectField(
    gettext("A made zero scores"),
    [
      [null, gettext("What the scoring gives")],
      ["five_plus_cards", gettext("5 + the hand size")],
      ...numbered(0, MOST_POINTS_LISTED, points),
    ],
    (zero) => draft.set({ zero }),
  );
  return [
    bound(way, () => (draft.rules.points ? OWN : draft.rules.scoring)),
    shownWhen(ownScoring(draft), () => Boolean(draft.rules.points)),
    workedExample(draft),
    bound(zero, () => draft.rules.zero),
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

/** @param {Draft} draft */
export function endingFields(draft) {
  const box = el("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: pgettext("no target score", "None"),
    oninput: () => draft.set({ target: targetFrom(box.value) }, true),
  });
  const hint = gettext("It ends early, after a round that brings anyone to this many points.");
  const field = Object.assign(labelled(gettext("Target score"), box, hint), {
    /** @param {unknown} target */
    show(target) {
      if (target !== targetFrom(box.value)) box.value = String(target ?? "");
    },
  });
  return [bound(field, () => draft.rules.target)];
}
