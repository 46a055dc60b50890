"""What becomes of a player's clubs when the player is merged, exported or deleted."""

from django.db import transaction

from games.models import Player
from lobby.clubs.access import clubs_of
from lobby.clubs.members import leave
from lobby.models.clubs import SENIORITY


@transaction.atomic
def merge(player: Player, into: Player) -> None:
    """In a club that knows both, the one with more say in it stays, so an owner is still owner."""
    for moving in player.memberships.select_related("club"):
        both = moving.club.memberships.filter(player__in=[player, into])
        kept = both.order_by("removed", *SENIORITY)[0]
        both.exclude(pk=kept.pk).delete()
        both.update(player=into)


def export(player: Player) -> dict[str, object]:
    """The links are left out: they are other people's secret too."""
    memberships = player.memberships.select_related("club").order_by("joined")
    return {
        "clubs": [
            {
                "name": each.club.name,
                "joined": each.joined.isoformat(),
                "owner": each.club.owner_id == player.pk,
                "removed": each.removed,
            }
            for each in memberships
        ]
    }


@transaction.atomic
def forget(player: Player) -> None:
    for club in clubs_of(player.pk).select_for_update():
        leave(club, player.pk)
