import { el } from "./dom.js";
import { uniqueId } from "./fields.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Shows one page at a time. A page that does not apply has no tab.
 * @param {{name: string, content: HTMLElement[], applies?: () => boolean}[]} pages
 * @returns {import("../room/panel.js").Component}
 */
export function tabs(pages) {
  const made = pages.map(({ name, content, applies = () => true }, index) => {
    const [id, pageId] = [uniqueId(), uniqueId()];
    const onclick = () => choose(index);
    return {
      applies,
      tab: el(
        "button",
        { type: "button", role: "tab", id, "aria-controls": pageId, onclick },
        name,
      ),
      page: el(
        "div",
        { class: "stack", role: "tabpanel", id: pageId, "aria-labelledby": id },
        content,
      ),
    };
  });
  let chosen = 0;

  /** @param {number} index */
  function choose(index) {
    chosen = made[index]?.applies() ? index : 0;
    made.forEach(({ tab, page, applies }, number) => {
      tab.hidden = !applies();
      tab.ariaSelected = String(number === chosen);
      tab.tabIndex = number === chosen ? 0 : -1;
      page.hidden = number !== chosen;
    });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    const step = STEPS[key];
    if (!step) return;
    const shown = made.map(({ tab }) => tab).filter((tab) => !tab.hidden);
    const now = shown.findIndex((tab) => tab.ariaSelected === "true");
    const next = shown.at((now + step) % shown.length);
    next?.click();
    next?.focus();
  }

  const list = el(
    "div",
    { class: "tabs", role: "tablist", onkeydown },
    made.map(({ tab }) => tab),
  );
  return {
    element: el(
      "div",
      { class: "stack" },
      list,
      made.map(({ page }) => page),
    ),
    refresh: () => choose(chosen),
  };
}
