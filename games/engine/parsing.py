"""Turn plain data from outside into typed values, or refuse with the place and the cause."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from inspect import isclass
from typing import TypeVar, cast

import msgspec
from msgspec import inspect, structs

from games.engine.wording import Phrase, Refusal, _, excerpt

T = TypeVar("T")

MAX_NESTING = 16

_LONGEST_KEYWORD = 60
"""What was typed goes out again in every state, so it may not be padded without end."""


def keyword(typed: str) -> str:
    """A name as the code spells it: " Trick-Points" is "trick_points"."""
    if len(typed) > _LONGEST_KEYWORD:
        return typed
    return "_".join(typed.lower().replace("-", " ").split())


def parse_json(text: str | bytes) -> object:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        reason = _("That is not valid JSON: %(fault)s.", fault=excerpt(error, 120))
        raise Refusal("malformed", reason) from None
    except RecursionError:
        raise _too_deep() from None
    _check_nesting([data], MAX_NESTING)
    return data


def _check_nesting(parts: Iterable[object], levels: int) -> None:
    for part in parts:
        if isinstance(part, (dict, list)):
            if not levels:
                raise _too_deep()
            _check_nesting(part.values() if isinstance(part, dict) else part, levels - 1)


def _too_deep() -> Refusal:
    return Refusal("malformed", _("JSON may nest at most %(most)s deep.", most=MAX_NESTING))


def typed_as(kind: type[T], data: object, code: str, advice: Mapping[str, Phrase] = {}) -> T:
    """Check plain data against a struct. A choice among words may be in any letter case.

    `advice` has the sentence to give when a field is wrong, where the general one would not help.
    """
    choices = _choices(cast(type, kind))
    try:
        if isinstance(data, dict):
            data = {
                name: keyword(value) if name in choices and isinstance(value, str) else value
                for name, value in data.items()
            }
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        field = _wrong_field(cast(type, kind), data)
        if field in advice:
            reason = advice[field]
        elif field in choices:
            reason = _(
                "%(fault)s. The choices for “%(name)s” are: %(choices)s.",
                fault=excerpt(error, 120),
                name=field,
                choices=", ".join(choices[field]),
            )
        else:
            reason = _("%(fault)s. Correct it, or leave it out.", fault=excerpt(error, 160))
        raise Refusal(code, reason) from None


def _wrong_field(kind: type, data: object) -> str:
    """The first field given whose value does not fit its type. Empty if the fault is another."""
    if not (isinstance(data, dict) and isclass(kind) and issubclass(kind, msgspec.Struct)):
        return ""
    types = {field.encode_name: field.type for field in structs.fields(kind)}
    for name, value in data.items():
        try:
            msgspec.convert(value, types[name])
        except KeyError:
            return ""
        except (msgspec.ValidationError, UnicodeError):
            return str(name)
    return ""


@cache
def _choices(kind: type) -> dict[str, list[str]]:
    """The words allowed in each field of a struct that takes one of a few."""
    struct = inspect.type_info(kind)
    fields = struct.fields if isinstance(struct, inspect.StructType) else ()
    return {field.name: words for field in fields if (words := list(_words(field.type)))}


def _words(kind: inspect.Type) -> Iterator[str]:
    if isinstance(kind, inspect.LiteralType):
        yield from map(str, kind.values)
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from _words(member)
