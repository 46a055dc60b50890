import gc
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.coach import pool
from games.live import shut_down
from games.push import notifying
from games.services.sweep import sweeping
from ohhell_site import network
from ohhell_site.storage import schema


class Command(BaseCommand):
    help = "Bring the database up to date and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks one")
        parser.add_argument("--lan", action="store_true", help="let this network's phones join")
        parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")

    def handle(self, *, host: str | None, port: int, lan: bool, server: str, **_: Any) -> None:
        host = (host or ("0.0.0.0" if lan else "127.0.0.1")).strip("[]")
        if not find_spec(server):
            raise CommandError("uvicorn is optional. Add it with: pip install 'uvicorn[standard]'")
        network.check_free(host, port)
        schema.migrate()
        schema.mark_in_use()
        run = import_module(f"ohhell_site.servers.on_{server}").run
        application = import_module("ohhell_site.asgi").application
        _allow_many_sockets()
        # A full collection over thousands of sockets pauses every table, so make them rare,
        # and keep all that was loaded at the start out of them.
        gc.freeze()
        gc.set_threshold(50_000, 20, 100)
        # The event loop lets go of the interpreter at each read and write, and by default waits
        # 5 ms for it every time that a page's thread is busy.
        sys.setswitchinterval(0.0005)
        with sweeping(), notifying():
            run(application, host, port, partial(self.on_listening, host), shut_down)
        pool.stop()

    def on_listening(self, host: str, port: int) -> None:
        """Add this machine's addresses to ALLOWED_HOSTS, and print the one to open."""
        shared = host in network.EVERY_INTERFACE
        here = "127.0.0.1" if shared else network.bracketed(host)
        settings.ALLOWED_HOSTS.append(here)
        self.stdout.write(f"Oh Hell is at http://{here}:{port}/ (Ctrl-C stops it)")
        if settings.OHHELL_URL:
            self.stdout.write(f"Its public address is {settings.OHHELL_URL}/")
        elif shared:
            addresses = network.lan_addresses()
            settings.ALLOWED_HOSTS.extend([*addresses, host, socket.gethostname(), ".local"])
            if addresses:
                settings.OHHELL_SHARE_URL = f"http://{addresses[0]}:{port}"
                self.stdout.write(f"On a phone on this network, open {settings.OHHELL_SHARE_URL}/")
            else:
                self.stdout.write("This machine is on no network, so no phone can join yet.")
        self.stdout.flush()


def _allow_many_sockets() -> None:
    """Lift the usual limit of 1,024 open files as far as the system lets us."""
    with suppress(ImportError, ValueError):
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, ceiling))
