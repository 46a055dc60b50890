"""The stored notifications. Whichever process claims one sends it, so a restart loses none."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from uuid import uuid4

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import override

from games.engine.wording import Phrase
from games.models import Notification, Room, Seating, Subscription
from games.models.subscriptions import Occasion
from games.push.messages import SLOW, Message
from games.push.subscriptions import reachable
from games.room.events import PlayerId
from games.room.news import Item
from games.store import clock, news
from games.store.presence import live_connections
from games.wording.languages import in_words

LEASE = 15_000
"""How long after its process was last heard of a claim ends."""
WATCHED = 120_000
"""How long into a turn someone who looks away, or whose connection dies, is still called."""
_AT_ONCE = 200


class Claimed(NamedTuple):
    """What one browser is told in one message."""

    subscription: Subscription
    rows: list[Notification]

    @property
    def stored(self) -> QuerySet[Notification]:
        """Without those that a later move has queued afresh."""
        ids = [row.pk for row in self.rows]
        return Notification.objects.filter(pk__in=ids, claim=self.rows[0].claim)


def notify(
    players: Iterable[PlayerId],
    occasion: Occasion,
    *,
    title: Phrase,
    text: Phrase,
    url: str,
    lifetime: int = SLOW,
) -> None:
    """Tell those of the players' browsers that want to know, if the transaction commits."""
    rows, now = [], clock.now()
    for each in reachable().filter(player__in=list(players)):
        if occasion in each.occasions:
            with override(each.language):
                message = Message(occasion, in_words(title), in_words(text), url, lifetime)
            stored = msgspec.to_builtins(message)
            rows.append(Notification(subscription=each, message=stored, created=now, due=now))
    browsers = [row.subscription_id for row in rows]
    with transaction.atomic():
        Notification.objects.filter(subscription__in=browsers, message__url=url).delete()
        Notification.objects.bulk_create(rows)


def queue_reminders() -> None:
    due = Room.objects.filter(remind_at__lte=clock.now())
    for pk in list(due.values_list("pk", flat=True)[:_AT_ONCE]):
        with transaction.atomic():
            if due.filter(pk=pk).update(remind_at=None):
                awaited = Seating.objects.filter(room=pk, awaited_since__isnull=False)
                players = awaited.values_list("player", flat=True)
                news.queue_notifications([(pk, Item(each, "reminder", each)) for each in players])


def claim() -> list[Claimed]:
    """Take what is due. That of someone who is looking is dropped, or waits in case they go."""
    now, token = clock.now(), uuid4().hex
    due = Notification.objects.filter(due__lte=now)
    if not due.exists():
        return []
    # A rematch's players are still on the last game's page, which will bring them along.
    in_view = live_connections().filter(
        Q(room=OuterRef("room")) | Q(room=OuterRef("room__previous")),
        player__subscriptions=OuterRef("subscription"),
        looking=True,
    )
    ready = due.annotate(looking=Exists(in_view)).exclude(
        looking=True, topic="turn", created__gt=now - WATCHED
    )
    looking = dict(ready.order_by("due").values_list("pk", "looking")[:_AT_ONCE])
    if not looking:
        return []
    due.filter(pk__in=looking).update(claim=token, due=now + LEASE)
    mine = Notification.objects.filter(pk__in=looking, claim=token)
    rows = list(mine.order_by("created", "pk"))
    browsers = reachable().in_bulk({r.subscription_id for r in rows})
    groups: dict[tuple[str, int], list[Notification]] = defaultdict(list)
    dropped = []
    for row in rows:
        if looking[row.pk] or row.subscription_id not in browsers:
            dropped.append(row.pk)
        else:
            groups[row.subscription_id, row.room_id or -row.pk].append(row)
    mine.filter(pk__in=dropped).delete()
    return [Claimed(browsers[pk], group) for (pk, _page), group in groups.items()]


def renew(claims: Iterable[Claimed]) -> None:
    if tokens := {each.rows[0].claim for each in claims}:
        Notification.objects.filter(claim__in=tokens).update(due=clock.now() + LEASE)
