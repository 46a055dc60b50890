/** The game that this table plays: told to everyone, and chosen by the host. */

import { el, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toastError } from "../lib/toast.js";
import { checkRules } from "../rules/ask.js";
import { rememberChoice } from "../rules/memory.js";
import { rulesSummary } from "../rules/summary.js";
import { isHost, onChange } from "./live.js";

/** @import {RulesForm} from "../rules/form.js" */
/** @import {Link} from "../table/link.js" */
/** @import {Part} from "./live.js" */

/**
 * The rules at a glance and in sentences.
 * @param {Link} link
 * @param {(words: string) => void} [announce] Told of each change after the first.
 */
export function description(link, announce) {
  const glance = rulesSummary();
  const sentences = el("ul", { class: "room-sentences", "aria-label": gettext("The rules") });
  let [asked, shown] = ["", ""];

  async function refresh() {
    const { choice, rules, options } = link.state;
    const key = JSON.stringify([rules, choice.preset, options.pace]);
    if (key === asked) return;
    asked = key;
    // The room's own rules, since its preset may have changed since the deal.
    const question = { preset: choice.preset, seats: null, rules };
    const answer = await checkRules(question, options.pace).catch(() => null);
    if (key !== asked) return;
    if (!answer) {
      asked = "";
      return;
    }
    const { name, summary, sentences: lines } = answer.description;
    glance.show(answer);
    fill(
      sentences,
      lines.map((line) => el("li", {}, line)),
    );
    if (shown && shown !== JSON.stringify(rules)) announce?.(`${name}. ${summary}.`);
    shown = JSON.stringify(rules);
  }
  return { glance, sentences, refresh };
}

/**
 * The rules form, fetched for whoever is host. Each playable edit goes to the room at once.
 * @param {Link} link
 * @returns {Part & {ready: () => Promise<boolean>}}
 */
export function choosing(link) {
  const element = el("div");
  /** @type {RulesForm | undefined} */
  let form;
  let fetched = false;
  /** @type {string[]} Edits that the room has yet to echo. The form may be ahead of them. */
  let sent = [];

  async function fetchForm() {
    fetched = true;
    const { rulesForm } = await import("../rules/form.js");
    form = await rulesForm({
      choice: link.state.choice,
      summary: false,
      site: link.inviteUrl,
      onChange({ choice }) {
        sent.push(JSON.stringify(choice));
        link.send({ type: "set_rules", ...choice });
        rememberChoice(choice);
      },
    });
    element.append(form.element);
  }

  function showRoomsChoice() {
    sent = [];
    form?.show(link.state.choice);
  }

  const takeChoice = onChange(
    () => link.state.choice,
    (choice) => {
      const echo = sent.indexOf(JSON.stringify(choice));
      if (echo < 0) showRoomsChoice();
      else sent = sent.slice(echo + 1);
    },
  );
  return {
    element,
    revert: ({ code }) => code === "bad_rules" && showRoomsChoice(),
    /** Sends what is still being typed, and says whether it can be played. */
    ready: async () => !form || (await form.checked()) !== null,
    refresh() {
      element.hidden = !isHost(link.state);
      if (!element.hidden && !fetched)
        fetchForm().catch((error) => {
          fetched = false;
          toastError(error);
        });
      takeChoice();
    },
  };
}
