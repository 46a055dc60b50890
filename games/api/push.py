from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from msgspec import Struct, field

from games.models import Subscription
from games.models.players import digest
from games.models.subscriptions import Occasion
from games.push import subscriptions
from games.push.signing import public_key
from games.web import limits
from games.web.auth import bearer_token, player_of, require_player
from games.web.http import json_response, read_body


class Keys(Struct, forbid_unknown_fields=True):
    p256dh: str
    auth: str


class Subscribing(Struct, forbid_unknown_fields=True):
    """A browser's `PushSubscription` as JSON, and what it wants to hear of."""

    endpoint: str
    keys: Keys
    kinds: list[Occasion] | None = None
    expires: float | None = field(default=None, name="expirationTime")


class Unsubscribing(Struct):
    endpoint: str


@never_cache
@require_http_methods(["GET", "PUT", "DELETE"])
def push(request: HttpRequest) -> HttpResponse:
    if request.method == "PUT":
        return json_response(_described(_subscribe(request)))
    if request.method == "DELETE":
        endpoint = read_body(request, Unsubscribing).endpoint.strip()
        require_player(request).subscriptions.filter(pk=digest(endpoint)).delete()
        return json_response({})
    player = player_of(request)
    own = [_described(each) for each in player.subscriptions.order_by("renewed")] if player else []
    return json_response({"key": public_key(), "subscriptions": own})


def _subscribe(request: HttpRequest) -> Subscription:
    asked, player = read_body(request, Subscribing), require_player(request)
    limits.SUBSCRIPTIONS.spend(player.pk)
    site = urlsplit(settings.OHHELL_URL or request.build_absolute_uri("/")).hostname
    subscription = subscriptions.subscribe(
        player,
        asked.endpoint.strip(),
        p256dh=asked.keys.p256dh,
        auth=asked.keys.auth,
        occasions=asked.kinds,
        language=get_language(),
        contact=f"https://{site}",
    )
    if bearer_token(request) is None:
        request.session[subscriptions.SESSION_KEY] = subscription.pk
    return subscription


def _described(subscription: Subscription) -> dict[str, object]:
    return {
        "endpoint": subscription.endpoint,
        "kinds": subscription.occasions,
        "language": subscription.language,
    }
