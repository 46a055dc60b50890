"""Tell the processes that hold a room that something about it has changed.

A notice may be lost. Tables compare themselves with the database every few seconds regardless.
"""

import logging
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from redis.exceptions import RedisError

from games.store import presence

logger = logging.getLogger(__name__)

LAYER_ERRORS = (RedisError, OSError)


class Notice(TypedDict):
    """One of four things.

    log: the room's log has reached `seq`, and `events` may hold its end, to save reading it.
    people: names or connections have changed.
    talk: `frame` is for everyone. readmit: the sockets of `player` must prove who they are again.
    """

    type: Literal["log", "people", "talk", "readmit"]
    code: str
    seq: NotRequired[int]
    events: NotRequired[bytes]
    frame: NotRequired[str]
    player: NotRequired[str]


def group_of(worker: str) -> str:
    return f"worker.{worker}"


async def publish(worker: str, notices: Sequence[Notice]) -> None:
    try:
        message = {"type": "notices", "notices": notices}
        await get_channel_layer().group_send(group_of(worker), message)
    except LAYER_ERRORS as error:
        logger.debug("A notice was not sent: %s", error)


def publish_on_commit(notice: Notice) -> None:
    """For views and commands."""

    def send() -> None:
        for worker in presence.workers_at(notice["code"]):
            async_to_sync(publish)(worker, [notice])

    transaction.on_commit(send, robust=True)
