"""Finding a club by its link, and who may do what in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from django.db import transaction
from django.db.models import QuerySet

from games.engine import Refusal
from games.engine.wording import _
from games.room.events import PlayerId
from lobby.models import Club, Membership
from lobby.models.clubs import KEY_LENGTH

_LINK = re.compile(r"(?:^|/)c/([a-z0-9]+)")


def key_in(typed: str) -> str | None:
    """The key out of a pasted club link, whatever is around it."""
    link = _LINK.search(unquote(typed[:2000]).strip().lower())
    return link[1] if link else None


def find_club(key: str, *, lock: bool = False) -> Club:
    """Letter case, and whatever a chat app leaves on the end of a link, do not matter."""
    clubs = Club.objects.select_for_update() if lock else Club.objects.all()
    club = clubs.filter(key=re.sub("[^a-z0-9]", "", key.lower())[:KEY_LENGTH]).first()
    if club is None:
        reason = _(
            "No club has that link. It may have been replaced: members will find the club "
            "under Clubs, and anyone else can ask a member for the new link."
        )
        raise Refusal("not_found", reason)
    return club


@contextmanager
def locked_club(key: str) -> Iterator[Club]:
    """A club that no other request, in any process, can change until the block ends."""
    with transaction.atomic():
        yield find_club(key, lock=True)


def clubs_of(player: PlayerId | None) -> QuerySet[Club]:
    joined = Membership.objects.filter(player=player, removed=False)
    return Club.objects.filter(pk__in=joined.values("club")).order_by("created")


def membership_of(club: Club, player: PlayerId | None) -> Membership | None:
    """None for someone who could join. Raises `Refusal` for someone who was removed."""
    membership = club.memberships.filter(player=player).first()
    if membership and membership.removed:
        raise Refusal("removed", _("The owner has removed you from this club."))
    return membership


def require_member(club: Club, player: PlayerId | None) -> Membership:
    membership = membership_of(club, player)
    if membership is None:
        raise members_only()
    return membership


def members_only() -> Refusal:
    return Refusal("forbidden", _("That is for the club's members. Ask one of them for its link."))


def require_owner(club: Club, player: PlayerId | None) -> None:
    if player is None or player != club.owner_id:
        raise Refusal("forbidden", _("Only the club's owner can do that."))
