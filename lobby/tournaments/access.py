"""Finding a tournament by its code, and who may change it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import HttpRequest

from games.engine import Refusal
from games.engine.wording import _
from games.web import limits
from games.web.addresses import network_of
from games.web.auth import player_id_of
from games.wording.codes import parse_code
from lobby.models import Club, Tournament


def tournament_named(typed: str) -> Tournament | None:
    """The tournament that a code or a pasted link names."""
    try:
        return Tournament.objects.get(code=parse_code(typed))
    except (Refusal, Tournament.DoesNotExist):
        return None


def tournament_for(request: HttpRequest, code: str) -> Tournament:
    """An address that keeps guessing finds only the tournaments that its player is in."""
    tournament = tournament_named(code)
    if tournament is None:
        limits.WRONG_CODES.spend(network_of(request))
        raise _no_such_tournament()
    try:
        limits.WRONG_CODES.check(network_of(request))
    except Refusal:
        if player_id_of(request) not in tournament.circle.members:
            raise
    return tournament


@contextmanager
def changing(tournament: Tournament, *, with_club: bool = True) -> Iterator[Tournament]:
    """The tournament as it stands, which no other process can change until the block ends.

    Locks are taken in one order: a pad, its club, the tournament, its rooms' logs. A room's move
    leaves the club alone, so that it never waits for one.
    """
    with transaction.atomic():
        if with_club and tournament.club_id:
            Club.objects.select_for_update().filter(pk=tournament.club_id).first()
        row = Tournament.objects.filter(pk=tournament.pk)
        # The update takes the lock.
        row.mark_changed()
        if (locked := row.first()) is None:
            raise _no_such_tournament()
        yield locked


@contextmanager
def organising(request: HttpRequest, code: str) -> Iterator[Tournament]:
    found = tournament_for(request, code)
    require_organiser(request, found)
    limits.TOURNAMENT_CHANGES.spend(str(player_id_of(request)))
    with changing(found) as tournament:
        yield tournament


def require_organiser(request: HttpRequest, tournament: Tournament) -> None:
    if player_id_of(request) not in tournament.organiser_ids:
        raise Refusal("forbidden", _("Only the tournament's organiser can do that."))


def require_running(tournament: Tournament) -> None:
    if tournament.ended:
        raise Refusal("game_over", _("This tournament is over."))


def _no_such_tournament() -> Refusal:
    return Refusal("not_found", _("There is no such tournament. Check the code or the link."))
