"""A player's own games."""

from heapq import nlargest
from operator import attrgetter, itemgetter

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.models import Room, StoredEvent
from games.room.events import PlayerId
from games.room.kinds import IN_OWN_GAMES
from lobby.models import Pad
from lobby.summaries import (
    Progress,
    Summary,
    progress_of,
    progress_of_pad,
    summarise,
    summarise_pad,
    with_people,
    with_results,
)

UNFINISHED_SHOWN = 10
FINISHED_SHOWN = 5


def unfinished_games(player: PlayerId) -> list[Progress]:
    """The most recently played come first. A ranked daily goes when its day closes."""
    last_event = StoredEvent.objects.filter(room=OuterRef("pk")).order_by("-seq").values("at")[:1]
    rooms = (
        Room.objects.filter(seatings__player=player, kind__in=IN_OWN_GAMES)
        .exclude(stage=Room.Stage.FINISHED)
        .exclude(kind="daily", sealed_until__lte=timezone.now())
        .annotate(moved=Subquery(last_event))
        .order_by("-moved", "-pk")
    )
    latest = list(with_people(rooms)[:UNFINISHED_SHOWN])
    games = [
        (room.moved, game) for room, game in zip(latest, progress_of(latest, player), strict=True)
    ]
    pads = Pad.objects.of(player).filter(keeper=player, finished=None).order_by("-changed")
    games += [
        (pad.changed.timestamp() * 1000, progress_of_pad(pad, player))
        for pad in pads[:UNFINISHED_SHOWN]
    ]
    return [game for _moved, game in nlargest(UNFINISHED_SHOWN, games, key=itemgetter(0))]


def finished_games(player: PlayerId) -> list[Summary]:
    rooms = Room.objects.filter(finished_game__results__player=player, kind__in=IN_OWN_GAMES)
    latest = with_results(rooms).order_by("-finished")[:FINISHED_SHOWN]
    pads = Pad.objects.of(player).exclude(finished=None).order_by("-finished")[:FINISHED_SHOWN]
    games = [summarise(room, player) for room in latest]
    games += [summarise_pad(pad, player) for pad in pads]
    return nlargest(FINISHED_SHOWN, games, key=attrgetter("finished"))
