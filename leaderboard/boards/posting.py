"""Put a finished game on the boards, and take one off them."""

from collections.abc import Collection, Iterable
from datetime import date

from django.utils import timezone

from games import models
from games.room.events import PlayerId
from games.room.state import RoomState
from leaderboard import periods
from leaderboard.boards.standings import lock_boards, update_standings
from leaderboard.models import SEAT, Day, DayScore, Entry


def share_beaten(below: int, tied: int, everyone: int) -> int:
    """The others whom you beat, in tenths of a percent. Ties count half. `tied` includes you."""
    others = everyone - 1
    if not others:
        return 500
    return (1000 * (2 * below + tied - 1) + others) // (2 * others)


def record_finish(room: models.Room, state: RoomState, **_signal: object) -> None:
    """Runs inside the transaction of the game's last move, so the two are stored together."""
    # The CPU that takes a deleted player's seat has no entry to finish.
    if not state.kind.ranked or state.game is None or state.seats[SEAT].player is None:
        return
    rounds = [[each.bids_made[SEAT], each.taken[SEAT]] for each in state.game.rounds]
    with lock_boards():
        if entry := Entry.objects.filter(room=room).first():
            finish(entry, state.game.totals[SEAT], rounds)


def finish(entry: Entry, score: int, rounds: list[list[int]]) -> None:
    """Give an entry its result, as of now. Call it inside `lock_boards`."""
    entry.finished, entry.score, entry.rounds = timezone.now(), score, rounds
    entry.program |= models.Token.objects.filter(player_id=entry.player_id).exists()
    save_and_recount(entry)
    # Finishing yesterday may be what makes them a regular today.
    update_standings([entry.player_id], {entry.date, periods.today()})


def set_struck(entries: Iterable[int], struck: bool) -> list[Entry]:
    """Strike entries or put them back, and return those that were not so already."""
    with lock_boards():
        changed = list(Entry.objects.filter(pk__in=entries).exclude(struck=struck))
        for entry in changed:
            entry.struck = struck
            save_and_recount(entry)
        for player in {entry.player_id for entry in changed}:
            update_standings([player], days_of([player]))
    return changed


def days_of(players: Collection[PlayerId]) -> set[date]:
    return set(Entry.objects.filter(player_id__in=players).values_list("day_id", flat=True))


def save_and_recount(entry: Entry) -> None:
    """Save an entry, and update its day's counts if it has started or stopped counting."""
    if entry.score is None or entry.counts == (entry.counted_id is not None):
        entry.save()
        return
    step = 1 if entry.counts else -1
    scores = {each.score: each for each in DayScore.objects.filter(day_id=entry.date)}
    if entry.score not in scores:
        scores[entry.score] = DayScore.objects.create(day_id=entry.date, score=entry.score)
    own = scores[entry.score]
    own.finishers += step
    changed = update_points(scores.values())
    DayScore.objects.bulk_create(
        {own, *changed},
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["finishers", "points"],
    )
    entry.counted = own if entry.counts else None
    entry.save()
    _count_bids(entry, step)
    update_standings(_players_who_banked(changed, entry.date), [entry.date])


def _players_who_banked(scores: list[DayScore], day: date) -> list[PlayerId]:
    """The players whose banked points may include one of these scores.

    An open day's score is unbanked, unless its player has also played a later day.
    """
    entries = Entry.objects.filter(counted__in=scores)
    if not periods.is_closed(day):
        entries = entries.filter(player__in=Entry.objects.filter(day__gt=day).values("player"))
    return list(entries.values_list("player_id", flat=True))


def update_points(scores: Collection[DayScore]) -> list[DayScore]:
    """Set the points of each of a day's scores, and return those that have changed."""
    everyone, below, changed = sum(each.finishers for each in scores), 0, []
    for each in sorted(scores, key=lambda each: each.score):
        points = share_beaten(below, each.finishers, everyone) if each.finishers else 0
        if points != each.points:
            each.points = points
            changed.append(each)
        below += each.finishers
    return changed


def _count_bids(entry: Entry, step: int) -> None:
    day = Day.objects.get(date=entry.date)
    for bids, (bid, taken) in zip(day.bids, entry.rounds, strict=True):
        chosen, made = bids[bid]
        bids[bid] = [chosen + step, made + step * (bid == taken)]
    day.save(update_fields=["bids"])
