/** A club's link, as someone who is not yet a member sees it. */

import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import "../lib/river.js";
import { onSubmit } from "../lib/actions.js";

const form = find("#joining");

onSubmit(form, async (name) => {
  if (name.trim()) await api("POST", "/api/v1/me", { name });
  await api("POST", `/api/v1/clubs/${form.dataset.key}/members`);
  location.reload();
});
