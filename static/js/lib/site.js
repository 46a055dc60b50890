/** What every page does: the header's one control, and installing the service worker. */

import { appearanceFields } from "./appearance.js";
import { cardElement } from "./cards.js";
import { openDialog } from "./dialog.js";
import { el, find, staticUrl } from "./dom.js";
import { gettext, language } from "./i18n.js";

find("#appearance").addEventListener("click", () => {
  const sample = el(
    "div",
    { class: "cards centred" },
    ["AS", "KH", "QC", "JD"].map((card) => cardElement(card)),
  );
  openDialog({
    title: gettext("Appearance"),
    body: el("div", { class: "stack" }, appearanceFields(), sample),
  });
});

// A new address installs the worker again, which then stores this release's offline page.
const edition = new URLSearchParams({ files: new URL(staticUrl("")).pathname, language });
// Plain HTTP has no service workers, and private browsing may refuse one.
addEventListener("load", () =>
  navigator.serviceWorker?.register(`/service-worker.js?${edition}`).catch(() => {}),
);
