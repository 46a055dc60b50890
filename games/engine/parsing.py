"""Turn plain data from outside into typed values, or refuse with the place and the cause."""

import re
from collections.abc import Iterator
from typing import TypeVar

import msgspec
from msgspec import inspect

from games.engine.wording import Phrase, Refusal, _, excerpt

T = TypeVar("T")

_FIELD = re.compile(r"at `\$\.(\w+)")


def keyword(typed: str) -> str:
    """A name as the code spells it: " Trick-Points" is "trick_points"."""
    return "_".join(typed.lower().replace("-", " ").split())


def typed_as(kind: type[T], data: object, code: str) -> T:
    """Check plain data against a struct. A choice among words may be in any letter case."""
    choices = _choices(kind)
    try:
        if isinstance(data, dict):
            data = {
                name: keyword(value) if name in choices and isinstance(value, str) else value
                for name, value in data.items()
            }
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal(code, _explain(str(error), choices)) from None


def _explain(fault: str, choices: dict[str, list[str]]) -> Phrase:
    field = _FIELD.search(fault)
    if field and field[1] in choices:
        return _(
            "%(fault)s. The choices for “%(name)s” are: %(choices)s.",
            fault=excerpt(fault, 120),
            name=field[1],
            choices=", ".join(choices[field[1]]),
        )
    return _("%(fault)s. Correct it, or leave it out.", fault=excerpt(fault, 160))


_CHOICES: dict[type, dict[str, list[str]]] = {}


def _choices(kind: type) -> dict[str, list[str]]:
    """The words allowed in each field of a struct that takes one of a few."""
    if kind not in _CHOICES:
        struct = inspect.type_info(kind)
        fields = struct.fields if isinstance(struct, inspect.StructType) else ()
        _CHOICES[kind] = {f.name: words for f in fields if (words := list(_words(f.type)))}
    return _CHOICES[kind]


def _words(kind: inspect.Type) -> Iterator[str]:
    if isinstance(kind, inspect.LiteralType):
        yield from map(str, kind.values)
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from _words(member)
