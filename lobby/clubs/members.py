"""Who belongs to a club. Call these inside `locked_club`."""

from games.engine import Refusal
from games.engine.wording import _
from games.room.events import PlayerId
from lobby.clubs.access import clubs_of, membership_of
from lobby.clubs.tables import bar_from_tables
from lobby.models import Club, Membership

MOST_MEMBERS = 200
MOST_CLUBS = 50


def join(club: Club, player: PlayerId) -> None:
    if membership_of(club, player):
        return
    if club.members.count() >= MOST_MEMBERS:
        reason = _("This club is full: it has %(most)s members.", most=MOST_MEMBERS)
        raise Refusal("club_full", reason)
    if clubs_of(player).count() >= MOST_CLUBS:
        reason = _("You are in %(most)s clubs. Leave one of them first.", most=MOST_CLUBS)
        raise Refusal("too_many_clubs", reason)
    club.memberships.create(player_id=player)


def leave(club: Club, player: PlayerId) -> None:
    """The last to leave closes the club. Its games live on as ordinary ones."""
    club.members.filter(player=player).delete()
    if not club.members.exists():
        club.rooms.update(tag="", label="", link="")
        club.delete()


def remove(club: Club, player: PlayerId) -> None:
    membership = _member(club, player)
    membership.removed = True
    membership.save(update_fields=["removed"])
    bar_from_tables(club, player)


def allow_back(club: Club, player: PlayerId) -> None:
    """Let someone who was removed join again by the link."""
    club.memberships.filter(player=player, removed=True).delete()


def make_owner(club: Club, player: PlayerId) -> None:
    membership = _member(club, player)
    club.memberships.update(appointed=False)
    membership.appointed = True
    membership.save(update_fields=["appointed"])


def _member(club: Club, player: PlayerId) -> Membership:
    membership = club.members.filter(player=player).first()
    if membership is None:
        raise Refusal("not_found", _("That player is not a member of this club."))
    return membership
