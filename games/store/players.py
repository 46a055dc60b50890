"""Keep a deletion from crossing with a write that adds the same player to something."""

from collections.abc import Set

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player
from games.room.events import PlayerId


def lock_living(players: Set[PlayerId], *, missing_ok: bool = False) -> None:
    """A deletion then comes wholly before this transaction, or else finds what it writes."""
    locked = Player.objects.filter(pk__in=players).select_for_update(no_key=True)
    deleted = list(locked.order_by("pk").values_list("deleted", flat=True))
    if any(deleted) or (len(deleted) < len(players) and not missing_ok):
        raise Refusal("no_player", _("That player has just been deleted."))
