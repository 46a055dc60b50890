"""Runs of days finished in time. A streak is about turning up, so a second attempt keeps it too."""

from datetime import date
from typing import NamedTuple

from games.room.events import PlayerId
from leaderboard import periods
from leaderboard.models import Entry


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


def streak_of(player: PlayerId | None) -> Streak:
    if player is None:
        return Streak()
    entries = Entry.objects.filter(player_id=player, struck=False).order_by("day_id")
    runs: dict[date, int] = {}
    still_to_play = {periods.today()}
    for day, finished in entries.values_list("day_id", "finished"):
        if periods.in_time(day, finished):
            runs[day] = runs.get(day - periods.DAY, 0) + 1
        elif not periods.is_closed(day):
            still_to_play.add(day)
    latest = periods.today()
    while latest not in runs and latest in still_to_play:
        latest -= periods.DAY
    return Streak(runs.get(latest, 0), max(runs.values(), default=0))
