"""A player's own games."""

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.models import Event, Room
from games.room.events import PlayerId
from lobby.summaries import Progress, Summary, progress_of, summarise, with_people

UNFINISHED_SHOWN = 10
FINISHED_SHOWN = 5


def unfinished_games(player: PlayerId) -> list[Progress]:
    """The most recently played come first. Sealed deals drop out once their time is up."""
    last_event = Event.objects.filter(room=OuterRef("pk")).order_by("-seq").values("at")[:1]
    rooms = (
        Room.objects.filter(seatings__player=player)
        .exclude(stage=Room.Stage.FINISHED)
        .exclude(sealed_until__lte=timezone.now())
        .order_by(Subquery(last_event).desc(), "-pk")
    )
    return progress_of(with_people(rooms)[:UNFINISHED_SHOWN], player)


def finished_games(player: PlayerId) -> list[Summary]:
    rooms = Room.objects.filter(seatings__player=player, stage=Room.Stage.FINISHED)
    latest = with_people(rooms).order_by("-finished")[:FINISHED_SHOWN]
    # The row does not say whether its table was public, so anyone may have been a stranger.
    return [summarise(row, player, strangers=True) for row in latest]
