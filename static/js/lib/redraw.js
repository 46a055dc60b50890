/** Small helps for parts that are told every scene but change with few of them. */

import { fill } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills an element only when what it shows has changed, so that a screen reader keeps its place.
 * @param {Element} element
 * @param {unknown} shown Everything that the contents depend on.
 * @param {() => Child[]} contents
 */
export function redraw(element, shown, contents) {
  const key = JSON.stringify(shown);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, contents());
}

/**
 * Sets custom properties, from which the style sheets place things.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values
 */
export function setProperties(element, values) {
  for (const [name, value] of Object.entries(values))
    element.style.setProperty(`--${name}`, String(value));
}
