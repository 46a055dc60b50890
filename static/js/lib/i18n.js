/** Translation over Django's JavaScript catalog, which base.html loads before any module. */

const django = /** @type {any} */ (globalThis).django;

/** The page's language. Under Node there is no page, and formats take the default. */
export const language = globalThis.document?.documentElement.lang;

/** The same with the reader's country, if the browser names one. It decides how times are written. */
export const locale =
  globalThis.navigator?.languages?.find((tag) => tag.split("-")[0] === language) ?? language;

/** @typedef {Record<string, string | number>} Values */

/**
 * Fills each `%(name)s`.
 * @param {string} text
 * @param {Values} [values]
 */
function interpolate(text, values = {}) {
  return text.replace(/%\((\w+)\)s/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values) {
  return interpolate(django.gettext(text), values);
}

/**
 * `%(count)s` is filled without being passed.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values) {
  return interpolate(django.ngettext(one, many, count), { count, ...values });
}

/**
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function pgettext(context, text, values) {
  return interpolate(django.pgettext(context, text), values);
}

/**
 * "Ann, Bo and Cy" in the page's language.
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(language).format(items);
}
