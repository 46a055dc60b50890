"""The two routes that are for machines: health and metrics."""

import asyncio
import logging

from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis import RedisError

TIMEOUT_SECONDS = 2

log = logging.getLogger("ohhell.health")


@require_safe
@never_cache
async def healthz(request: HttpRequest) -> HttpResponse:
    parts = {"database": await _database_answers(), "channel_layer": await _layer_answers()}
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


@sync_to_async
def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError as error:
        log.warning("The database does not answer: %s", error)
        return False
    return True


async def _layer_answers() -> bool:
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await get_channel_layer().group_send("healthz", {"type": "healthz"})
    except (RedisError, OSError) as error:
        log.warning("Redis does not answer: %r", error)
        return False
    return True


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    """This process's figures, for whoever holds OHHELL_METRICS_TOKEN. Without one, no route."""
    token = settings.OHHELL_METRICS_TOKEN
    offered = request.headers.get("Authorization", "")
    if not token or not constant_time_compare(offered, f"Bearer {token}"):
        raise Http404
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
