/** What the parts of the rules form have in common. */

import { el } from "../lib/dom.js";
import { selectField, switchField } from "../lib/fields.js";

/**
 * A piece of the form. It edits the draft that it was made with, and `refresh` shows that draft.
 * @typedef {{element: HTMLElement, refresh: () => void}} Component
 */

/**
 * @callback Control Makes the parts of the form that set one house rule.
 * @param {import("./draft.js").Draft} draft
 * @param {import("./api.js").HouseRule} rule
 * @param {import("./api.js").Catalogue} catalogue
 * @returns {Component[]}
 */

/** How far the lists of points run. What is allowed is for the server to say. */
export const MOST_POINTS_LISTED = 100;

/**
 * @param {Component} part
 * @param {() => boolean} applies The part is hidden when it does not.
 * @returns {Component}
 */
export function shownWhen({ element, refresh }, applies) {
  return {
    element,
    refresh() {
      refresh();
      element.hidden = !applies();
    },
  };
}

/**
 * Like `shownWhen`, for a part too large to make before it applies.
 * @param {() => Component} make
 * @param {() => boolean} applies
 * @returns {Component}
 */
export function madeWhen(make, applies) {
  const element = el("div");
  /** @type {Component | undefined} */
  let part;
  function refresh() {
    if (!part && applies()) {
      part = make();
      element.append(part.element);
    }
    part?.refresh();
  }
  return shownWhen({ element, refresh }, applies);
}

/**
 * @param {import("../lib/fields.js").Field} field
 * @param {() => unknown} value
 * @param {() => boolean} [applies]
 */
export function bound(field, value, applies = () => true) {
  return shownWhen({ element: field, refresh: () => field.show(value()) }, applies);
}

/**
 * A drop-down list of the rule's choices and any more, or a switch if there are none.
 * @param {import("../lib/fields.js").Choices} [more]
 * @returns {Control}
 */
export function plainControl(more = []) {
  return (draft, { name, label, help, choices }) => {
    const all = [...choices, ...more];
    const set = (/** @type {unknown} */ value) => draft.set({ [name]: value });
    const field = all.length ? selectField(label, all, set, help) : switchField(label, set, help);
    return [bound(field, () => draft.rules[name])];
  };
}

/**
 * @param {Component[]} parts
 * @param {string} [layout] The classes of the element around them.
 * @returns {Component}
 */
export function group(parts, layout = "stack") {
  const elements = parts.map((part) => part.element);
  return {
    element: el("div", { class: layout }, elements),
    refresh() {
      for (const part of parts) part.refresh();
    },
  };
}

/**
 * @param {number} first
 * @param {number} last
 * @param {(number: number) => string} words
 * @returns {[number, string][]}
 */
export function numbered(first, last, words) {
  return Array.from({ length: last - first + 1 }, (_, step) => [first + step, words(first + step)]);
}
