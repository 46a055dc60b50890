/** A challenge's page: taking it on, or sending its link. */

import { enterRoom, onPress, onSubmit } from "../lib/actions.js";
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { pushOffer } from "../lib/push-offer.js";
import "../lib/river.js";
import { copyText, share } from "../lib/share.js";
import { preferences } from "../lobby/preferences.js";

const { id, url = "" } = find("#challenge").dataset;
const [accepting, naming] = ["accepting", "naming"].map((name) => document.getElementById(name));

if (accepting)
  onSubmit(accepting, async (name) => {
    if (name.trim()) await api("POST", "/api/v1/me", { name });
    const { pace } = preferences();
    await enterRoom(await api("POST", `/api/v1/challenges/${id}/play`, { pace }));
  });

if (naming)
  onSubmit(naming, async (name) => {
    await api("POST", "/api/v1/me", { name });
    location.reload();
  });

document.getElementById("push-offer")?.replaceWith(pushOffer("challenge"));

onPress("#share", (button) => share({ text: button.dataset.text, url }));
onPress("#copy", () => copyText(url));
