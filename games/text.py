"""Check a line of text that a person typed: a name, a club's name, a line of chat."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from games.engine import Refusal
from games.engine.wording import Phrase, _

if TYPE_CHECKING:
    from glin_profanity import Filter

MAX_NAME = 30

# Joiners and direction marks belong to ordinary spelling. These reorder the text around them.
_REORDERING = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A))}
_BLANK_LETTERS = set("\u115f\u1160\u2800\u3164\uffa0")


def clean_line(typed: str, most: int, code: str, what: Phrase) -> str:
    """Text as typed, trimmed. Raises `Refusal` if it is blank, too long or not plain text."""
    text = typed.strip()
    if len(text) > most:
        reason = _(
            "%(what)s is too long: use at most %(most)s characters, not %(length)s.",
            what=what,
            most=most,
            length=len(text),
        )
        raise Refusal(code, reason)
    for char in text:
        if char in _REORDERING or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp"):
            reason = _(
                "%(what)s has a control character in it (U+%(point)s). Take that out.",
                what=what,
                point=f"{ord(char):04X}",
            )
            raise Refusal(code, reason)
    if not any(map(_is_visible, text)):
        raise Refusal(code, _("%(what)s is empty. Type at least one character.", what=what))
    return text


def clean_name(typed: str) -> str:
    return clean_line(typed, MAX_NAME, "bad_name", _("That name"))


def is_rude(text: str) -> bool:
    return bool(_filter().is_profane(text))


def _is_visible(char: str) -> bool:
    category = unicodedata.category(char)
    return category != "Cf" and category[0] not in "ZM" and char not in _BLANK_LETTERS


@cache
def _filter() -> "Filter":
    from glin_profanity import Filter

    return Filter({"languages": ["english"], "detect_leetspeak": True})
