/** Drawing only what has changed, so that focus, open lists and screen readers keep their place. */

import { fill } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills an element only when what it shows has changed.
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
 * Makes a function that calls `draw` only when what `read` returns has changed.
 * @template T
 * @param {() => T} read
 * @param {(value: T) => void} draw
 */
export function onChange(read, draw) {
  /** @type {string | undefined} */
  let drawn;
  return () => {
    const value = read();
    const key = JSON.stringify([value]);
    if (key === drawn) return;
    drawn = key;
    draw(value);
  };
}

/**
 * Rewriting a live region with the same words would read them out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
