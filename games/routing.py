"""Where sockets go."""

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import re_path

from games.consumers import RoomConsumer


class NowhereConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


websocket_application = URLRouter(
    [
        re_path(r"^ws/v1/rooms/(?P<code>[^/]+)/?$", RoomConsumer.as_asgi()),
        re_path("", NowhereConsumer.as_asgi()),
    ]
)
