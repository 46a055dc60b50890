"""A table's result, from its room, from its pad or as typed, and what follows from it."""

from collections.abc import Mapping, Sequence

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.engine import Refusal, places
from games.engine.wording import _
from games.models import FinishedGame, Room
from games.room.results import outcomes_of
from games.room.state import RoomState
from games.store.log import Addition
from lobby.clubs.totals import require_one_each, store_by_totals
from lobby.models import HeatSeat, HeatTable, Pad, Tournament
from lobby.tournaments import tables
from lobby.tournaments.access import changing
from lobby.tournaments.standings import crown

Scores = Mapping[int, tuple[int, int]]
"""By seat: the total, and the place. Whoever is left out has missed the heat."""


def lock_before_scoring(additions: Sequence[Addition], **_signal: object) -> None:
    """An organiser locks the tournament and then writes to logs, so a last move must do so too."""
    if rooms := [each.room_id for each in additions if each.after.kind.drawn]:
        ids = HeatTable.objects.filter(room__in=rooms).values("heat__tournament")
        list(Tournament.objects.filter(pk__in=ids).order_by("pk").select_for_update(no_key=True))


def score_room(room: Room, state: RoomState, **_signal: object) -> None:
    """Runs inside the transaction of a game's last move. A CPU alone earns nobody a result."""
    if state.kind.drawn and (table := HeatTable.objects.filter(room=room).first()):
        outcomes = outcomes_of(state).values()
        with changing(table.heat.tournament, with_club=False):
            _store(table, {each.seat: (each.points, each.place) for each in outcomes if each.place})


def score_pad(instance: Pad, **_signal: object) -> None:
    """A pad that is reopened keeps its result until it ends again."""
    if instance.finished and (table := HeatTable.objects.filter(pad=instance).first()):
        sums = instance.card.reckon()
        played = {n for row in sums.scores.values() for n, got in enumerate(row) if got is not None}
        with changing(table.heat.tournament):
            FinishedGame.objects.filter(heat_table=table).delete()
            _store(table, {seat: (sums.totals[seat], sums.places[seat]) for seat in played})


def enter_totals(table: HeatTable, totals: Sequence[int]) -> None:
    """For a table that kept its score on paper. Finishing its pad later replaces these."""
    if table.pad is None:
        raise Refusal("forbidden", _("A game on phones scores itself."))
    if table.pad.finished or table.pad.finished_game:
        raise Refusal("conflict", _("This table's pad is finished. Correct the score there."))
    people, club = table.people, table.heat.tournament.club
    require_one_each(totals, len(people))
    if club:
        table.typed_game = store_by_totals(club, people, totals, game=table.typed_game)
        table.save(update_fields=["typed_game"])
    _store(table, dict(enumerate(zip(totals, places(totals), strict=True))))


def set_void(table: HeatTable, void: bool) -> None:
    """A void game counts for nobody, here or in the club. Only a finished one can count again."""
    if table.void == void:
        return
    if not (void or table.scored):
        raise Refusal("not_finished", _("This table has no result to count."))
    if not void and table.heat.final and table.heat != table.heat.tournament.heats.last():
        raise Refusal("game_over", _("That heat is over."))
    HeatTable.objects.filter(pk=table.pk).update(void=void)
    _games_of(table).update(struck=void)
    if club := table.heat.tournament.club:
        club.note_results()
    if void and table.room:
        tables.send_away(table.room)
    _follow_through(table)


def _store(table: HeatTable, scores: Scores) -> None:
    seats = list(table.seats.all())
    for seat in seats:
        seat.score, seat.place = scores.get(seat.seat, (None, None))
    HeatSeat.objects.bulk_update(seats, ["score", "place"])
    HeatTable.objects.filter(pk=table.pk).update(scored=True)
    table.refresh_from_db(fields=["void"])
    if table.void:
        _games_of(table).update(struck=True)
    else:
        _follow_through(table)


def _games_of(table: HeatTable) -> QuerySet[FinishedGame]:
    row = HeatTable.objects.filter(pk=table.pk)
    return FinishedGame.objects.filter(
        Q(room__in=row.values("room"))
        | Q(pk__in=row.values("pad__finished_game"))
        | Q(pk__in=row.values("typed_game"))
    )


def _follow_through(table: HeatTable) -> None:
    """The final's result is the end. A void one leaves the tournament open."""
    tournament = table.heat.tournament
    tournament.refresh_from_db()
    if table.heat.final and table.heat == tournament.heats.last():
        counts = table.heat.tables.filter(scored=True, void=False).exists()
        tournament.ended = (tournament.ended or timezone.now()) if counts else None
        tournament.save(update_fields=["ended"])
    crown(tournament)
