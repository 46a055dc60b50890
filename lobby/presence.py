"""Which tables have somebody at them."""

from django.db.models import Exists, F, OuterRef

from games.store.presence import live_connections


def attended() -> Exists:
    """Filters rooms for those where a seated player is connected. Watchers do not count."""
    seated = live_connections().filter(room=OuterRef("pk"), room__seatings__player=F("player"))
    return Exists(seated)
