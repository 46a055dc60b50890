"""Sentences and refusals that pure code can make, and the site can translate afterwards."""

from collections.abc import Callable

from msgspec import Struct


class Phrase(Struct, frozen=True):
    """An English message and the values for its ``%(name)s`` places."""

    message: str
    values: dict[str, object]

    def render(self, translate: Callable[[str], str] = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return translate(self.message) % values


def _(message: str, /, **values: object) -> Phrase:
    """Make a phrase, under the name that ``makemessages`` looks for."""
    return Phrase(message, values)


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
