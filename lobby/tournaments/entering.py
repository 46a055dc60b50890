"""Who is in a tournament. Call these inside `changing`."""

from collections.abc import Sequence

from django.db.models import QuerySet

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player
from games.room.events import PlayerId
from games.store.players import lock_living
from lobby.clubs.access import find_club, membership_of
from lobby.clubs.roll import Roll, drop_if_unused
from lobby.models import Entrant, HeatSeat, Tournament
from lobby.tournaments.access import require_running

FEWEST_ENTRANTS = 4
MOST_ENTRANTS = 200


def enter(tournament: Tournament, player: PlayerId) -> None:
    """Join, or come back for the next heat."""
    require_running(tournament)
    if tournament.club:
        membership_of(tournament.club, player)
    lock_living({player})
    if tournament.entrants.filter(player=player).update(present=True):
        return
    if tournament.entrants.count() >= MOST_ENTRANTS:
        reason = _("This tournament is full: it has %(most)s people.", most=MOST_ENTRANTS)
        raise Refusal("room_full", reason)
    tournament.entrants.create(player_id=player)


def enter_names(tournament: Tournament, names: Sequence[str]) -> list[PlayerId]:
    """People with no phone. In a club each is the member of that name, or else a new member."""
    roll = tournament.club and Roll(find_club(tournament.club.key, lock=True))
    players: list[PlayerId] = []
    for name in names:
        players.append(roll.member(name, players) if roll else Player.objects.create_name(name).pk)
        enter(tournament, players[-1])
    return players


def withdraw(tournament: Tournament, player: PlayerId) -> None:
    """Leave somebody out of later heats. If they were never drawn, nothing of them is left."""
    row = tournament.entrants.filter(player=player)
    if seats_of(tournament, player):
        row.update(present=False)
    else:
        row.delete()


def drop_slip(tournament: Tournament, player: PlayerId) -> None:
    """A name that joined the club by being typed here, and is withdrawn before it has played."""
    if tournament.club:
        typed_here = Player.objects.filter(pk=player, created__gte=tournament.created)
        drop_if_unused(tournament.club, typed_here.values_list("pk", flat=True))


def entrant_of(tournament: Tournament, player: PlayerId) -> Entrant:
    entrant = tournament.entrants.filter(player=player).first()
    if entrant is None:
        raise Refusal("not_found", _("That player is not in this tournament."))
    return entrant


def add_organiser(tournament: Tournament, player: PlayerId) -> None:
    if not entrant_of(tournament, player).player.is_active:
        raise Refusal("bad_player", _("An organiser must be somebody with a device."))
    tournament.organisers.add(*Player.objects.filter(pk__in=[*tournament.organiser_ids, player]))


def seats_of(tournament: Tournament, player: PlayerId) -> QuerySet[HeatSeat]:
    return HeatSeat.objects.filter(table__heat__tournament=tournament, player=player)
