"""Notifications on their way: the newest for each browser and page, tried a few times."""

import logging
from concurrent.futures import Future
from dataclasses import dataclass

from py_vapid import Vapid02

from games.models import Subscription
from games.push.endpoints import service_of
from games.push.messages import Notification, post_for
from games.push.posting import Answer, post_soon
from games.push.signing import site_key
from games.room.events import PlayerId
from games.services.turns import waiting_for

logger = logging.getLogger(__name__)

RETRY_SECONDS = (10, 60, 300)
MOST_WAITING = 5_000
_SENT_AT_ONCE = 200
_GONE = (404, 410)


@dataclass
class _Delivery:
    notification: Notification
    subscription: str
    due: float
    expires: float
    failures: int = 0
    answer: Future[Answer] | None = None


class Outbox:
    """Use it from one thread. Times are seconds on any steady clock."""

    def __init__(self) -> None:
        self._deliveries: dict[tuple[str, str], _Delivery] = {}

    def __len__(self) -> int:
        return len(self._deliveries)

    def add(self, notifications: list[Notification], now: float) -> None:
        """Of several for one page, a browser gets the last whose occasion it has turned on."""
        subscriptions = Subscription.objects.filter(player__in={n.player for n in notifications})
        browsers: dict[PlayerId, list[Subscription]] = {}
        for subscription in subscriptions.only("player_id", "occasions"):
            browsers.setdefault(subscription.player_id, []).append(subscription)
        for notification in notifications:
            for subscription in browsers.get(notification.player, []):
                if notification.occasion in subscription.occasions:
                    key = subscription.pk, notification.url
                    self._drop(key)
                    expires = now + notification.lifetime
                    self._deliveries[key] = _Delivery(notification, subscription.pk, now, expires)
        for key in list(self._deliveries)[:-MOST_WAITING]:
            self._drop(key)

    def withdraw_turns(self, over: set[tuple[PlayerId, str]]) -> None:
        """Stop trying to call these players to these pages."""
        for key, delivery in list(self._deliveries.items()):
            notification = delivery.notification
            if notification.occasion == "turn" and (notification.player, notification.url) in over:
                self._drop(key)

    def send(self, now: float) -> None:
        """Act on the answers that have come, and post what is due."""
        for key, delivery in list(self._deliveries.items()):
            if delivery.answer and delivery.answer.done():
                self._settle(key, delivery.answer.result(), now)
        due = [key for key, d in self._deliveries.items() if not d.answer and d.due <= now]
        if due:
            signing_key = site_key()
            for key in due[:_SENT_AT_ONCE]:
                self._post(key, signing_key)

    def _post(self, key: tuple[str, str], signing_key: Vapid02) -> None:
        delivery = self._deliveries[key]
        player = delivery.notification.player
        subscription = Subscription.objects.filter(pk=delivery.subscription, player=player).first()
        waiting = waiting_for(player).count()
        # Taken out meanwhile, so that one which cannot be worded does not block the others.
        del self._deliveries[key]
        if subscription and (service := service_of(subscription.endpoint)):
            post = post_for(delivery.notification, subscription, waiting, signing_key)
            delivery.answer = post_soon(service, post)
            self._deliveries[key] = delivery

    def _settle(self, key: tuple[str, str], answer: Answer, now: float) -> None:
        delivery, status = self._deliveries[key], answer.status
        passing = status is None or status == 429 or status >= 500
        if passing and delivery.failures < len(RETRY_SECONDS):
            delivery.due = now + max(RETRY_SECONDS[delivery.failures], answer.retry_after)
            delivery.failures, delivery.answer = delivery.failures + 1, None
            if delivery.due < delivery.expires:
                return
        if status in _GONE:
            Subscription.objects.filter(pk=delivery.subscription).delete()
        elif status is None or status >= 300:
            logger.warning("A push service did not take a notification: %s.", status or "no answer")
        del self._deliveries[key]

    def _drop(self, key: tuple[str, str]) -> None:
        delivery = self._deliveries.pop(key, None)
        if delivery and delivery.answer:
            delivery.answer.cancel()
