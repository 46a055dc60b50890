"""Open a room: new, or as the rematch of another."""

import secrets
from collections.abc import Sequence

from django.db import IntegrityError, transaction

from games import clock, models
from games.codes import LONGEST, SHORTEST, new_code
from games.engine import Deal, Refusal, Rules, seed_hash
from games.engine.wording import _
from games.room import events as ev
from games.room.fold import Entry, replay
from games.room.judge import seat_of
from games.room.options import Choice, Options
from games.room.seating import next_deal, next_game_seats
from games.room.state import Room, Seat
from games.rooms.changing import change
from games.store import log


def new_seed() -> str:
    return secrets.token_hex(32)


def open_room(
    host: ev.PlayerId,
    choice: Choice = Choice(),
    options: Options = Options(),
    terms: ev.Terms = ev.Terms(),
    *,
    rules: Rules | None = None,
    seats: Sequence[Seat] = (),
    start: bool | Deal = False,
    row: models.Room | None = None,
) -> models.Room:
    """Store a new room with its host in seat 0. Raises `Refusal` if the rules cannot be played.

    `rules` are used in place of resolving `choice`, and `seats` in place of seat 0.
    `start` deals at once: from the seed or, for a game of one round, the given cards.
    `row` is an unsaved `models.Room` that brings a seed, a seal, a tag, a label or a link.
    """
    if rules is None:
        choice, rules = choice.resolve()
    row = row or models.Room()
    row.seed, row.preset, row.rules = row.seed or new_seed(), choice.preset, {}
    shown_hash = None if isinstance(start, Deal) else seed_hash(row.seed)
    events: list[ev.Event] = [ev.Opened(choice, rules, options, terms, shown_hash)]
    for number, seat in enumerate(seats or [Seat(host)]):
        if seat.player:
            events.append(ev.Sat(number, seat.player))
        elif seat.cpu:
            events.append(ev.CpuSat(number, seat.cpu))
        if seat.stand_in:
            events.append(ev.StoodIn(number, seat.stand_in))
    events.append(ev.Hosted(host, lasting=True))
    now = clock.now()
    if start:
        *filling, dealt = next_deal(replay(Entry(now, event) for event in events), row.seed)
        events += [*filling, ev.Dealt(start) if isinstance(start, Deal) else dealt]
    entries = [Entry(now, event) for event in events]
    with transaction.atomic():
        _save_with_free_code(row)
        log.write([log.Addition(row.pk, entries, None, replay(entries))])
    row.refresh_from_db()
    return row


def rematch(row: models.Room, player: ev.PlayerId) -> models.Room:
    """The game that follows a finished one. However many people ask, there is only one."""
    with transaction.atomic():
        models.Room.objects.select_for_update(no_key=True).get(pk=row.pk)
        room = log.load(row.pk)
        seat_of(room, player)
        if room.rematch and (following := models.Room.objects.filter(previous=row).first()):
            return following
        if room.phase != "finished":
            raise Refusal("not_finished", _("Finish this game before the rematch."))
        if room.terms.solo:
            raise Refusal("no_rematch", _("This game has no rematch. Start a new game instead."))
        following = _next_game(row, room, player)
        change(row, lambda _room: [ev.Rematched(following.code)])
        return following


def _next_game(row: models.Room, room: Room, asker: ev.PlayerId) -> models.Room:
    living = models.Player.objects.filter(pk__in=room.known).values_list("pk", flat=True)
    seats = next_game_seats(room, set(living))
    players = [seat.player for seat in seats]
    tallies = {room.tally_key(seat): room.tally(seat) for seat in range(len(seats))}
    return open_room(
        room.host if room.host and room.host in players else asker,
        room.choice,
        room.options,
        ev.Terms(game_number=room.terms.game_number + 1, tallies=tallies, barred=room.barred),
        rules=room.rules,
        seats=seats,
        start=True,
        row=models.Room(previous=row, tag=row.tag, label=row.label, link=row.link),
    )


def _save_with_free_code(row: models.Room) -> None:
    """Codes grow longer only as the short ones fill up."""
    for length in range(SHORTEST, LONGEST + 1):
        row.code = new_code(length)
        try:
            with transaction.atomic():
                return row.save(force_insert=True)
        except IntegrityError:
            if length == LONGEST:
                raise
