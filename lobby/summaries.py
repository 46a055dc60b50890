"""A room or a pad in a line or two, for the lists on the lobby's pages."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime

import msgspec
from django.db.models import F, Prefetch, QuerySet
from django.urls import reverse
from django.utils.timesince import timeuntil
from msgspec import Struct, structs

from games import models
from games.bots import LEVELS, Level
from games.engine import Rules
from games.people import Circle, names_for
from games.room.due import NOBODY, awaited, deadline
from games.room.events import PlayerId
from games.room.kinds import KINDS
from games.room.state import RoomState
from games.services.news import Unread
from games.store import clock, log
from games.wording import description
from lobby.models import Pad
from lobby.names import Naming, names_on


class Sitter(Struct):
    name: str
    you: bool
    points: int | None = None
    place: int | None = None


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
    assisted: bool = False
    real_cards: bool = False
    cpus: list[Level] = []

    @property
    def url(self) -> str:
        return reverse("pad" if self.real_cards else "room", args=[self.code])

    @property
    def review_url(self) -> str:
        return self.url if self.real_cards else reverse("review", args=[self.code])

    @property
    def opponents(self) -> list[str]:
        """The other people, and then the CPUs by level."""
        levels = sorted(Counter(self.cpus).items(), key=lambda each: -LEVELS.index(each[0]))
        return self.others + [f"{n}\xa0×\xa0{description.level_name(cpu)}" for cpu, n in levels]

    @property
    def winners(self) -> list[str]:
        return [person.name for person in self.people if person.place == 1]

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
    can_leave: bool
    target: int | None
    your_turn: bool = False
    correspondence: bool = False
    points: int | None = None
    """The viewer's total so far."""
    moved: datetime | None = None
    deadline: int | None = None
    paused: bool = False
    unread: Unread = Unread()
    only_news: bool = False
    """It is over, or the viewer has no seat in it, so it is listed only until its news is seen."""
    stood_in: bool = False
    """A CPU plays for the viewer until they say that they are back."""

    @property
    def time_left(self) -> str | None:
        if self.deadline is None:
            return None
        return timeuntil(datetime.fromtimestamp(self.deadline / 1000, UTC), depth=1)


def rules_of(room: models.Room) -> Rules:
    return msgspec.convert(room.rules, Rules)


def with_people(rooms: QuerySet[models.Room]) -> QuerySet[models.Room]:
    seatings = models.Seating.objects.select_related("player").order_by("seat")
    return rooms.prefetch_related(Prefetch("seatings", seatings))


def with_results(rooms: QuerySet[models.Room]) -> QuerySet[models.Room]:
    results = models.Result.objects.select_related("player").defer("rounds")
    best_first = results.order_by(F("place").asc(nulls_last=True), "seat")
    prefetch = Prefetch("finished_game__results", best_first)
    return rooms.select_related("finished_game").prefetch_related(prefetch)


def summarise(room: models.Room, viewer: PlayerId | None, naming: Naming | None = None) -> Summary:
    """`room` comes from `with_people` or, if it is finished, from `with_results`.

    Without a `naming`, its people are named as they are at its table.
    """
    rows: list[tuple[models.Player, int | None, int | None]]
    if room.finished:
        results = room.finished_game.results.all()
        rows = [(each.player, each.points, each.place) for each in results]
    else:
        rows = [(each.player, None, None) for each in room.seatings.all()]
    players = [player for player, *_score in rows]
    table = Circle(set() if room.public else {player.pk for player in players})
    names = naming(players) if naming else names_for(viewer, players, table)
    people = [Sitter(names[player.pk], player.pk == viewer, *score) for player, *score in rows]
    rules = rules_of(room)
    game = description.name_of(room.preset, rules)
    return Summary(
        room.code,
        room.title,
        game,
        rules.schedule,
        rules.seats,
        people,
        room.finished,
        KINDS[room.kind].daily,
        room.finished is not None and room.finished_game.assisted,
        cpus=room.finished_game.cpus if room.finished else [],
    )


def progress_of(rooms: Iterable[models.Room], viewer: PlayerId) -> list[Progress]:
    """How far each game has got. That is in its log alone, so ask for few."""
    return [_progress(room, log.load(room.pk), viewer) for room in rooms]


def _progress(room: models.Room, state: RoomState, viewer: PlayerId) -> Progress:
    due = deadline(state, NOBODY)
    if due and due < clock.now() and not state.options.correspondence:
        due = None  # A live game's timer stops once everyone has gone.
    seat = state.seat_of(viewer)
    return Progress(
        summary=structs.replace(summarise(room, viewer), cpus=state.cpus),
        points=state.game.totals[seat] if state.game and seat is not None else None,
        moved=datetime.fromtimestamp(state.turn_began / 1000, UTC) if state.game else room.created,
        round=len(state.game.rounds) if state.game else 0,
        can_leave=state.kind.leaving,
        target=state.rules.target,
        your_turn=viewer in awaited(state),
        correspondence=state.options.correspondence,
        deadline=due,
        paused=state.paused,
        stood_in=any(seat.player == viewer and seat.stand_in == "idle" for seat in state.seats),
    )


def summarise_pad(pad: Pad, viewer: PlayerId | None, naming: Naming | None = None) -> Summary:
    card = pad.card
    rules, sums = card.rules, card.reckon()
    seats = zip(
        pad.seats.all(), names_on(pad, viewer, naming), sums.totals, sums.places, strict=True
    )
    people = [
        Sitter(name, viewer is not None and seat.player_id == viewer, total, place)
        for seat, name, total, place in seats
    ]
    if pad.finished:
        people.sort(key=lambda person: person.place or 0)
    return Summary(
        code=pad.code,
        label=pad.club.name if pad.club else "",
        game=description.name_of(pad.choice.preset, rules, pad.choice.seats),
        schedule=rules.schedule,
        seats=rules.seats,
        people=people,
        finished=pad.finished,
        daily=False,
        real_cards=True,
    )


def progress_of_pad(pad: Pad, viewer: PlayerId, naming: Naming | None) -> Progress:
    card = pad.card
    number = len(card.reckon().scores) + 1
    return Progress(
        summarise_pad(pad, viewer, naming),
        number,
        can_leave=False,
        target=card.rules.target,
        moved=pad.changed,
    )
