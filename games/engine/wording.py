"""Sentences and refusals that pure code can make, and the site can translate afterwards."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

_AFTER_CONTEXT = "\x04"


def _english_plural(one: str, many: str, count: int) -> str:
    return one if count == 1 else many


class Phrase(Struct, frozen=True):
    """An English message and the values for its ``%(name)s`` places."""

    message: str
    values: dict[str, Any]
    plural: str | None = None
    """The message for several, if it depends on the value ``count``."""

    def render(
        self,
        translate: Callable[[str], str] = str,
        translate_plural: Callable[[str, str, int], str] = _english_plural,
    ) -> str:
        """The arguments are a catalog's ``gettext`` and ``ngettext``."""
        values = {
            name: value.render(translate, translate_plural) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        if self.plural is None:
            return translate(self.message).rpartition(_AFTER_CONTEXT)[2] % values
        return translate_plural(self.message, self.plural, self.values["count"]) % values


def _(message: str, /, **values: object) -> Phrase:
    """Make a phrase, under the name that ``tools.catalogs`` looks for."""
    return Phrase(message, values)


def pgettext(context: str, message: str, /, **values: object) -> Phrase:
    """Make a phrase whose English alone would not tell a translator what is meant."""
    return Phrase(context + _AFTER_CONTEXT + message, values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> Phrase:
    """Make a phrase whose form depends on a number, which also fills ``%(count)s``."""
    return Phrase(one, {"count": count, **values}, many)


class Refusal(Exception):
    """Something may not be done: ``code`` is for programs, the sentence for people."""

    def __init__(self, code: str, reason: Phrase) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.render()


def excerpt(typed: object, length: int = 40) -> str:
    """What somebody typed, short and printable enough to quote back to them."""
    text = str(typed)
    shown = "".join(char if char.isprintable() else "?" for char in text[:length])
    return shown + "…" if len(text) > length else shown
