/** The switches for this device's notifications, on the player's own page. */

import { el, fill, find } from "../lib/dom.js";
import { switchField } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { obstacle, obstacleSentence, subscribedKinds, turnOff, turnOn } from "../lib/push.js";
import { toastError } from "../lib/toast.js";

/** @import {Kind} from "../lib/push.js" */

/** @type {[Kind, string][]} */
const LABELS = [
  ["turn", gettext("It is my turn")],
  ["start", gettext("A game starts")],
  ["challenge", gettext("A friend plays my challenge")],
  ["club", gettext("A club opens a table")],
];

/** @type {Kind[] | null} What the server has. */
let kinds = null;
let saving = Promise.resolve();

const why = el("p", { class: "muted", role: "status" });
const main = switchField(gettext("Notify me on this device"), (on) => {
  const turningOn = on && turnOn();
  save(() => turningOn || turnOff().then(() => null));
});
const switches = LABELS.map(([kind, label]) => ({
  kind,
  field: switchField(label, (on) =>
    save(() => turnOn([...(kinds ?? []).filter((each) => each !== kind), ...(on ? [kind] : [])])),
  ),
}));
const choices = el(
  "div",
  { class: "stack tight" },
  el("hr"),
  switches.map(({ field }) => field),
);

/**
 * One change at a time, so that quick taps on two switches both count.
 * @param {() => Promise<Kind[] | null>} change
 */
function save(change) {
  /** @type {Promise<void>} */
  const mine = saving
    .then(async () => {
      kinds = await change();
    })
    .catch(toastError)
    .then(() => (saving === mine ? draw() : undefined));
  saving = mine;
}

function draw() {
  const inTheWay = obstacle();
  why.textContent = inTheWay
    ? obstacleSentence(inTheWay)
    : gettext("Be called back when a game needs you and you are not looking.");
  main.hidden = inTheWay !== null;
  main.show(kinds !== null);
  choices.hidden = kinds === null;
  for (const { kind, field } of switches) field.show(kinds?.includes(kind));
}

draw();
fill(find("#notification-fields"), why, main, choices);
save(subscribedKinds);
