/** The controls that only a club's owner has. */

import { actionButton, onPress, onSubmit } from "../lib/actions.js";
import { api } from "../lib/api.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { el, find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { askForRules } from "./rules-dialog.js";

/** @param {string} route The club's address in the API. */
export function setUpOwnerControls(route) {
  /**
   * @param {"PATCH" | "PUT" | "DELETE"} method
   * @param {string} path
   * @param {object} [body]
   */
  async function change(method, path, body) {
    await api(method, route + path, body);
    location.reload();
  }

  onSubmit(find("#renaming"), (name) => change("PATCH", "", { name }));

  onPress("#change-rules", () =>
    askForRules({
      title: gettext("House rules"),
      choice: JSON.parse(find("#house-rules").textContent ?? ""),
      actions: [[gettext("Save"), (choice) => change("PATCH", "", { house_rules: choice })]],
    }),
  );

  onPress("#replace-link", async () => {
    const sure = await confirmDialog({
      title: gettext("Replace the link?"),
      message: gettext("The old link stops working. Members stay, and find the club under Clubs."),
      action: gettext("Replace it"),
    });
    if (sure) location.replace(`/c/${(await api("POST", `${route}/link`)).key}`);
  });

  onPress("[data-allow-back]", ({ dataset }) => change("DELETE", `/removed/${dataset.allowBack}`));

  onPress("[data-take-off]", async ({ dataset: { takeOff: player, name = "" } }) => {
    const sure = await confirmDialog({
      title: gettext("Take %(name)s off the standings?", { name }),
      message: gettext(
        "Past games stop showing their name, and they cannot sit at the club's tables. You can allow them back under Members.",
      ),
      action: gettext("Take them off"),
    });
    if (sure) await change("DELETE", `/members/${player}`);
  });

  /**
   * @param {string | undefined} player
   * @param {string} name
   */
  async function makeOwner(player, name) {
    const sure = await confirmDialog({
      title: gettext("Make %(name)s the owner?", { name }),
      message: gettext("You give up the owner's controls, and only they can give them back."),
      action: gettext("Hand the club over"),
    });
    if (sure) await change("PUT", `/owner/${player}`);
  }

  onPress("[data-strike]", async ({ dataset }) => {
    const sure = await confirmDialog({
      title: gettext("Strike this game?"),
      message: gettext(
        "It stays in the list, and no longer counts in the standings, the records or head to head. You can count it again.",
      ),
      action: gettext("Strike it"),
    });
    if (sure) await change("PUT", `/struck/${dataset.strike}`);
  });

  onPress("[data-unstrike]", ({ dataset }) => change("DELETE", `/struck/${dataset.unstrike}`));

  onPress("[data-manage]", async ({ dataset: { manage: player, name = "" } }) => {
    openDialog({
      title: name,
      body: el(
        "div",
        { class: "stack" },
        explained(
          actionButton(gettext("Make owner"), () => makeOwner(player, name)),
          gettext("They run the club from now on, and you stay as a member."),
        ),
        explained(
          actionButton(
            gettext("Remove from the club"),
            () => change("DELETE", `/members/${player}`),
            "danger",
          ),
          gettext(
            "They leave its tables and standings. Replace the link too, or they could join again from another browser.",
          ),
        ),
      ),
    });
  });
}

/**
 * @param {HTMLElement} button
 * @param {string} hint
 */
function explained(button, hint) {
  return el("div", { class: "field" }, button, el("p", { class: "hint" }, hint));
}
