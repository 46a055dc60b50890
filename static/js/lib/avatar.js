import { el, staticUrl, svg } from "./dom.js";

/** @import {SeatState} from "../protocol.js" */

/**
 * A person's initial, or the river creature that a CPU in that seat is named after.
 * @param {SeatState} seat
 * @param {number} number
 */
export function avatar({ name, cpu }, number) {
  const [initial] = new Intl.Segmenter().segment(name);
  const creature = () =>
    svg(
      "svg",
      { viewBox: "0 0 40 40" },
      svg("use", { href: staticUrl(`art/cpus.svg#seat-${number}`) }),
    );
  return el(
    "span",
    { class: "avatar", "data-series": number, "aria-hidden": true },
    cpu ? creature() : initial?.segment.toLocaleUpperCase(),
  );
}
