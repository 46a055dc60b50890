/** The reader's cards, as buttons. */

import { cardElement, cardName } from "../lib/cards.js";
import { el, find, setProperties } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { getSetting } from "../lib/settings.js";
import { layOutHand, sortHand } from "./hand-layout.js";

/** @import {Scene} from "./playback.js" */

/** A played card leaves a gap for this long, so that a second tap meets nothing. */
const GAP_MS = 600;

export class Hand {
  element = find("#hand");

  #choose;
  #tell;
  /** @type {Map<string, HTMLButtonElement>} The round's cards in order, played or not. */
  #buttons = new Map();
  #deal = "";
  #dealt = 0;
  #closing = 0;
  /** @type {number | undefined} */
  #prompt;

  /**
   * @param {(card: string) => void} choose
   * @param {(words: string) => void} tell
   */
  constructor(choose, tell) {
    this.#choose = choose;
    this.#tell = tell;
    let space = 0;
    new ResizeObserver(() => {
      if (space !== this.element.clientWidth) requestAnimationFrame(() => this.#layOut());
      space = this.element.clientWidth;
    }).observe(this.element);
    addEventListener("resize", () => this.#layOut());
    this.element.addEventListener("pointerdown", () => this.#closeGapsSoon());
  }

  get cards() {
    return [...this.element.querySelectorAll("button")];
  }

  /** Takes the focus: a card that may be played, else any card, else the empty hand. */
  focus() {
    const playable = this.cards.find((card) => card.ariaDisabled === "false");
    (playable ?? this.cards[0] ?? this.element).focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  show(scene) {
    // An undo puts a forehead card back, face down.
    const deal = `${scene.round.number} ${scene.you} ${scene.round.forehead && scene.undos}`;
    if (deal !== this.#deal) this.#pickUp(scene);
    this.#deal = deal;

    const legal =
      scene.prompt?.kind === "play" ? /** @type {string[]} */ (scene.prompt.legal) : null;
    this.element.classList.toggle("lifted", Boolean(legal));
    let following = null;
    for (const [card, button] of [...this.#buttons].reverse()) {
      if (!scene.hand.includes(card)) {
        if (button.isConnected) this.#remove(button);
        continue;
      }
      if (!button.isConnected) {
        this.element.insertBefore(button, following);
        this.#closeGapsSoon(0);
      }
      following = button;
      button.ariaDisabled = String(!legal?.includes(card));
      // Trump may be named after the deal.
      button.setAttribute("aria-label", cardName(card, scene.round.trump));
      const face = find(".card", button);
      face.classList.toggle("trump", card[1] === scene.round.trump);
      face.classList.toggle("dimmed", legal !== null && !legal.includes(card));
      if (scene.prompt?.id !== this.#prompt) button.classList.remove("chosen", "suggested");
    }
    this.#prompt = scene.prompt?.id;

    const blind = scene.round.forehead && scene.you !== null;
    if (!blind || scene.round.plays.some(([seat]) => seat === scene.you))
      this.element.querySelector(":scope > .card")?.remove();
  }

  /** @param {Scene} scene */
  #pickUp({ hand, round, you, trick }) {
    const played = [...round.plays, ...trick].flatMap(([seat, card]) =>
      seat === you ? [card] : [],
    );
    if (this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#dealt = round.cards;
    this.#buttons = new Map(
      sortHand([...new Set([...hand, ...played])]).map((card, index) => {
        const face = cardElement(card, round);
        const button = el(
          "button",
          {
            type: "button",
            "data-choice": card,
            onclick: () => this.#tap(button, card),
          },
          face,
        );
        face.ariaHidden = "true";
        setProperties(button, { index });
        return [card, button];
      }),
    );
    const held = [...this.#buttons].flatMap(([card, button]) =>
      hand.includes(card) ? [button] : [],
    );
    this.element.replaceChildren(...(round.forehead && you !== null ? [cardElement(null)] : held));
    this.#layOut();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} card
   */
  #tap(button, card) {
    const unconfirmed = getSetting("confirmPlay") && !button.classList.contains("chosen");
    if (button.ariaDisabled === "true" || !unconfirmed) return this.#choose(card);
    for (const other of this.cards) other.classList.toggle("chosen", other === button);
    this.#tell(gettext("%(card)s: tap again to play it.", { card: cardName(card) }));
  }

  /** @param {HTMLButtonElement} button */
  #remove(button) {
    if (button === document.activeElement) {
      const neighbour = button.nextElementSibling ?? button.previousElementSibling ?? this.element;
      /** @type {HTMLElement} */ (neighbour).focus({ preventScroll: true });
    }
    button.remove();
    this.#closeGapsSoon();
  }

  #closeGapsSoon(wait = GAP_MS) {
    clearTimeout(this.#closing);
    this.#closing = setTimeout(() => {
      if (this.element.matches(":active")) this.#closeGapsSoon();
      else this.#layOut();
    }, wait);
  }

  #layOut() {
    const { cards, element } = this;
    const { width, height, slots } = layOutHand({
      held: cards.length,
      dealt: this.#dealt,
      space: element.clientWidth,
      ideal: Number.parseFloat(getComputedStyle(element, "::before").width),
    });
    setProperties(element, { "card-width": `${width}px`, height: `${height}px` });
    slots.forEach((slot, index) => {
      setProperties(/** @type {HTMLElement} */ (cards[index]), slot);
    });
  }
}
