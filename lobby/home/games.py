"""A player's own games."""

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import timezone

from games.coach.retries import RETRY_TAG
from games.models import Room, StoredEvent
from games.room.events import PlayerId
from lobby.summaries import Progress, Summary, progress_of, summarise, with_people

UNFINISHED_SHOWN = 10
FINISHED_SHOWN = 5


def unfinished_games(player: PlayerId) -> list[Progress]:
    """The most recently played come first. One begun under a seal goes when the seal lifts."""
    last_event = StoredEvent.objects.filter(room=OuterRef("pk")).order_by("-seq").values("at")[:1]
    rooms = (
        _games_of(player)
        .exclude(stage=Room.Stage.FINISHED)
        .exclude(sealed_until__range=(F("created"), timezone.now()))
        .order_by(Subquery(last_event).desc(), "-pk")
    )
    return progress_of(with_people(rooms)[:UNFINISHED_SHOWN], player)


def finished_games(player: PlayerId) -> list[Summary]:
    rooms = _games_of(player).filter(stage=Room.Stage.FINISHED)
    latest = with_people(rooms).order_by("-finished")[:FINISHED_SHOWN]
    return [summarise(row, player) for row in latest]


def _games_of(player: PlayerId) -> QuerySet[Room]:
    """A round tried again from a review is not a game."""
    return Room.objects.filter(seatings__player=player).exclude(tag=RETRY_TAG)
