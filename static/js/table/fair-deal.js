import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @import {GameState} from "./state.js" */

const SHOWN_DIGITS = 8;

/**
 * The seed's hash, which shows that the deals were fixed before play, and at the end the seed.
 * @param {GameState} state
 */
export function fairDeal({ seed_hash, seed }) {
  if (!seed_hash) return null;
  const explanation = seed
    ? gettext(
        "Every deal came from this seed. Its SHA-256 is the fingerprint shown from the start.",
      )
    : gettext(
        "Every deal comes from a seed drawn before the game. This is its fingerprint: the seed is shown afterwards, so that you can check.",
      );
  const terms = [
    [gettext("Fingerprint"), seed_hash],
    [gettext("Seed"), seed],
  ].flatMap(([name, value]) =>
    value ? [el("dt", {}, name), el("dd", { translate: "no" }, value)] : [],
  );
  return el(
    "details",
    { class: "fold fair-deal" },
    el(
      "summary",
      {},
      icon("lock"),
      gettext("Fair deal"),
      el("code", {}, seed_hash.slice(0, SHOWN_DIGITS)),
    ),
    el("p", { class: "hint" }, explanation),
    el("dl", {}, terms),
  );
}
