/** Labelled form controls. Each reports a change; the caller owns the value. */

import { el } from "./dom.js";

/** @typedef {readonly (readonly [value: any, label: string])[]} Choices */
/** @typedef {HTMLElement & {show: (value: any) => void}} Field `show` sets it without reporting. */

let made = 0;

/** An id that no other element has. */
export function uniqueId() {
  made += 1;
  return `field-${made}`;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function labelled(label, control, hint) {
  control.id = uniqueId();
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return el(
    "div",
    { class: "field" },
    el("label", { for: control.id }, label),
    control,
    hint && el("p", { class: "hint", id: `${control.id}-hint` }, hint),
  );
}

/**
 * @param {string} label
 * @param {(on: boolean) => void} onChange
 * @param {string} [hint]
 * @returns {Field}
 */
export function switchField(label, onChange, hint) {
  const hintId = hint && uniqueId();
  const input = el("input", {
    type: "checkbox",
    role: "switch",
    "aria-label": label,
    "aria-describedby": hintId,
    onchange: () => onChange(input.checked),
  });
  const words = el("span", {}, label, hint && el("span", { class: "hint", id: hintId }, hint));
  return Object.assign(el("label", { class: "switch" }, words, input), {
    /** @param {unknown} on */
    show(on) {
      input.checked = Boolean(on);
    },
  });
}

/**
 * A select that still needs a label.
 * @param {Choices} choices
 * @param {(value: any) => void} onChange
 * @returns {Field}
 */
export function selectControl(choices, onChange) {
  const select = el(
    "select",
    { onchange: () => onChange(choices[select.selectedIndex]?.[0]) },
    choices.map(([value, words]) => el("option", { value: String(value) }, words)),
  );
  return Object.assign(select, {
    /** @param {unknown} value */
    show(value) {
      // Setting the same value again would close a list that is open.
      if (select.value !== String(value)) select.value = String(value);
    },
  });
}

/**
 * @param {string} label
 * @param {Choices} choices
 * @param {(value: any) => void} onChange
 * @param {string} [hint]
 * @returns {Field}
 */
export function selectField(label, choices, onChange, hint) {
  const select = selectControl(choices, onChange);
  return Object.assign(labelled(label, select, hint), { show: select.show });
}

/**
 * A few choices side by side.
 * @param {string} label
 * @param {Choices} choices
 * @param {(value: any) => void} onChange
 * @returns {Field}
 */
export function segmentedField(label, choices, onChange) {
  const name = uniqueId();
  const radios = choices.map(([value]) =>
    el("input", { type: "radio", name, value: String(value), onchange: () => onChange(value) }),
  );
  const segments = choices.map(([, words], index) => el("label", {}, radios[index], words));
  return Object.assign(
    el(
      "fieldset",
      { class: "field" },
      el("legend", {}, label),
      el("div", { class: "segmented" }, segments),
    ),
    {
      /** @param {unknown} value */
      show(value) {
        for (const radio of radios) radio.checked = radio.value === String(value);
      },
    },
  );
}
