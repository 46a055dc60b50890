"""What a day's page shows besides its board."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from games.models import Result, Room
from games.room.events import PlayerId
from games.web.auth import player_id_of
from games.web.http import shareable_url
from leaderboard import periods
from leaderboard.boards.listing import Row
from leaderboard.daily.attempts import entry_of, last_replay
from leaderboard.daily.comparison import compare_rounds, histogram, may_see_play
from leaderboard.daily.days import day_of, rules_of
from leaderboard.daily.streaks import streak_of
from leaderboard.models import Entry, is_closed
from leaderboard.periods import Period
from leaderboard.views.histogram import plot

CROWD = 10
"""The finishers that it takes for a histogram or a percentage to mean anything."""
MARKS = {True: "✅", False: "❌"}


class Played(NamedTuple):
    """The viewer's finished game of a day."""

    score: int
    rounds: list[list[int]]
    room: Room | None
    unranked: str | None
    """Why it is not on the board."""

    @property
    def marks(self) -> list[bool]:
        return [bid == taken for bid, taken in self.rounds]


def day_context(
    request: HttpRequest, when: date, today: date, rows: Sequence[Row]
) -> dict[str, Any]:
    viewer, day, closed = player_id_of(request), day_of(when), is_closed(when)
    entry = entry_of(viewer, when)
    replay = last_replay(viewer, when) if closed else None
    replayed = _replayed_game(replay)
    played = _ranked_game(entry) or replayed
    score = played.score if played else None
    crowded = sum(day.score_counts.values()) >= CROWD
    context = {
        "number": periods.number_of(when),
        "par": day.par,
        "schedule": rules_of(day).schedule,
        "closed": closed,
        "closing": day.closes,
        "entry": entry,
        "replay": replay,
        "replayed": replayed,
        "played": played,
        "score": score,
        "unfinished": _unfinished(viewer, when) if viewer else None,
        "streak": streak_of(viewer, today),
        "histogram": plot(histogram(day, score), day.par, score) if crowded else None,
    }
    if played:
        context |= {
            "over_par": played.score - day.par,
            "share_text": _share_text(when, played),
            "share_url": shareable_url(request, Period.around(when).url),
        }
    if played or may_see_play(viewer, when):
        games = Entry.objects.filter(day=day, second=False, player__in=[row.player for row in rows])
        context |= {
            "rounds": compare_rounds(day, played.rounds if played else ()) if crowded else None,
            "codes": dict(games.values_list("player_id", "room__code")),
        }
    return context


def _unfinished(viewer: PlayerId, but: date) -> Entry | None:
    begun = Entry.objects.filter(player_id=viewer, second=False, finished=None).exclude(day=but)
    return begun.filter(day__closes__gt=timezone.now()).order_by("day").first()


def _ranked_game(entry: Entry | None) -> Played | None:
    if entry is None or entry.score is None:
        return None
    unranked = None
    if entry.struck:
        unranked = gettext("An operator took this game off the board.")
    elif not entry.in_time:
        unranked = gettext("Unranked: you finished after the day had closed.")
    return Played(entry.score, entry.rounds, entry.room, unranked)


def _replayed_game(replay: Room | None) -> Played | None:
    result = Result.objects.filter(game__room=replay).first() if replay else None
    if result is None:
        return None
    rounds = [[bid, taken] for _cards, bid, taken in result.rounds]
    return Played(result.points, rounds, replay, gettext("Unranked: this day had closed."))


def _share_text(when: date, played: Played) -> str:
    values = {"number": periods.number_of(when), "score": played.score}
    if played.unranked:
        headline = ngettext(
            "Oh Hell daily #%(number)s: %(score)s point, unranked",
            "Oh Hell daily #%(number)s: %(score)s points, unranked",
            abs(played.score),
        )
    else:
        headline = ngettext(
            "Oh Hell daily #%(number)s: %(score)s point",
            "Oh Hell daily #%(number)s: %(score)s points",
            abs(played.score),
        )
    return f"{headline % values}\n{''.join(MARKS[made] for made in played.marks)}"
