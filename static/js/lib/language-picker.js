/** Choosing a language. The server keeps the choice in a cookie, which the socket sends too. */

import { csrfToken, request } from "./api.js";
import { find } from "./dom.js";
import { selectField } from "./fields.js";
import { gettext, language } from "./i18n.js";
import { toastError } from "./toast.js";

const picker = /** @type {HTMLSelectElement} */ (find("#language"));

/** @param {string} code */
function choose(code) {
  request("/i18n/language", {
    method: "POST",
    headers: { Accept: "application/json", "X-CSRFToken": csrfToken() },
    body: new URLSearchParams({ language: code }),
  }).then(() => location.reload(), toastError);
}

/** The footer's picker again, for a menu. */
export function languageField() {
  const field = selectField(
    gettext("Language"),
    [...picker.options].map(({ value, text }) => [value, text]),
    choose,
  );
  for (const option of field.querySelectorAll("option"))
    option.lang = picker.options[option.index].lang;
  field.show(language);
  return field;
}

picker.addEventListener("change", () => choose(picker.value));
