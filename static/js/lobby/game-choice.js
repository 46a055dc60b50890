/** The choice of rules beside "New game": the river, or Oh Pshaw and its variations. */

import { button, el, fill, find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { onSetting } from "../lib/settings.js";
import { toastError } from "../lib/toast.js";
import { catalogue, checkRules } from "../rules/api.js";
import { Draft } from "../rules/draft.js";
import { PSHAW, VARIATIONS } from "../rules/presets.js";
import { rememberChoice, startingChoice } from "../rules/saved.js";
import { preferences } from "./preferences.js";

/** @import {RulesChoice} from "../protocol.js" */

let choice = startingChoice();
/** @type {Draft | undefined} Made once the server has sent its presets. */
let draft;
/** @type {Promise<unknown>} */
let edits = Promise.resolve();

const radios = [...find("#picker").querySelectorAll("input")];
const chips = VARIATIONS.map(({ label, isOn, turn }) => {
  const onclick = () => edit((now) => turn(now, !isOn(now)));
  return { chip: button(label, onclick, "small"), isOn };
});

/** @param {(draft: Draft) => void} change */
function edit(change, remember = true) {
  edits = edits
    .then(async () => {
      draft ??= new Draft(await catalogue(), choice, () => {});
      draft.choice = choice;
      change(draft);
      if (remember && draft.choice !== choice) rememberChoice(draft.choice);
      choice = draft.choice;
      for (const radio of radios) radio.checked = radio.value === choice.preset;
      for (const { chip, isOn } of chips) chip.ariaPressed = String(isOn(draft));
      find("#variations").hidden = choice.preset !== PSHAW;
      describe();
    })
    .catch(toastError);
}

/** Says what "New game" would deal, or why it cannot. */
async function describe() {
  const asked = choice;
  const answer = await checkRules(asked, preferences().pace).catch((/** @type {Error} */ e) => e);
  if (asked !== choice) return;
  const river = find("#picker hand-river");
  river.hidden = answer instanceof Error;
  if (answer instanceof Error) return void fill(find("#picked"), answer.message);
  const { name, summary, highlights, minutes } = answer.description;
  const length = gettext("about %(minutes)s min", { minutes });
  const unusual = Object.keys(asked.rules).length > 0 || !radios.some(({ checked }) => checked);
  fill(
    find("#picked"),
    el("strong", {}, name),
    `${summary} · `,
    el("span", { class: "unbroken" }, length),
    unusual && ` · ${highlights.join(" · ")}`,
  );
  river.setAttribute("sizes", answer.rules.schedule.join(" "));
}

/** The rules, once every tap so far has taken effect. */
export async function picked() {
  await edits;
  return choice;
}

/** @param {RulesChoice} other */
export function pick(other, { remember = true } = {}) {
  edit((now) => {
    now.choice = other;
  }, remember);
}

for (const radio of radios)
  radio.addEventListener("change", () => edit((now) => now.choosePreset(radio.value)));
fill(
  find("#variations"),
  chips.map(({ chip }) => chip),
);
onSetting("pace", describe);
pick(choice);
