/** The offer of notifications, for a page to show at the moment when they would help. */

import { actionButton } from "./actions.js";
import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { gettext } from "./i18n.js";
import { obstacle, obstacleSentence, subscribedKinds, turnOn } from "./push.js";
import { getSetting, setSetting } from "./settings.js";
import { toast } from "./toast.js";

/** @import {Kind} from "./push.js" */

/** @param {Kind} kind */
export function question(kind) {
  return {
    turn: gettext("Get a notification when it is your turn?"),
    start: gettext("Get a notification when the game starts?"),
    challenge: gettext("Get a notification when a friend has played your challenge?"),
    club: gettext("Get a notification when this club opens a table?"),
  }[kind];
}

/** @param {Kind} kind */
function noteAnswered(kind) {
  setSetting(`pushAnswered.${kind}`, true);
}

/**
 * Not if notifications are on, cannot be had, or this offer has had its answer.
 * @param {Kind} kind
 */
export async function isWorthOffering(kind) {
  if (getSetting(`pushAnswered.${kind}`) || ![null, "home-screen"].includes(obstacle()))
    return false;
  return subscribedKinds().then(
    (kinds) => kinds === null,
    () => false,
  );
}

/**
 * What a tap on "Notify me" does. However it ends, short of a failure, the offer is not repeated.
 * @param {Kind} kind
 */
export async function acceptOffer(kind) {
  const inTheWay = obstacle();
  if (inTheWay)
    openDialog({ title: gettext("Notifications"), body: el("p", {}, obstacleSentence(inTheWay)) });
  else if (await turnOn()) toast(gettext("Notifications are on. Choose which on the You page."));
  noteAnswered(kind);
}

/**
 * The question with its two answers. It stays hidden unless it is worth asking.
 * @param {Kind} kind
 */
export function pushOffer(kind) {
  function close() {
    noteAnswered(kind);
    const around = /** @type {HTMLElement | null} */ (element.closest("[tabindex]"));
    if (element.contains(document.activeElement)) around?.focus({ preventScroll: true });
    element.hidden = true;
  }
  const element = el(
    "div",
    {
      class: "notice stack tight push-offer",
      role: "group",
      "aria-label": gettext("Notifications"),
      hidden: true,
    },
    el("p", {}, el("strong", {}, question(kind))),
    el(
      "div",
      { class: "row" },
      actionButton(gettext("Notify me"), () => acceptOffer(kind).then(close), "small", "bell"),
      button(gettext("No thanks"), close, "small quiet"),
    ),
  );
  isWorthOffering(kind).then((worthIt) => element.toggleAttribute("hidden", !worthIt));
  return element;
}
