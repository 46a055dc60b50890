import { actionButton } from "../lib/actions.js";
import { openDialog } from "../lib/dialog.js";
import { el, withStyles } from "../lib/dom.js";

/** @import {RulesChoice} from "../protocol.js" */

/**
 * Opens the rules form. An action runs only with rules that the server accepts.
 * @param {object} options
 * @param {string} options.title
 * @param {RulesChoice} options.choice
 * @param {[words: string, action: (choice: RulesChoice) => Promise<unknown>][]} options.actions
 *   The last is the main one.
 * @param {HTMLElement[]} [options.fields] More to show above the rules.
 * @param {(choice: RulesChoice) => void} [options.onChange]
 */
export async function askForRules({ title, choice, actions, fields = [], onChange }) {
  const { rulesForm } = await withStyles(import("../rules/form.js"));
  const form = await rulesForm({ choice, onChange: (answer) => onChange?.(answer.choice) });
  const buttons = actions.map(([words, action], index) =>
    actionButton(
      words,
      async () => {
        const checked = await form.checked();
        if (checked) await action(checked);
      },
      index === actions.length - 1 ? "primary" : "",
    ),
  );
  const body = el("div", { class: "stack" }, fields, form.element);
  openDialog({ title, body, actions: buttons, wide: true });
}
