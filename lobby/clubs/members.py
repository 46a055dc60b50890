"""Who belongs to a club. Call these inside `locked_club`."""

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player
from games.room.events import PlayerId
from games.store.players import lock_living
from lobby.clubs.access import clubs_of, membership_of
from lobby.clubs.barring import bar, unbar
from lobby.clubs.roll import drop_if_unused
from lobby.models import Club, Membership

MOST_MEMBERS = 200
"""Those with a device."""
MOST_CLUBS = 50


def join(club: Club, player: PlayerId) -> None:
    if membership_of(club, player):
        return
    if club.members.filter(player__is_active=True).count() >= MOST_MEMBERS:
        reason = _("This club is full: it has %(most)s members.", most=MOST_MEMBERS)
        raise Refusal("club_full", reason)
    if clubs_of(player).count() >= MOST_CLUBS:
        reason = _("You are in %(most)s clubs. Leave one of them first.", most=MOST_CLUBS)
        raise Refusal("too_many_clubs", reason)
    lock_living({player})
    club.memberships.create(player_id=player)


def leave(club: Club, player: PlayerId) -> None:
    """The last to leave closes the club. Its games live on as ordinary ones."""
    club.members.filter(player=player).delete()
    if not club.members.filter(player__is_active=True).exists():
        club.rooms.filter(link=club.members_url).update(label="", link="")
        club.rooms.update(tag="")
        club.delete()


def remove(club: Club, player: PlayerId) -> None:
    """A member, or a visitor who is in the standings."""
    if not club.finished_games.filter(results__player=player).exists():
        member_of(club, player)
    drop_if_unused(club, [player])
    if Player.objects.filter(pk=player).exists():
        club.memberships.filter(claims__player=player).update(claims=None)
        club.memberships.update_or_create(
            player_id=player, defaults={"removed": True, "claims": None}
        )
        bar(club, player)


def allow_back(club: Club, player: PlayerId) -> None:
    """Let someone who was removed join again by the link, and sit at the club's tables."""
    # A member with no device could never follow the link.
    no_device = club.removed.filter(player=player, player__is_active=False, player__deleted=False)
    restored = no_device.update(removed=False)
    deleted, _by_model = club.removed.filter(player=player).delete()
    if deleted or restored:
        unbar(club, player)


def rename(club: Club, player: PlayerId, name: str) -> None:
    member = member_of(club, player).player
    if member.is_active:
        raise Refusal("bad_player", _("Members of the club choose their own names."))
    member.name = name
    member.save()


def make_owner(club: Club, player: PlayerId) -> None:
    membership = member_of(club, player)
    if not membership.player.is_active:
        raise Refusal("bad_player", _("The owner must be somebody with a device."))
    club.memberships.update(appointed=False)
    membership.appointed = True
    membership.save(update_fields=["appointed"])


def member_of(club: Club, player: PlayerId) -> Membership:
    # PostgreSQL cannot even be asked about a NUL.
    membership = club.members.filter(player=player).first() if player.isalnum() else None
    if membership is None:
        raise Refusal("not_found", _("That player is not a member of this club."))
    return membership
