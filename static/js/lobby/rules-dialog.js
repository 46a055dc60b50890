import { actionButton } from "../lib/actions.js";
import { openDialog } from "../lib/dialog.js";
import { el, withStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { checkRules } from "../rules/api.js";

/** @import {RulesChoice} from "../protocol.js" */
/** @typedef {[words: string, action: (choice: RulesChoice) => Promise<unknown>]} Action */

/**
 * @param {Action[]} actions The last is the main one.
 * @param {() => Promise<RulesChoice | null>} checked The rules, unless the server refuses them.
 */
function buttonsFor(actions, checked) {
  return actions.map(([words, action], index) =>
    actionButton(
      words,
      async () => {
        const choice = await checked();
        if (choice) await action(choice);
      },
      index === actions.length - 1 ? "primary" : "",
    ),
  );
}

/**
 * Opens the rules form. An action runs only with rules that the server accepts.
 * @param {object} options
 * @param {string} options.title
 * @param {RulesChoice} options.choice
 * @param {Action[]} options.actions
 * @param {HTMLElement[]} [options.fields] More to show above the rules.
 * @param {(choice: RulesChoice) => void} [options.onChange]
 * @param {boolean} [options.realCards]
 */
export async function askForRules({ title, choice, actions, fields = [], onChange, realCards }) {
  const { rulesForm } = await withStyles(import("../rules/form.js"));
  const form = await rulesForm({
    choice,
    realCards,
    onChange: (answer) => onChange?.(answer.choice),
  });
  const body = el("div", { class: "stack" }, fields, form.element);
  openDialog({ title, body, actions: buttonsFor(actions, form.checked), wide: true });
}

/**
 * Says how a choice of rules plays.
 * @param {{title: string, choice: RulesChoice, actions: Action[], change: () => Promise<unknown>}} options
 * @throws {import("../lib/api.js").ApiError} If the server refuses the rules.
 */
export async function showRules({ title, choice, actions, change }) {
  const { rulesSentences, rulesSummary } = await withStyles(import("../rules/summary.js"));
  const answer = await checkRules(choice);
  const parts = [rulesSummary(), rulesSentences()];
  for (const part of parts) part.show(answer);
  async function changeInstead() {
    dialog.close();
    await change();
  }
  const edit = actionButton(gettext("Change these rules"), changeInstead, "small", "edit");
  const dialog = openDialog({
    title,
    body: el("div", { class: "stack" }, parts, el("div", {}, edit)),
    actions: buttonsFor(actions, async () => answer.choice),
    wide: true,
  });
}
