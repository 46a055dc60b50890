/** The page that starts a tournament. */

import { leaveFor, onPress, onSubmit } from "../lib/actions.js";
import { api } from "../lib/api.js";
import { fill, find } from "../lib/dom.js";
import { segmentedField, selectField } from "../lib/fields.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { askForRules } from "../lobby/rules-dialog.js";
import { showChosenRules } from "../lobby/rules-summary.js";

/** @import {RulesChoice} from "../protocol.js" */

/** @type {{club: {key: string, choice: RulesChoice} | null, in_force: RulesChoice}} */
const { club, in_force: inForce } = JSON.parse(find("#offer").textContent ?? "");
const SIZES = [3, 4, 5, 6, 7, 8];

/** @type {RulesChoice} */
let choice = { ...(club?.choice ?? inForce), seats: 4 };
let way = "phones";

const playedWith = segmentedField(
  gettext("How it is played"),
  [
    ["phones", gettext("On phones")],
    ["cards", gettext("With real cards")],
    ["slowly", gettext("By correspondence")],
  ],
  (chosen) => {
    way = chosen;
    describe();
  },
);
const largest = selectField(
  gettext("Largest table"),
  SIZES.map((size) => [size, ngettext("%(count)s person", "%(count)s people", size)]),
  (seats) => {
    choice = { ...choice, seats };
    describe();
  },
);

async function describe() {
  const asked = choice;
  largest.show(asked.seats);
  await showChosenRules({ ...asked, real_cards: way === "cards" }, () => asked === choice);
}

onPress("#change-rules", () => {
  /** @param {RulesChoice} chosen */
  async function use(chosen) {
    const seats = Math.min(Math.max(chosen.seats ?? 4, ...SIZES.slice(0, 1)), ...SIZES.slice(-1));
    choice = { ...chosen, seats };
    /** @type {HTMLDialogElement} */ (find("dialog[open]")).close();
    await describe();
  }
  return askForRules({
    title: gettext("Rules"),
    choice,
    realCards: way === "cards",
    actions: [[gettext("Use these rules"), use]],
  });
});

onSubmit(find("#setup"), async (name) => {
  const { code } = await api("POST", "/api/v1/tournaments", {
    name,
    preset: choice.preset,
    seats: choice.seats,
    rules: choice.rules,
    real_cards: way === "cards",
    options: { correspondence: way === "slowly" },
    club: club?.key,
  });
  await leaveFor(`/t/${code}`);
});

fill(find("#choices"), playedWith, largest);
playedWith.show(way);
describe();
