"""The translations: one .po file for each language, read as it is, with no gettext program."""

import functools
import io
from gettext import GNUTranslations
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils import translation
from django.utils.translation import trans_real
from django.views.i18n import JavaScriptCatalog, get_formats


class Compiled(NamedTuple):
    """All that is kept of a .po file. Parsed, the four of them would take 11 MB."""

    mo: bytes
    """The format that Python reads."""
    for_scripts: dict[str, object]
    plural: str


@functools.cache
def compiled(path: Path) -> Compiled:
    with path.open("rb") as file:
        return _compile(read_po(file, abort_invalid=True))


def _compile(catalog: Catalog) -> Compiled:
    write_mo(mo := io.BytesIO(), catalog)
    messages: dict[str, object] = {}
    for message in catalog:
        in_script = any(path.endswith(".js") for path, _line in message.locations)
        if in_script and any(message.string or ""):
            english = message.id[0] if message.pluralizable else message.id
            key = f"{message.context}\x04{english}" if message.context else str(english)
            messages[key] = message.string
    return Compiled(mo.getvalue(), messages, catalog.plural_expr)


def install() -> None:
    """Give Django every catalog. They are compiled in memory, so nothing has to be writable.

    Django forgets them when a test overrides `LANGUAGES`, so such a test must call this again.
    """
    for language, path in settings.CATALOGS.items():
        trans_real.translation(language).merge(GNUTranslations(io.BytesIO(compiled(path).mo)))


def script(language: str) -> bytes:
    """Django's JavaScript catalog, with only the messages that the site's scripts use."""
    is_source = language == settings.LANGUAGE_CODE
    catalog = _compile(Catalog(language)) if is_source else compiled(settings.CATALOGS[language])
    with translation.override(language):
        context = {
            "catalog": catalog.for_scripts,
            "formats": get_formats(),
            "plural": catalog.plural,
        }
    return JavaScriptCatalog().render_to_response(context).content
