"""A room in a line or two, for the lists on the lobby's pages."""

from collections.abc import Iterable
from datetime import datetime

import msgspec
from django.db.models import Prefetch, QuerySet
from msgspec import Struct

from games import models
from games.engine import Rules
from games.protocol.description import name_of
from games.room.events import PlayerId
from games.store import log


class Sitter(Struct):
    name: str
    you: bool
    total: int | None
    place: int | None


class Summary(Struct):
    code: str
    label: str
    game: str
    """The name of the rules."""
    schedule: tuple[int, ...]
    seats: int
    people: list[Sitter]
    """Best first, once the game is over."""
    finished: datetime | None
    daily: bool

    @property
    def yours(self) -> Sitter | None:
        return next((person for person in self.people if person.you), None)

    @property
    def others(self) -> list[str]:
        return [person.name for person in self.people if not person.you]


class Progress(Struct):
    summary: Summary
    round: int
    """0 until the first deal."""
    ranked: bool


def rules_of(room: models.Room) -> Rules:
    return msgspec.convert(room.rules, Rules)


def with_people(rooms: QuerySet[models.Room]) -> QuerySet[models.Room]:
    seatings = models.Seating.objects.select_related("player").order_by("place", "seat")
    return rooms.prefetch_related(Prefetch("seatings", seatings.defer("rounds")))


def summarise(room: models.Room, viewer: PlayerId | None, *, strangers: bool = False) -> Summary:
    """A row from `with_people`. Among `strangers`, a rude or hidden name is not shown."""
    rules = rules_of(room)
    people = [
        Sitter(
            seating.player.public_name if strangers else seating.player.name,
            seating.player_id == viewer,
            seating.total,
            seating.place,
        )
        for seating in room.seatings.all()
    ]
    game = name_of(room.preset, rules)
    return Summary(
        room.code,
        room.label,
        game,
        rules.schedule,
        rules.seats,
        people,
        room.finished,
        bool(room.seal),
    )


def progress_of(rows: Iterable[models.Room], viewer: PlayerId) -> list[Progress]:
    """How far each game has got. That is in its log alone, so ask for few."""
    games = []
    for room in rows:
        state = log.load(room.pk)
        summary = summarise(room, viewer, strangers=state.options.public)
        games.append(
            Progress(summary, len(state.game.rounds) if state.game else 0, state.terms.ranked)
        )
    return games
