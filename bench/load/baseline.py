"""Textbook Channels: a turn counter sent to a group of four consumers, with nothing stored.

It speaks just enough of the protocol for the same load generator to drive it.
"""

import os
from collections import Counter
from typing import Any

from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.urls import path

from bench.load.players import MOVES_A_GAME, SEATS

# With redis-py's own timeout and pool size, the core layer drops sockets under this load.
_redis = {"address": os.environ["REDIS_URL"], "socket_timeout": None, "max_connections": 1000}
_layer = {"BACKEND": os.environ["LAYER"], "CONFIG": {"hosts": [_redis]}}
settings.configure(CHANNEL_LAYERS={"default": _layer})

turns: Counter[str] = Counter()


class Seat(AsyncJsonWebsocketConsumer):  # type: ignore[misc]
    async def connect(self) -> None:
        route = self.scope["url_route"]["kwargs"]
        self.room, self.seat = route["room"], route["seat"]
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()
        await self.show({"turn": 0})

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.room, self.channel_name)

    async def receive_json(self, content: Any, **options: Any) -> None:
        turns[self.room] += 1
        await self.channel_layer.group_send(self.room, {"type": "show", "turn": turns[self.room]})

    async def show(self, event: dict[str, Any]) -> None:
        turn = event["turn"]
        mine = turn % SEATS == self.seat and turn < MOVES_A_GAME
        await self.send_json(
            {
                "type": "state",
                "seq": turn,
                "phase": "bidding" if turn < MOVES_A_GAME else "finished",
                "prompt": {"id": turn, "kind": "bid", "legal": [0]} if mine else None,
            }
        )


application = URLRouter([path("<room>/<int:seat>", Seat.as_asgi())])
