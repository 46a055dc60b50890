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
    isOn: (draft) => draft.rules.scoring === "trick_points" && !draft.rules.points,
    turn: (draft, on) => draft.setNamedScoring(on ? "trick_points" : draft.preset.rules.scoring),
  },
];

/**
 * They are offered only once Oh Pshaw is chosen, so that ticking one never changes the game.
 * @param {Draft} draft
 * @returns {Component}
 */
function variations(draft) {
  const boxes = VARIATIONS.map(({ label, isOn, turn }) => {
    const box = el("input", { type: "checkbox", onchange: () => turn(draft, box.checked) });
    return { box, isOn, pill: el("label", { class: "choice pill" }, box, label) };
  });
  const pills = boxes.map(({ pill }) => pill);
  const element = el(
    "fieldset",
    { class: "field" },
    el("legend", { class: "hint" }, gettext("Oh Pshaw's variations")),
    el("div", { class: "rules-pills" }, pills),
  );
  return {
    element,
    refresh() {
      element.hidden = draft.choice.preset !== PSHAW;
      for (const { box, isOn } of boxes) box.checked = isOn(draft);
    },
  };
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 * @returns {Component}
 */
export function games(draft, { presets }) {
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
