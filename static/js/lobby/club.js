/** A club's page, for a member. */

import { api } from "../lib/api.js";
import { confirmDialog } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import "../lib/river.js";
import { enterRoom, onPress } from "../lib/actions.js";
import { pollRegion } from "../lib/poll.js";
import { copyText, share } from "../lib/share.js";
import { setUpOwnerControls } from "./club-owner.js";

const { key, name = "", link = "", membersUrl = "" } = find("#club").dataset;
const route = `/api/v1/clubs/${key}`;

// If the club's link is replaced, the members' address redirects to the new one, or says why not.
pollRegion(find("[data-live]"), () => location.replace(membersUrl));

onPress("#tonight", async () => enterRoom(await api("POST", `${route}/table`)));

onPress("#another-table", async () =>
  enterRoom(await api("POST", `${route}/table`, { another: true })),
);

onPress("#invite", () =>
  share({ text: gettext("Play Oh Hell with %(name)s", { name }), url: link }),
);

onPress("#copy-link", () => copyText(link));

onPress("#leave", async ({ dataset }) => {
  const sure = await confirmDialog({
    title: gettext("Leave this club?"),
    message: dataset.warning ?? "",
    action: gettext("Leave"),
  });
  if (!sure) return;
  await api("DELETE", `${route}/members/${dataset.player}`);
  location.replace("/clubs");
});

if (document.querySelector("#renaming")) setUpOwnerControls(route);
