"""Starts the launcher by forking a process that has the site loaded already.

multiprocessing's fork server would not do: its children skip `atexit`, and the site's
`pool.stop()` in a test would kill them.
"""

import atexit
import gc
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from importlib import import_module
from pathlib import Path

import django
from django.conf import settings
from django.db import connections
from django.db.migrations.loader import MigrationLoader
from django.urls import reverse
from django.utils.functional import empty

from tests.support import launcher
from tests.support.processes import ROOT, spawn

# None of these makes an event loop, or keeps a setting that a test changes.
PRELOADED = """
    autobahn.twisted.websocket channels.layers django.core.handlers.asgi
    django.core.management.commands.migrate games.routing glin_profanity
    ohhell_site.management.commands.serve ohhell_site.servers.queueing ohhell_site.urls psycopg
    py_vapid redis.asyncio segno time_machine tqdm twisted.internet.asyncioreactor
    twisted.internet.endpoints twisted.web.http urllib3
""".split()  # noqa: SIM905

_asking = threading.Lock()


def launch(arguments, env, stdout, stderr):
    """A `Popen`, or what acts as one. Its output is added to the files of those names."""
    arguments = [*map(str, arguments)]
    # Python reads its own variables only as it starts.
    changed = (name for name, value in env.items() if os.environ.get(name) != value)
    if sys.platform == "linux" and not any(name.startswith("PYTHON") for name in changed):
        return Fork(_ask(arguments=arguments, env=env, outputs=[str(stdout), str(stderr)]))
    command = [sys.executable, "-m", launcher.__name__, *arguments]
    return spawn(command, stdout, stderr, env=env, cwd=ROOT)


class Fork:
    def __init__(self, pid):
        self.pid, self.returncode = pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask(status_of=self.pid)
        return self.returncode

    def wait(self, timeout=float("inf")):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("ohhell", timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    parent = subprocess.Popen([sys.executable, "-m", __name__], cwd=ROOT, text=True, **pipes)
    atexit.register(parent.communicate)
    return parent


def _ask(**request):
    with _asking:
        print(json.dumps(request), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


def _preload():
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(DJANGO_SETTINGS_MODULE="ohhell_site.settings", OHHELL_DATA=data)
        django.setup()
        for name in PRELOADED:
            import_module(name)
        import_module("games.bots").preload()
        import_module("ohhell_site.servers.assets").tree()
        MigrationLoader(None)
        reverse("daily")
    # A million rounds for each password would only test the patience of whoever waits.
    import_module("django.contrib.auth.hashers").PBKDF2PasswordHasher.iterations = 1000
    _forget_settings()
    gc.freeze()


def _forget_settings():
    """Each child reads its own from its environment."""
    settings._wrapped = empty
    del sys.modules["ohhell_site.settings"], sys.modules["ohhell_site"].settings
    del connections["default"], connections.settings
    connections._settings = None


def _answer_until_forked():
    """Returns in each child, with what it is to run."""
    statuses = {}
    # After Ctrl-C the tests still ask whether their servers have ended.
    interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    for request in map(json.loads, sys.stdin):
        if pid := request.get("status_of"):
            if pid not in statuses and (ended := os.waitpid(pid, os.WNOHANG))[0]:
                statuses[pid] = os.waitstatus_to_exitcode(ended[1])
            print(json.dumps(statuses.get(pid)), flush=True)
        elif pid := os.fork():
            statuses.pop(pid, None)
            print(pid, flush=True)
        else:
            signal.signal(signal.SIGINT, interrupt)
            return request
    sys.exit()


def _become(arguments, env, outputs):
    for number, path in enumerate([os.devnull, *outputs]):
        with Path(path).open("a+") as file:
            os.dup2(file.fileno(), number)
    os.environ.clear()
    os.environ.update(env)
    # The coach's processes import the main module again.
    sys.argv[1:], sys.modules["__main__"] = arguments, launcher
    launcher.main()


if __name__ == "__main__":
    _preload()
    _become(**_answer_until_forked())
