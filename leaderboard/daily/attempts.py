"""Sit a player down to a day's deals: the one ranked attempt, or a replay of a closed day."""

from collections.abc import Iterable
from datetime import date

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext
from msgspec import Struct

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player, Room, Seating
from games.room.events import PlayerId, Terms
from games.room.options import Options, Pace, RulesChoice
from games.services.opening import open_room
from games.services.requests import count_new_room
from games.web import limits
from games.web.addresses import network_of
from games.web.auth import ensure_player, player_id_of
from leaderboard import periods
from leaderboard.boards import standings
from leaderboard.daily.days import LEVEL, PRESET, day_of, rules_of
from leaderboard.models import Day, Entry


class Attempt(Struct, forbid_unknown_fields=True):
    """All that a player may choose."""

    pace: Pace = "normal"


def entry_of(player: PlayerId | None, when: date) -> Entry | None:
    entries = Entry.objects.filter(player_id=player, day_id=when, second=False)
    return entries.select_related("room").first() if player else None


def last_replay(player: PlayerId | None, when: date) -> Seating | None:
    seatings = Seating.objects.filter(player_id=player, room__tag=_tag(when, ranked=False))
    return seatings.select_related("room").order_by("room_id").last() if player else None


def replay_scores(player: PlayerId | None, days: Iterable[date]) -> dict[date, int | None]:
    """The score of the latest finished replay of each of these days that has one."""
    tagged = {_tag(day, ranked=False): day for day in days}
    replays = Seating.objects.filter(player_id=player, room__tag__in=tagged).exclude(total=None)
    scores = replays.order_by("room_id").values_list("room__tag", "total")
    return {tagged[tag]: total for tag, total in scores}


def game_for(request: HttpRequest, when: date, pace: Pace) -> tuple[Room, bool]:
    """The caller's game of that day, and whether it has just been dealt."""
    if periods.is_closed(when):
        return _replay(request, when, pace)
    entry = entry_of(player_id_of(request), when)
    if entry and entry.room:
        return entry.room, False
    if entry:
        raise Refusal("gone", _("An operator has removed your game of this day."))
    if when < periods.today():
        reason = _("It is too late to begin that day. You can play it unranked from 01:00 UTC.")
        raise Refusal("conflict", reason)
    limits.DAILIES.spend(network_of(request))
    return _attempt(ensure_player(request), day_of(when), pace)


def _attempt(player: Player, day: Day, pace: Pace) -> tuple[Room, bool]:
    try:
        with transaction.atomic():
            room = _deal(player, day, pace, ranked=True)
            Entry.objects.create(day=day, player=player, room=room, program=player.tokens.exists())
    except IntegrityError:
        attempts = Room.objects.filter(daily_entry__player=player, daily_entry__second=False)
        return attempts.get(daily_entry__day=day), False
    standings.bank_some()
    return room, True


def _replay(request: HttpRequest, when: date, pace: Pace) -> tuple[Room, bool]:
    player = ensure_player(request)
    replay = last_replay(player.pk, when)
    if replay and replay.total is None:
        return replay.room, False
    count_new_room(request, player)
    return _deal(player, day_of(when), pace, ranked=False), True


def _deal(player: Player, day: Day, pace: Pace, *, ranked: bool) -> Room:
    label = gettext("Daily #%(number)s") if ranked else gettext("Daily #%(number)s, unranked")
    room = Room(
        seed=day.seed,
        seal=_tag(day.date, ranked=True),
        sealed_until=periods.closing(day.date),
        tag=_tag(day.date, ranked),
        label=label % {"number": periods.number_of(day.date)},
        link=periods.Period.around(day.date).url,
    )
    return open_room(
        player.pk,
        RulesChoice(PRESET),
        Options(pace=pace, cpu=LEVEL, stand_in=None),
        Terms(solo=True, ranked=ranked, cpu_version=day.cpu_version),
        rules=rules_of(day),
        start=True,
        room=room,
    )


def _tag(when: date, ranked: bool) -> str:
    return f"daily:{when}" if ranked else f"replay:{when}"
