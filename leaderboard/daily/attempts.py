"""Sit a player down to a day's deals: the one ranked attempt, or a replay of a closed day."""

from collections.abc import Iterable
from datetime import date, tzinfo

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from msgspec import Struct

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player, Result, Room
from games.room.events import PlayerId, Terms
from games.room.kinds import kinds_with
from games.room.options import Options, Pace, RulesChoice
from games.services.opening import open_room
from games.services.requests import count_new_room
from games.web import limits
from games.web.addresses import network_of
from games.web.auth import ensure_player, player_id_of
from leaderboard import periods
from leaderboard.daily.days import LEVEL, PRESET, day_of, rules_of
from leaderboard.models import Day, Entry, is_closed

_REPLAYS = kinds_with(daily=True, ranked=False)


class Attempt(Struct, forbid_unknown_fields=True):
    """All that a player may choose."""

    pace: Pace = "normal"


def entry_of(player: PlayerId | None, when: date) -> Entry | None:
    if player is None:
        return None
    entries = Entry.objects.filter(player_id=player, day_id=when, second=False)
    return entries.select_related("room").first()


def last_replay(player: PlayerId | None, when: date) -> Room | None:
    replays = Room.objects.filter(seatings__player=player, kind__in=_REPLAYS, seal=_seal(when))
    return replays.order_by("pk").last() if player else None


def replay_scores(player: PlayerId | None, days: Iterable[date]) -> dict[date, int]:
    """The score of the latest finished replay of each of these days that has one."""
    day_by_seal = {_seal(day): day for day in days}
    replays = Result.objects.filter(
        player_id=player, game__kind__in=_REPLAYS, game__room__seal__in=day_by_seal
    )
    scores = replays.order_by("game_id").values_list("game__room__seal", "points")
    return {day_by_seal[seal]: points for seal, points in scores}


def game_for(request: HttpRequest, when: date, pace: Pace, zone: tzinfo) -> tuple[Room, bool]:
    """The caller's game of that day, and whether it has just been dealt."""
    if is_closed(when):
        return _replay(request, when, pace)
    entry = entry_of(player_id_of(request), when)
    if entry and entry.room:
        return entry.room, False
    if entry:
        raise Refusal("gone", _("An operator has removed your game of this day."))
    if when > periods.today(zone):
        raise Refusal("not_found", _("That day has not begun in your time zone."))
    if when < periods.today(zone):
        reason = _("It is too late to begin that day. You can play it unranked once it has closed.")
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
    return room, True


def _replay(request: HttpRequest, when: date, pace: Pace) -> tuple[Room, bool]:
    player = ensure_player(request)
    replay = last_replay(player.pk, when)
    if replay and not replay.finished:
        return replay, False
    count_new_room(request, player)
    return _deal(player, day_of(when), pace, ranked=False), True


def _deal(player: Player, day: Day, pace: Pace, *, ranked: bool) -> Room:
    room = Room(
        seed=day.seed,
        seal=_seal(day.date),
        sealed_until=day.closes,
        label_values={"number": periods.number_of(day.date)},
        link=periods.Period.around(day.date).url,
    )
    return open_room(
        player.pk,
        RulesChoice(PRESET),
        Options(pace=pace, cpu=LEVEL, stand_in=None),
        Terms(kind="daily" if ranked else "replay", cpu_version=day.cpu_version),
        rules=rules_of(day),
        start=True,
        room=room,
    )


def _seal(when: date) -> str:
    return f"daily:{when}"
