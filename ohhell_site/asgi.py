"""The ASGI application. `serve` runs it, with the limits and the shutdown that it expects."""

import os

import django
from channels.routing import ProtocolTypeRouter


def _build() -> ProtocolTypeRouter:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell_site.settings")
    django.setup(set_prefix=False)

    # These import models, which exist only once Django is set up.
    from django.core.handlers.asgi import ASGIHandler

    from games import bots
    from games.routing import websocket_application
    from ohhell_site.assets import with_static_files
    from ohhell_site.gateway import as_utf8, logged, size_limited
    from ohhell_site.private import guard_sockets
    from ohhell_site.storage import checkpoints
    from ohhell_site.threads import RequestThreads

    bots.preload()
    checkpoints.start()
    pages = size_limited(as_utf8(RequestThreads(ASGIHandler())))  # type: ignore[arg-type]
    return ProtocolTypeRouter(
        {
            "http": logged(with_static_files(pages)),
            "websocket": as_utf8(guard_sockets(websocket_application)),
        }
    )


application = _build()
