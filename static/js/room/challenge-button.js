/** The button that makes a challenge of a finished game, and leads to its link. */

import { actionButton, leaveFor } from "../lib/actions.js";
import { api } from "../lib/api.js";
import { gettext } from "../lib/i18n.js";

/** @param {string} code */
export function challengeButton(code) {
  async function challenge() {
    const { id } = await api("POST", `/api/v1/rooms/${code}/challenge`);
    await leaveFor(`/challenge/${id}`);
  }
  return actionButton(gettext("Challenge a friend to these cards"), challenge, "", "send");
}
