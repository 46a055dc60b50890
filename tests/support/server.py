"""The real site, in a process of its own."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from functools import cache
from pathlib import Path

import django
from filelock import FileLock

from tests.support import forks
from tests.support.client import Client
from tests.support.deals import seed_from
from tests.support.processes import PATIENCE, ROOT, Process, spawn, wait_until

FROM_CHECKOUT = (sys.executable, "-m", "ohhell_site")
_READY = "Oh Hell is at "
_ORPHAN = re.compile(r"Traceback(?=.*\n.*\n.*, in spawn_main\n)")
"""From a process of the coach's that was starting just as its server was killed."""

PREPARE = """
from ohhell_site.storage import schema
schema.migrate()
"""


@cache
def migrated_sqlite():
    """An empty database with the site's tables, which take longer to make than most tests."""
    makers = [*sorted(ROOT.glob("*/migrations/*.py")), ROOT / "ohhell_site/storage/schema.py"]
    source = b"".join(map(Path.read_bytes, makers))
    name = hashlib.sha256(source + django.__version__.encode()).hexdigest()[:16]
    (kept := ROOT / ".pytest_cache/databases" / name).parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{kept}.lock"), tempfile.TemporaryDirectory(dir=kept.parent) as folder:
        if not kept.exists():
            (site := Server(folder)).shell(PREPARE)
            site.data.rename(kept)
    return kept / "ohhell.sqlite3"


class Server(Process):
    """`ohhell serve` on its own port and, unless `data` is given, its own data folder.

    Rate limits are off unless `env` turns them on. With `clock` (an aware datetime) the process
    starts at that time, and `set_clock` and `advance_clock` work. A data folder that does not exist
    is prepared for it, so make an empty one to test a first start.

    Its deals are seeded, and it runs the Python in `setup` before it starts. Given a command in
    `ohhell`, it is that program as users run it: no seed, no clock and no setup.
    """

    def __init__(self, folder, *, data=None, env=None, args=(), clock=None, setup="", ohhell=None):
        super().__init__(folder)
        self.data = Path(data or self.folder / "data")
        self.env = {"OHHELL_DATA": str(self.data), "OHHELL_RATE_LIMITS": "off", **(env or {})}
        self.args, self.setup, self.ohhell = args, setup, ohhell
        self.cwd = ROOT if ohhell in (None, FROM_CHECKOUT) else self.folder
        self.ahead = None if clock is None else clock.timestamp() - time.time()
        self.clients, self._was_killed = [], False
        self.deal_next(seed_from(self.folder.name))

    @property
    def url(self):
        """Such as `http://127.0.0.1:41234`, with no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    def launch(self):
        if self.cwd == ROOT and not self.data.exists():
            self.data.mkdir(parents=True)
            if not self.env.get("DATABASE_URL"):
                shutil.copy(migrated_sqlite(), self.data)
        self.port = int(self.env.get("PORT", self.port))
        arguments = ["serve", *([] if "PORT" in self.env else ["--port", self.port]), *self.args]
        self.log_file.touch()
        self._earlier_starts = self.log.count(_READY)
        self.process = self._start(arguments, {}, self.folder / "clock", *[self.log_file] * 2)

    def ready(self):
        """An open port is no sign: it listens for a moment first, to see if the port is free."""
        return self.log.count(_READY) > self._earlier_starts

    def kill(self):
        self._was_killed |= self.running
        super().kill()

    def manage(self, *arguments, check=True, env=None):
        """Run another `ohhell` command with this server's settings and clock."""
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            outputs = [Path(scratch, name) for name in ("stdout", "stderr")]
            process = self._start(arguments, env or {}, Path(scratch, "clock"), *outputs)
            try:
                status = process.wait(PATIENCE * 2)
            finally:
                process.kill()
            done = subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))
        assert "Traceback" not in done.stderr, done.stderr
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def shell(self, code):
        """Run Python against this server's database, and return what it printed."""
        return self.manage("shell", "--no-imports", "-c", code).stdout.strip()

    def client(self, token=None):
        """A client with that token, or a stranger."""
        self.clients.append(Client(self.url, token))
        return self.clients[-1]

    def guest(self, name=None):
        return self.client().become_guest(name)

    def close_clients(self):
        while self.clients:
            self.clients.pop().close()

    def deal_next(self, seed):
        """The next room that is opened gets this seed, and those after it follow from it."""
        (self.folder / "seed").write_text(seed)

    def set_clock(self, moment: datetime):
        assert self.ahead is not None, "start the server with clock=... to control its time"
        self.ahead = moment.timestamp() - time.time()
        self.advance_clock(0)

    def advance_clock(self, seconds):
        """Move the wall clock only: the event loop's timers run on real time."""
        self.ahead += seconds
        request = self._request_time(self.folder / "clock")
        wait_until(lambda: not (self.running and request.exists()), "the clock to move")

    def _request_time(self, clock_file):
        draft = clock_file.with_suffix(".draft")
        draft.write_text(str(time.time() + self.ahead))
        return draft.replace(clock_file)

    def _start(self, arguments, env, clock_file, stdout, stderr):
        env = os.environ | self.env | env
        if self.ohhell:
            return spawn([*self.ohhell, *arguments], stdout, stderr, env=env, cwd=self.cwd)
        if self.ahead is not None:
            self._request_time(clock_file)
        launcher_arguments = [self.folder / "seed", clock_file, self.setup, *arguments]
        return forks.launch(launcher_arguments, env, stdout, stderr)

    def __exit__(self, *_):
        self.close_clients()
        self.stop()
        log = _ORPHAN.sub("", self.log) if self._was_killed else self.log
        assert "Traceback" not in log, f"the server logged a traceback:\n{log[-6000:]}"
