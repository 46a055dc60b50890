/**
 * `<hand-river sizes="7 6 5" round="2">`: a game's hand sizes as a river that narrows and widens.
 * `round` counts from 1; without it the whole river is drawn alike.
 */

import { svg } from "./dom.js";
import { gettext } from "./i18n.js";

const LENGTH = 1000;
const BREADTH = 100;
const WIDEST = 42;
const MEANDER = 13;

/** @typedef {{x: number, middle: number, half: number}} Section One round: `half` is half its width. */

/**
 * @param {number[]} sizes
 * @returns {Section[]}
 */
function sections(sizes) {
  const largest = Math.max(...sizes);
  return sizes.map((size, index) => {
    const along = (index + 0.5) / sizes.length;
    const half = (WIDEST * size) / largest;
    // Where the river is widest it has no room to wander.
    const sway = Math.min(MEANDER, (BREADTH / 2 - half) * 0.8);
    return { x: along * LENGTH, middle: BREADTH / 2 + sway * Math.sin(along * 2 * Math.PI), half };
  });
}

/**
 * One bank, as curves through the midpoints between rounds.
 * @param {number[][]} points
 */
function bank(points) {
  return points
    .map(([x = 0, y = 0], index) => {
      const [nextX = x, nextY = y] = points[index + 1] ?? [];
      return `${index ? "" : `${x} ${y}`}Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
    })
    .join("");
}

/** @param {Section[]} rounds */
function water(rounds) {
  const source = rounds.slice(0, 1).map((section) => ({ ...section, x: 0 }));
  const mouth = rounds.slice(-1).map((section) => ({ ...section, x: LENGTH }));
  const course = [...source, ...rounds, ...mouth];
  const near = course.map(({ x, middle, half }) => [x, middle - half - 6]);
  const far = course.map(({ x, middle, half }) => [x, middle + half + 6]).reverse();
  return svg("path", { class: "river-water", d: `M${bank(near)}L${bank(far)}z` });
}

class HandRiver extends HTMLElement {
  static observedAttributes = ["sizes", "round"];

  attributeChangedCallback() {
    const sizes = (this.getAttribute("sizes")?.match(/\d+/g) ?? []).map(Number);
    const now = Number(this.getAttribute("round")) - 1;
    const rounds = sections(sizes);
    const marks = rounds.map(({ x, middle, half }, index) => {
      const stage = index === now ? "now" : now >= 0 && index > now ? "ahead" : "";
      const reach = Math.max(half - 5, 0.1);
      return svg("path", {
        class: `river-round ${stage}`,
        d: `M${x} ${middle - reach}v${2 * reach}`,
      });
    });
    const label =
      now >= 0 && now < sizes.length
        ? gettext("Round %(round)s of %(rounds)s", { round: now + 1, rounds: sizes.length })
        : gettext("Hand sizes: %(sizes)s", { sizes: sizes.join(", ") });
    this.style.setProperty("--rounds", String(sizes.length));
    this.replaceChildren(
      svg(
        "svg",
        {
          class: "river",
          viewBox: `0 0 ${LENGTH} ${BREADTH}`,
          preserveAspectRatio: "none",
          role: "img",
          "aria-label": label,
        },
        sizes.length > 0 && water(rounds),
        marks,
      ),
    );
  }
}

customElements.define("hand-river", HandRiver);

/**
 * @param {readonly number[]} sizes
 * @param {number} [round] Move it on later with `setAttribute("round", …)`.
 */
export function riverElement(sizes, round) {
  const river = document.createElement("hand-river");
  if (round) river.setAttribute("round", String(round));
  river.setAttribute("sizes", sizes.join(" "));
  return river;
}
