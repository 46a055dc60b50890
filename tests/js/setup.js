// Stands in for Django's JavaScript catalog, which a page loads before any module.
globalThis.django = {
  gettext: (text) => text,
  ngettext: (one, many, count) => (count === 1 ? one : many),
  pgettext: (_context, text) => text,
};
