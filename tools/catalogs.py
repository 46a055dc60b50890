"""Bring every language's catalog into line with the source: python -m tools.catalogs"""

import io
import os
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import templatize, to_locale

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("games", "leaderboard", "lobby", "ohhell_site", "static/js")
KEYWORDS = {**DEFAULT_KEYWORDS, "gettext_lazy": None, "pgettext_lazy": ((1, "c"), 2)}
HEADER = """\
# Oh Hell in {language}.
#
# These translations are model-made, and no native speaker has reviewed them.
# To send a correction, change its msgstr and open a pull request, or open an
# issue that quotes the sentence and gives a better one. docs/languages.md has
# the glossary.
#"""


def _marked_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], list[str], str | None]]:
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".html":
        # What Django makes of a template is Python only once its indents and filler are gone.
        source = re.sub(r"(?m)^[ \tXBSF]+", "", templatize(source, origin=str(path)))
    for _line, text, comments, context in extract(
        "javascript" if path.suffix == ".js" else "python",
        io.BytesIO(source.encode()),
        KEYWORDS,
        comment_tags=["Translators:"],
        options={"parse_template_string": True},
        strip_comment_tags=True,
    ):
        yield text, comments, context


def marked(root: Path = ROOT) -> Catalog:
    """Every message in the source. Each names its files but no lines, which would churn."""
    found = Catalog()
    names = (path.relative_to(root) for folder in FOLDERS for path in (root / folder).rglob("*"))
    for name in sorted(each.as_posix() for each in names):
        if name.endswith((".py", ".html", ".js")):
            for text, comments, context in _marked_in(root / name):
                found.add(text, locations=[(name, 0)], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def refreshed(source: Catalog, old: Catalog, language: str) -> Catalog:
    """The source's messages, with the translations of those whose English has not changed."""
    new = Catalog(to_locale(language), project="Oh Hell", fuzzy=False)
    new.header_comment = HEADER.format(language=new.locale and new.locale.english_name)
    if old.locale:
        new.mime_headers = [header for header in old.mime_headers if header[0] == "Plural-Forms"]
    for message in filter(lambda each: each.id, source):
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        before = old.get(message.id, message.context) or Message("")
        kept = before.id == message.id and not before.fuzzy
        new.add(
            message.id,
            before.string if kept else blank,
            message.locations,
            auto_comments=message.auto_comments,
            user_comments=before.user_comments,
            context=message.context,
        )
    return new


def written(catalog: Catalog) -> bytes:
    """The file, without the header's dates, versions and blanks for names."""
    file = io.BytesIO()
    write_po(file, catalog, width=None, include_lineno=False)
    unwanted = rb'(?m)^"(Report-|POT?-|Last-|Language-Team|Generated-).*\n'
    return re.sub(unwanted, b"", file.getvalue()).replace(b"Oh Hell VERSION", b"Oh Hell")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell_site.settings")
    source = marked()
    for language, path in settings.CATALOGS.items():
        old = read(path) if path.exists() else Catalog()
        path.write_bytes(written(refreshed(source, old, language)))


if __name__ == "__main__":
    main()
