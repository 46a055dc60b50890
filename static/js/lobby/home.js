/** The home page. */

import { api } from "../lib/api.js";
import { confirmDialog } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import "../lib/river.js";
import { toast } from "../lib/toast.js";
import { enterRoom, onPress, onSubmit } from "./actions.js";

onPress("#daily", async () => enterRoom(await api("POST", "/api/v1/daily")));
onPress("#new-game", async () => enterRoom(await api("POST", "/api/v1/rooms", { start: true })));
onPress("#with-friends", async () => enterRoom(await api("POST", "/api/v1/rooms")));

onSubmit(find("#naming"), async (typed) => {
  const { name } = await api("POST", "/api/v1/me", { name: typed });
  toast(gettext("You are playing as %(name)s.", { name }));
});

onPress("[data-put-away]", async (button) => {
  const sure = await confirmDialog({
    title: gettext("Put this game away?"),
    message: gettext("You give up your seat. If others are playing, a CPU takes your place."),
    action: gettext("Put it away"),
  });
  if (!sure) return;
  await api("DELETE", `/api/v1/rooms/${button.dataset.putAway}/seat`);
  location.reload();
});
