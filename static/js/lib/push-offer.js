/** The offer of notifications, for a page to show at the moment when they would help. */

import { actionButton } from "./actions.js";
import { button, el } from "./dom.js";
import { gettext } from "./i18n.js";
import { obstacle, obstacleSentence, subscribedKinds, turnOn } from "./push.js";
import { getSetting, setSetting } from "./settings.js";
import { toast } from "./toast.js";

/** @import {Kind} from "./push.js" */

/** @param {Kind} kind */
function question(kind) {
  return {
    turn: gettext("Get a notification when it is your turn?"),
    start: gettext("Get a notification when the game starts?"),
    challenge: gettext("Get a notification when a friend has played your challenge?"),
    club: gettext("Get a notification when this club opens a table?"),
  }[kind];
}

/**
 * It stays hidden if notifications are on, cannot be had, or were declined for this kind.
 * @param {Kind} kind
 */
export function pushOffer(kind) {
  const element = el("div", {
    class: "notice stack tight",
    role: "group",
    "aria-label": gettext("Notifications"),
    hidden: true,
  });
  const declined = `pushDeclined.${kind}`;
  const inTheWay = obstacle();
  if (getSetting(declined) || (inTheWay && inTheWay !== "home-screen")) return element;

  function close() {
    if (element.contains(document.activeElement))
      /** @type {HTMLElement | null} */ (element.closest("[tabindex]"))?.focus({
        preventScroll: true,
      });
    element.hidden = true;
  }
  function decline() {
    setSetting(declined, true);
    close();
  }
  async function accept() {
    if (!(await turnOn())) return decline();
    toast(gettext("Notifications are on. Choose which on the You page."));
    close();
  }

  element.append(
    el("p", {}, el("strong", {}, question(kind))),
    inTheWay ? el("p", { class: "small" }, obstacleSentence(inTheWay)) : "",
    el(
      "div",
      { class: "row" },
      !inTheWay && actionButton(gettext("Notify me"), accept, "small", "bell"),
      button(inTheWay ? gettext("Got it") : gettext("No thanks"), decline, "small quiet"),
    ),
  );
  subscribedKinds().then(
    (kinds) => element.toggleAttribute("hidden", kinds !== null),
    () => {},
  );
  return element;
}
