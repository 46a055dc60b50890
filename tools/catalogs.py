"""Bring every language's catalog into line with the source: python -m tools.catalogs"""

import argparse
import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import templatize, to_locale

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("games", "leaderboard", "lobby", "ohhell_site", "static/js")
KEYWORDS = {**DEFAULT_KEYWORDS, "gettext_lazy": None, "pgettext_lazy": ((1, "c"), 2)}
# A score can be negative, and then takes the plural of its size: "−30 points".
_SIZE = "(n < 0 ? 0 - n : n)"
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


def marked() -> Catalog:
    """Every message in the source. Each names its files but no lines, which would churn."""
    found = Catalog()
    names = (path.relative_to(ROOT) for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    for name in sorted(each.as_posix() for each in names):
        if name.endswith((".py", ".html", ".js")):
            for text, comments, context in _marked_in(ROOT / name):
                # A catalog has one entry for both, so one of them would get the wrong form.
                if (twin := found.get(text, context)) and twin.id != text:
                    sys.exit(f"{name}: {text!r} has another plural elsewhere: {twin.id!r}")
                found.add(text, locations=[(name, 0)], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def refreshed(source: Catalog, old: Catalog, language: str) -> Catalog:
    """The source's messages, with the translations of those whose English has not changed."""
    new = Catalog(to_locale(language), project="Oh Hell", fuzzy=False)
    new.header_comment = HEADER.format(language=new.locale and new.locale.english_name)
    forms = dict((old if old.locale else new).mime_headers)["Plural-Forms"]
    if _SIZE not in forms:
        forms = re.sub(r"\bn\b", _SIZE, forms)
    new.mime_headers = [("Plural-Forms", forms)]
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
    write_po(file, catalog, width=0, include_lineno=False)
    unwanted = rb'(?m)^"(Report-|POT?-|Last-|Language-Team|Generated-).*\n'
    return re.sub(unwanted, b"", file.getvalue()).replace(b"Oh Hell VERSION", b"Oh Hell")


def _marks(text: str) -> set[str]:
    """What must survive translation. A bare % breaks formatting, and a " ends an attribute."""
    return set(re.findall(r'%\(\w+\)[sd]|%%?|<[^<>]*>|[<"]', text))


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _fault_in(message: Message, plurals: int) -> str | None:
    english, forms = _forms(message.id), _forms(message.string)
    if not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "missing"
    for number, form in enumerate(forms):
        # French says 0 in the singular, so that form may need a place that only our plural has.
        needed = _marks(english[min(number, len(english) - 1)])
        if wrong := (needed - _marks(form)) | (_marks(form) - _marks(" ".join(english))):
            return f"mismatched {' '.join(sorted(wrong))}"
    return None


def faults(source: Catalog, path: Path, language: str) -> Iterator[str]:
    old = read(path)
    new = refreshed(source, old, language)
    for message in new:
        if message.id and (fault := _fault_in(message, new.num_plurals)):
            yield f"{fault}: {_forms(message.id)[0]!r}"
    for message in (*old, *old.obsolete.values()):
        if message.id and not source.get(message.id, message.context):
            yield f"stale: {_forms(message.id)[0]!r}"
    if written(new).splitlines() != path.read_bytes().splitlines():
        yield "not refreshed: run python -m tools.catalogs"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail on a fault")
    check = parser.parse_args().check
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell_site.settings")
    source, found = marked(), []
    for language, path in settings.CATALOGS.items():
        if not check:
            old = read(path) if path.exists() else Catalog()
            path.write_bytes(written(refreshed(source, old, language)))
        found += [f"{path.name}: {fault}" for fault in faults(source, path, language)]
    print(*found, f"{len(source)} messages, {len(found)} faults", sep="\n")
    sys.exit(check and bool(found))


if __name__ == "__main__":
    main()
