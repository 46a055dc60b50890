import { el, staticUrl, svg } from "./dom.js";

/** @import {SeatState} from "../protocol.js" */

const COLOURS = 8;

/** A flag, or a character with its accents, skin tone and any emoji that are joined to it. */
const FIRST_CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/u;

/**
 * A person's initial, or the river creature that a CPU in that seat is named after.
 * @param {Pick<SeatState, "name" | "cpu">} seat
 * @param {number} number
 */
export function avatar({ name, cpu }, number) {
  const initial = name.match(FIRST_CHARACTER)?.[0];
  const creature = () =>
    svg(
      "svg",
      { viewBox: "0 0 40 40" },
      svg("use", { href: staticUrl(`art/cpus.svg#seat-${number}`) }),
    );
  return el(
    "span",
    { class: "avatar", "data-series": number % COLOURS, "aria-hidden": true },
    cpu ? creature() : initial?.toLocaleUpperCase(),
  );
}
