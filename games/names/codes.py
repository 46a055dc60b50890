"""Room codes: short, free of look-alike characters, and read however they are typed."""

import re
import unicodedata
from urllib.parse import unquote

from django.utils.crypto import get_random_string

from games.engine import Refusal
from games.engine.wording import _, excerpt

# No vowels, so no words, and at most one of 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
ALPHABET = "CFHJKMNPRTVWXY3479"
SHORTEST = 6
LONGEST = 12

_LABEL = re.compile(r"\bcode\b(?: is\b)?", re.IGNORECASE)
_LINK = re.compile(r"/(?:r|rooms)/([\w-]+)", re.IGNORECASE)
# What a misreading, or a Cyrillic or Greek keyboard, gives for the same shapes.
_SAME_SHAPES = str.maketrans("UСНКМРТХУΗΚΜΝΡΤΧΥ", "VCHKMPTXYHKMNPTXY")


def new_code(length: int = SHORTEST) -> str:
    return get_random_string(length, ALPHABET)


def plain_code(typed: str) -> str:
    """Letters and digits as a code spells them, whatever their case, script or spacing."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_SAME_SHAPES)
    return "".join(str(unicodedata.decimal(char, char)) for char in text if char.isalnum())


def parse_code(typed: str) -> str:
    """A room's code, typed by itself, after its label or inside a pasted link."""
    text = unquote(typed[:2000])
    link = _LINK.search(text)
    code = plain_code(link[1] if link else _LABEL.split(text)[-1])
    if not SHORTEST <= len(code) <= LONGEST or not set(code) <= set(ALPHABET):
        raise unknown_room(typed)
    return code


def unknown_room(typed: str) -> Refusal:
    reason = _(
        "There is no table with the code “%(code)s”. Check it, or ask for the link again.",
        code=excerpt(typed.strip()),
    )
    return Refusal("unknown_room", reason)
