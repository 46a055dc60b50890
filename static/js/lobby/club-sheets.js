/** Bringing an old score sheet into a club, by way of a preview that can be put right. */

import { actionButton, attempt } from "../lib/actions.js";
import { ApiError, api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, el, fill } from "../lib/dom.js";
import { labelled, segmentedField, selectField } from "../lib/fields.js";
import { gettext, locale, ngettext } from "../lib/i18n.js";
import { roster } from "./club-people.js";

const MOST_BYTES = 2 * 1024 * 1024;
const ROWS_AT_ONCE = 10;

/**
 * @typedef {{name: string, member: string | null, unsure: boolean}} Name
 * @typedef {{number: number, date: string, names: string[], totals: number[], new: boolean,
 *   skip: boolean}} Row
 * @typedef {{games: number, added: number, dates: string | null, names: Name[], rows: Row[],
 *   undated_tabs: string[]}} Preview
 * @typedef {{day?: string, totals?: number[], skip?: boolean}} Correction
 */

/** @param {string} route The club's address in the API. */
export function bringInSheet(route) {
  /** @type {Blob} */
  let sheet;
  let dates = "";
  /** @type {{names: Record<string, string | null>, games: Record<number, Correction>}} */
  let changes;
  let asked = 0;

  const pasted = el("textarea", { rows: 5, wrap: "off", spellcheck: "false" });
  const file = el("input", {
    type: "file",
    accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods",
    onchange: () => attempt(next, () => begin(file.files?.[0])),
    // So that the same file can be picked again, once it has been put right.
    onclick() {
      file.value = "";
    },
  });
  const hint = gettext("Dates, names and totals, with a column or a row for each person.");
  const source = el(
    "div",
    { class: "stack" },
    labelled(gettext("Pick a CSV, .xlsx or .ods file"), file),
    labelled(gettext("Or paste the cells"), pasted, hint),
  );
  const problem = el("p", { class: "notice bad", role: "alert", hidden: true });
  const order = segmentedField(
    gettext("In a date such as 03/04, which comes first?"),
    [
      ["dmy", gettext("The day")],
      ["mdy", gettext("The month")],
    ],
    (value) => {
      dates = value;
      look(true);
    },
  );
  const summary = el("p", { class: "sheet-summary", role: "status" });
  const details = el("div", { class: "stack" });
  const next = actionButton(gettext("Preview"), () => begin(new Blob([pasted.value])), "primary");
  const back = button(gettext("Back"), () => show("source"));
  const save = actionButton(gettext("Add the games"), store, "primary");

  /** @param {"source" | "preview"} step */
  function show(step) {
    const previewing = step === "preview";
    source.hidden = next.hidden = previewing;
    summary.hidden = details.hidden = back.hidden = save.hidden = !previewing;
    order.hidden = problem.hidden = true;
  }

  /** @param {Record<string, string>} [more] */
  function send(more) {
    const query = new URLSearchParams({ dates, changes: JSON.stringify(changes), ...more });
    return api("POST", `${route}/history?${query}`, sheet);
  }

  /** @param {Blob | undefined} chosen */
  async function begin(chosen) {
    if (!chosen) return;
    if (chosen.size > MOST_BYTES)
      throw new Error(gettext("A sheet can have 2 MB and 50,000 rows at most. Bring it in parts."));
    [sheet, dates, changes] = [chosen, "", { names: {}, games: {} }];
    await look(true);
  }

  /** @param {boolean} afresh Otherwise only the count is redrawn, and the controls stay put. */
  async function look(afresh) {
    asked += 1;
    const mine = asked;
    try {
      /** @type {Preview} */
      const preview = await send({ preview: "1" });
      if (mine === asked) draw(preview, afresh);
    } catch (error) {
      if (mine !== asked || !(error instanceof ApiError)) return;
      problem.textContent = error.message;
      [problem.hidden, save.hidden] = [false, true];
      problem.className = error.code === "ambiguous_dates" ? "notice" : "notice bad";
      if (error.code === "ambiguous_dates") order.hidden = false;
      if (!dates) order.show("");
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {Preview} preview
   * @param {boolean} afresh
   */
  function draw({ games, added, names, rows, dates: read, undated_tabs: undated }, afresh) {
    show("preview");
    order.hidden = !read;
    order.show(read);
    save.hidden = !added;
    summary.textContent = ngettext(
      "%(games)s game in the sheet. New to the club: %(added)s.",
      "%(games)s games in the sheet. New to the club: %(added)s.",
      games,
      { games, added },
    );
    if (!afresh) return;
    const fresh = rows.filter((row) => row.new || row.skip);
    const list = el("ul", { class: "list sheet-games" });
    const more = button(gettext("Show more"), showMore, "small");

    function showMore() {
      const first = list.children.length;
      list.append(...fresh.slice(first, 2 * first + ROWS_AT_ONCE).map(gameRow));
      more.hidden = list.children.length === fresh.length;
    }

    showMore();
    fill(
      details,
      undated.length > 0 &&
        el(
          "p",
          { class: "notice" },
          gettext("Tabs left out for having scores but no dates: %(tabs)s.", {
            tabs: undated.join(", "),
          }),
        ),
      added > 0 && [
        el("h3", {}, gettext("Who is who")),
        el(
          "div",
          { class: "sheet-names" },
          names.map((each) => nameField(each, names)),
        ),
        el("h3", {}, gettext("Games")),
        list,
        more,
      ],
    );
  }

  /**
   * @param {Name} own
   * @param {Name[]} all
   */
  function nameField({ name, member, unsure }, all) {
    const members = roster();
    /** @type {[string | null, string][]} */
    const choices = [[null, gettext("New member")]];
    if (unsure) choices.unshift(["", "?"]);
    if (member && !members.some(([id]) => id === member)) choices.push([member, name]);
    for (const [id, called] of members) choices.push([id, called]);
    for (const { name: other, member: known } of all)
      if (other !== name && !known)
        choices.push([other, gettext("Same as %(name)s", { name: other })]);
    const field = selectField(name, choices, (who) => {
      if (who === "") delete changes.names[name];
      else changes.names[name] = who;
      look(false);
    });
    field.show(name in changes.names ? changes.names[name] : unsure ? "" : member);
    return field;
  }

  /** @param {Row} row */
  function gameRow({ number, date, names, totals, skip }) {
    /** @param {Correction} correction */
    function correct(correction) {
      changes.games[number] = { ...changes.games[number], ...correction };
      look(false);
    }
    const counts = el("input", {
      type: "checkbox",
      checked: !skip,
      onchange: () => correct({ skip: !counts.checked }),
    });
    const day = el("input", {
      type: "date",
      value: date,
      "aria-label": gettext("Date"),
      onchange: () => day.value && correct({ day: day.value }),
    });
    const inputs = totals.map((value) => el("input", { type: "number", value: String(value) }));
    const onchange = () =>
      correct({ totals: inputs.map(({ value }) => Math.round(Number(value))) });
    const long = { dateStyle: /** @type {const} */ ("long"), timeZone: "UTC" };
    const words = el(
      "span",
      { class: "game-words" },
      el("strong", {}, new Date(date).toLocaleDateString(locale, long)),
      el("span", { class: "small" }, names.map((name, n) => `${name}\xa0${totals[n]}`).join(", ")),
    );
    const fields = el(
      "div",
      { class: "sheet-names", onchange },
      inputs.map((input, seat) => labelled(names[seat], input)),
    );
    const edit = button(
      gettext("Change"),
      () => {
        words.replaceWith(day);
        edit.remove();
        item.append(fields);
        day.focus();
      },
      "quiet icon-only",
      "edit",
    );
    counts.setAttribute("aria-label", words.textContent ?? "");
    const item = el("li", {}, el("label", { class: "sheet-tick" }, counts), words, edit);
    return item;
  }

  async function store() {
    await send();
    location.replace(`${location.pathname}?year=all`);
  }

  show("source");
  openDialog({
    title: gettext("Bring in old score sheets"),
    body: el("div", { class: "stack sheet-import" }, source, problem, summary, order, details),
    actions: [back, next, save],
  });
}
