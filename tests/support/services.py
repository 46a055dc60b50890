"""A real Redis and a real PostgreSQL, each private to whoever starts it."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

import psycopg

from tests.support.processes import Process, program
from tests.support.server import PREPARE, Server


class Redis(Process):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def launch(self):
        redis = program("redis-server", "valkey-server", package="redis-server")
        self.spawn(
            [redis, "--bind", "127.0.0.1", "--port", self.port, "--save", ""], cwd=self.folder
        )


class Postgres(Process):
    """`stop()` is a fast shutdown, which cuts every connection."""

    stop_signal = signal.SIGINT

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = Path(program("initdb", package="postgresql", also_in=debian)).resolve().parent
        # PostgreSQL refuses to run as root, and nobody else may enter pytest's folders.
        super().__init__(tempfile.mkdtemp(prefix="ohhell-postgres-"))
        self.owner = {"cwd": self.folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            self.owner["user"] = "nobody"
            shutil.chown(self.folder, "nobody")
        self.names = (f"ohhell_{number}" for number in itertools.count())
        options = ["-D", "data", "-U", "ohhell", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run(
            [self.bin / "initdb", *options], check=True, capture_output=True, **self.owner
        )

    def launch(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        self.spawn([self.bin / "postgres", *options], **self.owner)

    def crash(self):
        """End with no checkpoint, so that the next start has to recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url_of(self, name):
        return f"postgres://ohhell@127.0.0.1:{self.port}/{name}"

    def ready(self):
        try:
            psycopg.connect(self.url_of("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self, template="template1"):
        """The URL of a new, empty database."""
        name = next(self.names)
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url_of(name)

    def migrated_database(self):
        """The URL of a new database that has the site's tables."""
        return self.new_database(self._migrated)

    @cached_property
    def _migrated(self):
        url = self.new_database()
        Server(self.folder / "site", env={"DATABASE_URL": url}).shell(PREPARE)
        return url.rpartition("/")[2]

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class PgBouncer(Process):
    """In transaction mode, with fewer connections to PostgreSQL than a server opens."""

    def __init__(self, postgres):
        super().__init__(postgres.folder / "pgbouncer")
        self.postgres = postgres

    def in_front_of(self, url):
        return url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def launch(self):
        pgbouncer = program("pgbouncer", package="pgbouncer", also_in=["/usr/sbin"])
        (self.folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port} user=ohhell\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
            # Consecutive transactions then meet different sessions, as they do under load.
            "server_round_robin = 1\n"
        )
        self.spawn([pgbouncer, self.folder / "ini"], **self.postgres.owner)
