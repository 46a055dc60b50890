/** The list of players on a new pad: who they are, their order, and who deals first. */

import { avatar } from "../lib/avatar.js";
import { button, el, fill, find } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { namesIn } from "./names.js";

/** @typedef {{name: string, player?: string}} Person A member of the club has a `player`. */

/**
 * @param {Person[]} members
 * @param {() => void} onChange
 */
export function seating(members, onChange) {
  /** @type {Person[]} */
  let people = [];
  /** @type {Person | undefined} */
  let dealer;
  /** @type {HTMLTextAreaElement} */
  const field = find("#names");
  const example = field.placeholder;
  const list = find("#people");

  const unseated = () =>
    members.filter(({ player }) => !people.some((person) => person.player === player));

  /**
   * @param {Person[]} others
   * @param {string} [focus] What takes the focus, as the control that had it is replaced.
   */
  function change(others, focus) {
    people = others;
    if (!dealer || !people.includes(dealer)) dealer = people[0];
    fill(list, people.map(row));
    fill(find("#members"), unseated().map(offer));
    field.placeholder = people.length ? gettext("Next player") : example;
    find("#seated").hidden = !people.length;
    if (focus) find(focus).focus({ preventScroll: true });
    onChange();
  }

  /** @param {Person} member */
  function offer(member) {
    return button(member.name, () => change([...people, member], "#people"), "small", "plus");
  }

  /**
   * @param {Person} person
   * @param {number} seat
   */
  function row(person, seat) {
    const { name } = person;
    const others = people.filter((each) => each !== person);
    const above = (seat || people.length) - 1;
    const moveUp = () =>
      change(
        [...others.slice(0, above), person, ...others.slice(above)],
        `#people > :nth-child(${above + 1}) button`,
      );
    const radio = el("input", {
      type: "radio",
      name: "dealer",
      checked: person === dealer,
      "aria-label": gettext("%(name)s deals first", { name }),
      onchange() {
        dealer = person;
      },
    });
    const remove = () => change(others, others.length ? "#people" : "#names");
    return el(
      "li",
      {},
      avatar({ name, cpu: null }, seat),
      el("bdi", { class: "grow truncate" }, name),
      el("label", { class: "choice pill" }, radio, pgettext("this player deals first", "Deals")),
      button(gettext("Move %(name)s up", { name }), moveUp, "quiet icon-only", "up"),
      button(gettext("Remove %(name)s", { name }), remove, "quiet icon-only", "close"),
    );
  }

  /** Seats whoever is typed in the field. A name that only one member has means that member. */
  function addTyped() {
    for (const name of namesIn(field.value)) {
      const same = unseated().filter(
        (member) => member.name.localeCompare(name, undefined, { sensitivity: "accent" }) === 0,
      );
      people = [...people, same.length === 1 ? same[0] : { name }];
    }
    field.value = "";
    change(people);
  }

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    addTyped();
  });
  field.addEventListener("input", (event) => {
    const pasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    if (/\n/.test(field.value) || (pasted && namesIn(field.value).length > 1)) addTyped();
  });
  find("#add").addEventListener("click", () => {
    addTyped();
    field.focus();
  });

  return {
    addTyped,
    get people() {
      return people;
    },
    get dealer() {
      return dealer ? people.indexOf(dealer) : 0;
    },
    /**
     * @param {Person[]} others
     * @param {number} first The seat that deals first.
     */
    show(others, first) {
      dealer = others[first];
      change(others);
    },
  };
}
