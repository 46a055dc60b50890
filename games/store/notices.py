"""Tell the processes that hold a room that something about it has changed.

A notice may be lost. Tables compare themselves with the database every few seconds regardless.
"""

import logging
from typing import Literal, NotRequired, TypedDict

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

LAYER_ERRORS = (RedisError, OSError)


class Notice(TypedDict):
    """One of four things.

    log: the room's log has reached `seq`. people: names or connections have changed.
    talk: `frame` is for everyone. readmit: the sockets of `player` must prove who they are again.
    """

    type: Literal["log", "people", "talk", "readmit"]
    code: str
    sender: NotRequired[str]
    seq: NotRequired[int]
    frame: NotRequired[str]
    player: NotRequired[str]


def group_of(code: str) -> str:
    return f"room.{code}"


async def publish(notice: Notice) -> None:
    try:
        await get_channel_layer().group_send(group_of(notice["code"]), notice)
    except LAYER_ERRORS as error:
        logger.debug("A notice was not sent: %s", error)


def publish_on_commit(notice: Notice) -> None:
    """For views and commands."""
    transaction.on_commit(lambda: async_to_sync(publish)(notice))
