/** The numbers to bid with. */

import { el, fill, find, icon, setProperties } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { watchForFirstTaps } from "../lib/input.js";
import { bidColumns } from "./hand-layout.js";

/** @import {Scene} from "./playback.js" */

export class BidButtons {
  element = find("#picker");

  #choose;
  #tell;
  /** @type {number | undefined} */
  #prompt;
  #typed = "";
  #isFirstTap = watchForFirstTaps();

  /**
   * @param {(bid: number) => void} choose
   * @param {(words: string) => void} tell
   */
  constructor(choose, tell) {
    this.#choose = choose;
    this.#tell = tell;
    addEventListener("resize", () => this.#balanceRows());
  }

  get buttons() {
    return [...this.element.querySelectorAll("button")];
  }

  /** @param {Scene} scene */
  show({ prompt, round }) {
    const open = prompt?.kind === "bid" ? prompt : null;
    if (open?.id === this.#prompt) return;
    this.#prompt = open?.id;
    this.#typed = "";
    this.element.hidden = !open;
    const count = open ? round.cards + 1 : 0;
    const buttons = Array.from({ length: count }, (_, bid) => {
      const why = open?.refused[bid];
      return el(
        "button",
        {
          type: "button",
          "aria-label": gettext("Bid %(bid)s", { bid }),
          "aria-disabled": !open?.legal.some((legal) => legal === bid),
          "data-choice": bid,
          title: why,
          onclick: (/** @type {MouseEvent} */ event) =>
            this.#isFirstTap(event) && this.#choose(bid),
        },
        bid,
        why && icon("lock"),
      );
    });
    fill(this.element, buttons);
    this.#balanceRows();
  }

  #balanceRows() {
    const count = this.element.childElementCount;
    if (!count) return;
    const em = Number.parseFloat(getComputedStyle(this.element).fontSize);
    setProperties(this.element, {
      columns: bidColumns(count, find(".player-area").clientWidth, em),
    });
  }

  /**
   * Bids at once, unless the digit could begin a longer number: then it waits for one or for Enter.
   * @param {string} digit
   */
  type(digit) {
    const { buttons } = this;
    const bid = Number(this.#typed + digit);
    this.#typed = "";
    if (!buttons.length) return;
    if (bid === 0 || bid * 10 >= buttons.length) return this.#choose(bid);
    this.#typed = digit;
    buttons[bid]?.focus();
    this.#tell(gettext("Press Enter to bid %(bid)s, or type a second digit.", { bid }));
  }
}
