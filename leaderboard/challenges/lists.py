"""A player's challenges, for the home page and their own."""

from typing import NamedTuple

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery

from games.room.events import PlayerId
from leaderboard.models import ChallengeEntry

NEWS_SHOWN = 3
CHALLENGES_SHOWN = 10


class Answer(NamedTuple):
    url: str
    name: str
    score: int
    to_beat: int


def new_answers(sender: PlayerId) -> list[Answer]:
    """The latest results that the sender has not looked at yet."""
    own = ChallengeEntry.objects.filter(challenge=OuterRef("challenge"), player=sender)
    unseen = (
        ChallengeEntry.objects.filter(challenge__sender=sender, seen=False)
        .exclude(finished=None)
        .select_related("player", "challenge")
        .annotate(to_beat=Subquery(own.values("score")))
        .order_by("-finished")
    )
    return [
        Answer(each.comparison_url, each.player.name, each.score or 0, each.to_beat)
        for each in unseen[:NEWS_SHOWN]
    ]


def recent_entries(player: PlayerId) -> QuerySet[ChallengeEntry]:
    """In the challenges that they sent or took, each with its count of `finishers`."""
    finished = Q(challenge__entries__finished__isnull=False)
    return (
        ChallengeEntry.objects.filter(player=player)
        .select_related("challenge__sender")
        .annotate(finishers=Count("challenge__entries", filter=finished))
        .order_by("-pk")[:CHALLENGES_SHOWN]
    )
