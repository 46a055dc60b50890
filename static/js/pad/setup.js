/** The page that opens a pad: the players, the first dealer and the rules. */

import { attempt, leaveFor, onPress } from "../lib/actions.js";
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import "../lib/river.js";
import { askForRules } from "../lobby/rules-dialog.js";
import { showChosenRules } from "../lobby/rules-summary.js";
import { today } from "./changing.js";
import { seating } from "./seating.js";

/** @import {RulesChoice} from "../protocol.js" */
/** @import {Person} from "./seating.js" */

/**
 * @type {{
 *   fewest: number, most: number, in_force: RulesChoice,
 *   club: {key: string, choice: RulesChoice, members: Person[]} | null,
 *   last: {people: Person[], choice: RulesChoice | null, dealer: number} | null}}
 */
const {
  fewest,
  most,
  club,
  last,
  in_force: inForce,
} = JSON.parse(find("#offer").textContent ?? "");
const USUAL_SEATS = 4;

let choice = club?.choice ?? last?.choice ?? inForce;
const table = seating(club?.members ?? [], describe);

/** The rules for those who are seated, or for a usual table while there are too few. */
function forThisTable() {
  const { length } = table.people;
  return { ...choice, seats: length < fewest ? USUAL_SEATS : Math.min(length, most) };
}

async function describe() {
  const asked = forThisTable();
  refuse(
    table.people.length > most ? gettext("A pad takes %(most)s players at most.", { most }) : "",
  );
  const isCurrent = () => JSON.stringify(asked) === JSON.stringify(forThisTable());
  const hands = await showChosenRules({ ...asked, real_cards: true }, isCurrent);
  if (hands === undefined) return;
  const river = find("hand-river");
  river.hidden = !hands;
  if (hands) river.setAttribute("sizes", hands.join(" "));
}

/** @param {string} sentence */
function refuse(sentence) {
  find("#refusal").textContent = sentence;
}

async function start() {
  table.addTyped();
  if (table.people.length < fewest) {
    find("#names").focus();
    throw new Error(gettext("Add two or more players. Put commas between their names."));
  }
  const { code } = await api("POST", "/api/v1/pads", {
    players: table.people.map(({ name, player }) => (player ? { player } : name)),
    preset: choice.preset,
    rules: choice.rules,
    dealer: table.dealer,
    club: club?.key,
    date: today(),
  });
  await leaveFor(`/pad/${code}`);
}

onPress("#change-rules", () => {
  table.addTyped();
  /** @param {RulesChoice} chosen */
  async function use(chosen) {
    choice = chosen;
    /** @type {HTMLDialogElement} */ (find("dialog[open]")).close();
    await describe();
  }
  return askForRules({
    title: gettext("Rules"),
    choice: forThisTable(),
    realCards: true,
    actions: [[gettext("Use these rules"), use]],
  });
});
onPress("#last-time", async () => {
  if (!last) return;
  table.show(last.people, last.dealer);
  find("#start").focus({ preventScroll: true });
  find("#last-time").hidden = true;
});
find("#start").addEventListener("click", () =>
  attempt(find("#start"), start, ({ message }) => refuse(message)),
);
table.show([], 0);
