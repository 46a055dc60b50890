"""A player's own games."""

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.models import Room, StoredEvent
from games.room.events import PlayerId
from games.room.kinds import IN_OWN_GAMES
from lobby.summaries import Progress, Summary, progress_of, summarise, with_people, with_results

UNFINISHED_SHOWN = 10
FINISHED_SHOWN = 5


def unfinished_games(player: PlayerId) -> list[Progress]:
    """The most recently played come first. A ranked daily goes when its day closes."""
    last_event = StoredEvent.objects.filter(room=OuterRef("pk")).order_by("-seq").values("at")[:1]
    rooms = (
        Room.objects.filter(seatings__player=player, kind__in=IN_OWN_GAMES)
        .exclude(stage=Room.Stage.FINISHED)
        .exclude(kind="daily", sealed_until__lte=timezone.now())
        .order_by(Subquery(last_event).desc(), "-pk")
    )
    return progress_of(with_people(rooms)[:UNFINISHED_SHOWN], player)


def finished_games(player: PlayerId) -> list[Summary]:
    rooms = Room.objects.filter(finished_game__results__player=player, kind__in=IN_OWN_GAMES)
    latest = with_results(rooms).order_by("-finished")[:FINISHED_SHOWN]
    return [summarise(room, player) for room in latest]
