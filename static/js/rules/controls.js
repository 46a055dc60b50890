/** What the parts of the rules form have in common. */

import { el } from "../lib/dom.js";

/**
 * A piece of the form. It edits the draft that it was made with, and `refresh` shows that draft.
 * @typedef {{element: HTMLElement, refresh: () => void}} Component
 */

/**
 * @param {import("../lib/fields.js").Field} field
 * @param {() => unknown} value
 * @param {() => boolean} [applies] The field is hidden when it does not.
 * @returns {Component}
 */
export function bound(field, value, applies = () => true) {
  return {
    element: field,
    refresh() {
      field.show(value());
      field.hidden = !applies();
    },
  };
}

/**
 * @param {Component[]} parts
 * @param {string} [heading]
 * @returns {Component}
 */
export function group(parts, heading) {
  const elements = parts.map((part) => part.element);
  return {
    element: heading
      ? el(
          "fieldset",
          { class: "rules-group" },
          el("legend", { class: "eyebrow" }, heading),
          el("div", { class: "rules-fields" }, elements),
        )
      : el("div", { class: "stack" }, elements),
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
