import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { uniqueId } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { nameOfPerson } from "../table/state.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Component} from "./panel.js" */

/**
 * A labelled box for a name, which says in place why one is refused.
 * @param {HTMLElement} [beside] A button for the same line.
 */
export function nameField(beside) {
  const id = uniqueId();
  const input = el("input", {
    id,
    autocomplete: "nickname",
    enterkeyhint: "done",
    spellcheck: "false",
    dir: "auto",
    "aria-describedby": `${id}-error`,
  });
  const error = el("p", { class: "field-error", id: `${id}-error`, role: "alert" });
  const element = el(
    "div",
    { class: "field room-name" },
    el("label", { for: id }, gettext("Your name")),
    el("div", { class: "joined" }, input, beside),
    error,
  );

  /** @returns {Promise<string | null>} The name as it was stored, or null if it was refused. */
  async function save() {
    const stored = await api("PATCH", "/api/v1/me", { name: input.value }).catch((fault) => fault);
    const refused = stored instanceof Error;
    error.textContent = refused ? stored.message : "";
    input.ariaInvalid = String(refused);
    return refused ? null : stored.name;
  }
  return { element, input, save };
}

/**
 * Changing your name. Leaving the box saves it too, since people type one and go on to Start.
 * @param {RoomConnection} room
 * @returns {Component}
 */
export function renameForm(room) {
  const field = nameField(el("button", { class: "button" }, gettext("Save")));
  let untouched = true;
  /** @type {string | null} Pressing Save also leaves the box, which must not send it twice. */
  let saving = null;

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const typed = field.input.value;
    if (untouched || typed === saving) return;
    saving = typed;
    const name = await field.save();
    saving = null;
    untouched = name !== null && typed === field.input.value;
    if (name !== null) toast(gettext("You are now %(name)s.", { name }));
  }

  const oninput = () => {
    untouched = false;
  };
  const element = el("form", { onsubmit: save, onchange: save, oninput }, field.element);
  return {
    element,
    refresh() {
      const name = nameOfPerson(room.state, room.state.me);
      element.hidden = name === null;
      if (untouched && name !== null && document.activeElement !== field.input)
        field.input.value = name;
    },
  };
}
