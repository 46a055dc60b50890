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

_LINK = re.compile(r"/(?:R|ROOMS)/([\w -]+?)(?:[^\w-]|$)")
# What a Cyrillic or Greek keyboard gives for the same shapes.
_SAME_SHAPES = str.maketrans("СНКМРТХУΗΚΜΝΡΤΧΥ", "CHKMPTXYHKMNPTXY")


def new_code(length: int = SHORTEST) -> str:
    return get_random_string(length, ALPHABET)


def parse_code(typed: str) -> str:
    """A code from any letter case, with spaces or dashes, or out of a pasted link."""
    text = unicodedata.normalize("NFKC", unquote(typed[:2000])).upper()
    link = _LINK.search(text)
    characters = filter(str.isalnum, (link[1] if link else text).translate(_SAME_SHAPES))
    code = "".join(str(unicodedata.decimal(char, char)) for char in characters)
    if not SHORTEST <= len(code) <= LONGEST or not set(code) <= set(ALPHABET):
        raise unknown_room(typed)
    return code


def unknown_room(typed: str) -> Refusal:
    reason = _(
        "There is no table with the code “%(code)s”. Check it, or ask for the link again.",
        code=excerpt(typed.strip()),
    )
    return Refusal("unknown_room", reason)
