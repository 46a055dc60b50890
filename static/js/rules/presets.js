/** The part of the rules form that is always in view: which game, and how many seats. */

import { el } from "../lib/dom.js";
import { segmentedField, uniqueId } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { riverElement } from "../lib/river.js";
import { bound, group } from "./controls.js";

/** @import {Catalogue} from "./api.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Component} from "./controls.js" */

export const PSHAW = "pshaw";

/** @type {Record<string, string>} The games that get a card of their own. */
const FEATURED = {
  river: gettext("Down to one card and back, with the hook"),
  [PSHAW]: gettext("One card up to the whole deck, no hook"),
};

/** @type {{label: string, isOn: (draft: Draft) => boolean, turn: (draft: Draft, on: boolean) => void}[]} */
export const VARIATIONS = [
  {
    label: gettext("The hook"),
    isOn: (draft) => draft.rules.hook,
    turn: (draft, on) => draft.setBidding(on ? "hooked" : "free"),
  },
  {
    label: gettext("Back down"),
    isOn: (draft) => draft.shape.shape === "up_down",
    turn: (draft, on) => draft.setShape({ shape: on ? "up_down" : undefined }),
  },
  {
    label: gettext("Trick points"),
    isOn: (draft) => draft.rules.scoring === "trick_points",
    turn: (draft, on) => draft.set({ scoring: on ? "trick_points" : undefined }),
  },
];

/**
 * Ticking a variation also chooses Oh Pshaw.
 * @param {Draft} draft
 * @returns {Component}
 */
function variations(draft) {
  const boxes = VARIATIONS.map(({ label, isOn, turn }) => {
    const box = el("input", { type: "checkbox" });
    box.addEventListener("change", () => {
      const on = box.checked;
      if (draft.choice.preset !== PSHAW) draft.choosePreset(PSHAW);
      turn(draft, on);
    });
    return { box, isOn, element: el("label", { class: "choice pill" }, box, label) };
  });
  return {
    element: el(
      "fieldset",
      { class: "field" },
      el("legend", { class: "hint" }, gettext("Oh Pshaw's variations")),
      el(
        "div",
        { class: "rules-pills" },
        boxes.map(({ element }) => element),
      ),
    ),
    refresh() {
      for (const { box, isOn } of boxes) box.checked = draft.choice.preset === PSHAW && isOn(draft);
    },
  };
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 * @returns {Component}
 */
function games(draft, { presets }) {
  const [featured, others] = [
    el("div", { class: "rules-featured" }),
    el("div", { class: "rules-pills" }),
  ];
  const groupName = uniqueId();
  const radios = presets.map(({ id, name, rules }) => {
    const radio = el("input", {
      type: "radio",
      name: groupName,
      value: id,
      "aria-label": name,
      onchange: () => draft.choosePreset(id),
    });
    if (id in FEATURED) {
      const note = el("span", { class: "hint", id: uniqueId() }, FEATURED[id]);
      const river = el("span", { "aria-hidden": true }, riverElement(rules.schedule));
      radio.setAttribute("aria-describedby", note.id);
      featured.append(el("label", { class: "choice" }, river, el("strong", {}, name), note, radio));
    } else others.append(el("label", { class: "choice pill" }, radio, name));
    return radio;
  });
  const pshaw = variations(draft);
  return {
    element: el(
      "fieldset",
      { class: "stack tight" },
      el("legend", { class: "visually-hidden" }, gettext("Game")),
      featured,
      pshaw.element,
      el("div", { class: "field" }, el("p", { class: "hint" }, gettext("Other games")), others),
    ),
    refresh() {
      for (const radio of radios) radio.checked = radio.value === draft.choice.preset;
      pshaw.refresh();
    },
  };
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 */
export function gameAndSeats(draft, catalogue) {
  const seats = segmentedField(
    gettext("Seats"),
    catalogue.seats.map((count) => [count, String(count)]),
    (count) => draft.chooseSeats(count),
  );
  return group([games(draft, catalogue), bound(seats, () => draft.seats)]);
}
