"""Where a player stands with today's daily, in brief. Asking writes nothing."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from django.db.models import Q, Sum

from games.models import Player
from leaderboard import periods
from leaderboard.daily.attempts import entry_of
from leaderboard.daily.streaks import streak_of
from leaderboard.models import DayScore


class Today(NamedTuple):
    date: date
    number: int
    state: Literal["new", "playing", "finished"]
    score: int | None
    rank: int | None
    finishers: int
    streak: int
    next_deal: datetime
    url: str


def today_for(player: Player | None) -> Today:
    when, player_id = periods.today(), player.pk if player else None
    entry = entry_of(player_id, when)
    score = entry.score if entry else None
    counts = DayScore.objects.filter(day_id=when).aggregate(
        everyone=Sum("finishers", default=0),
        above=Sum("finishers", filter=Q(score__gt=score or 0), default=0),
    )
    return Today(
        date=when,
        number=periods.number_of(when),
        state="new" if entry is None else "finished" if entry.finished else "playing",
        score=score,
        rank=counts["above"] + 1 if entry and entry.counts else None,
        finishers=counts["everyone"],
        streak=streak_of(player_id).current,
        next_deal=periods.opening(when + periods.DAY),
        url=periods.Period.around(when).url,
    )
