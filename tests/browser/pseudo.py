"""A pseudo-language: the English, 40% longer, with no plain letter left in it.

It goes by the code of Greek, so the dates, lists and form errors that libraries write have no
plain letter either. Whatever on a page still has one did not come through a catalog.
"""

import re
import string

from tests.support.processes import ROOT

CODE = "el"
LONGER = 0.4

_LETTERS = "áḃçḋéḟĝĥíĵķĺṁñóṗǫŕšţúṽŵẋýž"
_ACCENTED = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_PLACE_OR_TAG = re.compile(r"(%\(\w+\)[sd]|<[^<>]*>)")
_DATE_FORMAT_OR_INITIAL = re.compile(r"(\w )*\w")


def pseudo(english):
    """The words themselves grow, as German's do, so the text gains no new place to wrap."""
    if _DATE_FORMAT_OR_INITIAL.fullmatch(english):
        return english
    owed = 0

    def longer(match):
        nonlocal owed
        owed += LONGER * len(match[0])
        extra = round(owed)
        owed -= extra
        before, word = match.groups()
        return before + word + (word.lower() * extra)[:extra]

    parts = _PLACE_OR_TAG.split(english)
    parts[::2] = [
        re.sub("([^A-Za-z]*)([A-Za-z]+)", longer, words).translate(_ACCENTED)
        for words in parts[::2]
    ]
    return "".join(parts)


def write_catalog(path):
    from babel.messages import Catalog

    from tools import catalogs

    # Any language lists every message, and is quicker to read than the source.
    catalog = catalogs.refreshed(catalogs.read(ROOT / "ohhell_site/locale/nl.po"), Catalog(), CODE)
    for message in filter(lambda each: each.id, catalog):
        english = message.id
        message.string = tuple(map(pseudo, english)) if message.pluralizable else pseudo(english)
    path.write_bytes(catalogs.written(catalog))


def setup(catalog):
    """For a `Server` that has English and this language alone."""
    return f"""
from pathlib import Path
from ohhell_site import settings
settings.LANGUAGES = [("en", "English"), ({CODE!r}, "Ψευδο")]
settings.CATALOGS = {{{CODE!r}: Path({str(catalog)!r})}}
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = settings.__name__
django.setup()
from ohhell_site.config import catalogs
from ohhell_site.servers import assets
catalogs.install()
assets.tree.cache_clear()
"""
