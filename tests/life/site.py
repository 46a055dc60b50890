"""The whole site in one thread, so that a life happens the same way every time."""

import asyncio
import json
import logging
import sys
import time
from collections import deque
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from logging.handlers import BufferingHandler
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import time_machine
from django.conf import settings
from django.core.cache import cache
from django.core.cache.backends.locmem import LocMemCache
from django.core.management import call_command
from django.test import Client, override_settings
from django.urls import reverse

from games.live.registry import current_registry
from games.routing import websocket_application
from tests.support import coach

FIRST_DAY = datetime(2026, 12, 31, 9, tzinfo=UTC)
_KNOW_PEOPLE = ("games.", "leaderboard.", "lobby.")
_SLOW_TO_LOAD = ("games.analysis", "games.bots", "games.engine", "games.templatetags", "games.word")


class Site(ExitStack):
    """An empty site. Its clock stands still until it is moved, and its secrets follow the seed."""

    def __init__(self, seed):
        super().__init__()
        self.secrets = Random(seed)
        self.clock = self.enter_context(time_machine.travel(FIRST_DAY, tick=False))
        self.replace("secrets.choice", self.secrets.choice)
        self.replace("secrets.token_bytes", lambda size=None: self.secrets.randbytes(size or 32))
        self.replace("games.coach.pool.Pool.run", lambda _pool, *job: _call(*job))
        self.replace("games.analysis.survey.MOST_WORLDS", coach.WORLDS)
        for threads in "_openers", "_reviewers":
            self.replace(f"games.coach.reviews.{threads}", SimpleNamespace(submit=_done_at_once))
        reverse("daily-board", args=["all"])  # Loads the views.
        for module in _our_modules():
            if hasattr(module, "monotonic"):
                self.enter_context(patch.object(module, "monotonic", time.time))
        watched = {**settings.CACHES["default"], "BACKEND": f"{__name__}.WatchedCache"}
        self.enter_context(override_settings(CACHES={"default": watched}))

        self.errors = BufferingHandler(sys.maxsize)
        self.errors.setLevel(logging.ERROR)
        logging.root.addHandler(self.errors)
        self.callback(logging.root.removeHandler, self.errors)

        self.callback(call_command, "flush", interactive=False)
        self._start()
        self.callback(self._stop)

    def replace(self, target, value):
        self.enter_context(patch(target, value))

    def wait(self, seconds):
        """Let time pass for the open sockets too."""
        self.clock.shift(seconds)
        self.loop.wait(seconds)

    def restart(self):
        self._stop()
        self._start()

    def _start(self):
        self.loop = Loop()
        cache.clear()
        for module in _our_modules():
            for each in vars(module).values():
                if hasattr(type(each), "cache_clear") and each.__module__ == module.__name__:
                    each.cache_clear()

    def _stop(self):
        async def shut_down():
            await current_registry().shut_down()

        stopping = self.loop.create_task(shut_down())
        while not stopping.done():
            self.loop.wait(1)
        self.loop.close()
        stopping.result()


def _our_modules():
    names = [name for name in sys.modules if name.startswith(_KNOW_PEOPLE)]
    return [sys.modules[name] for name in names if not name.startswith(_SLOW_TO_LOAD)]


def _call(work, *arguments):
    return work(*arguments)


def _done_at_once(*job):
    (future := Future()).set_result(_call(*job))
    return future


class WatchedCache(LocMemCache):
    """It counts what it finds, and while `cold` it finds and keeps nothing."""

    hits, cold = 0, False

    def get(self, key, default=None, version=None):
        found = default if self.cold else super().get(key, default, version)
        WatchedCache.hits += found is not default
        return found

    def _set(self, *arguments):
        if not self.cold:
            super()._set(*arguments)


class Loop(asyncio.SelectorEventLoop):
    """Work meant for other threads is done between its turns, so it can tell when it is idle."""

    def __init__(self):
        self.elapsed, self._jobs, self._woken = 0, deque(), False
        super().__init__()

    def time(self):
        return self.elapsed

    def call_soon(self, *arguments, **options):
        self._woken = True
        return super().call_soon(*arguments, **options)

    def call_at(self, *arguments, **options):
        self._woken = True
        return super().call_at(*arguments, **options)

    def run_in_executor(self, _executor, *job):
        self._jobs.append((future := self.create_future(), job))
        return future

    def wait(self, seconds):
        self.elapsed += seconds
        self.run_until_idle()

    def run_until_idle(self):
        self._woken = True
        while self._woken:
            self._woken = False
            self.stop()
            self.run_forever()
            while self._jobs:
                self._do(*self._jobs.popleft())

    def _do(self, future, job):
        if not future.cancelled():
            try:
                future.set_result(_call(*job))
            except Exception as error:
                future.set_exception(error)


class Browser(Client):
    """One device. It follows redirects, and takes no 5xx for an answer."""

    def __init__(self, site):
        super().__init__()
        self.site = site

    def request(self, **request):
        answer = super().request(**request)
        assert answer.status_code < 500, f"{request['PATH_INFO']} answers {answer.status_code}"
        return answer

    def visit(self, path):
        return self.get(path, follow=True)

    def submit(self, path, **fields):
        """Send a form, which the site must accept."""
        answer = self.post(path, fields, follow=True)
        assert answer.status_code == 200, f"{path} answers {answer.status_code}"
        return answer

    def ask(self, method, path, **body):
        """An answer of the API."""
        sent = json.dumps(body) if body else ""
        return self.generic(method, f"/api/v1/{path}", sent, "application/json")

    def do(self, method, path, **body):
        """The JSON of an answer that must be a success."""
        answer = self.ask(method, path, **body)
        assert answer.status_code < 300, f"{method} {path} is refused: {answer.text}"
        return json.loads(answer.getvalue())

    @contextmanager
    def socket(self, path):
        socket = Socket(self, path)
        try:
            yield socket
        finally:
            socket.close()


class Socket:
    """Each call returns once the site has done all that follows from it."""

    def __init__(self, browser, path):
        self.messages, self.closed = [], False
        self._loop, self._outgoing = browser.site.loop, asyncio.Queue()
        cookies = "; ".join(f"{each.key}={each.value}" for each in browser.cookies.values())
        headers = {"host": "testserver", "origin": "http://testserver", "cookie": cookies}
        scope = {
            "type": "websocket",
            "path": path,
            "client": ("127.0.0.1", 1),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        serving = websocket_application(scope, self._outgoing.get, self._hear)
        self._served = self._loop.create_task(serving)
        self._tell("websocket.connect")

    @property
    def state(self):
        return next(each for each in reversed(self.messages) if each["type"] == "state")

    def attempt(self, type, **fields):
        """Send a message, and return the code of its refusal, if any."""
        heard = len(self.messages)
        self._tell("websocket.receive", text=json.dumps({"type": type, **fields}))
        return next((m["code"] for m in self.messages[heard:] if m["type"] == "error"), None)

    def send(self, type, **fields):
        assert not self.closed, f"the socket is closed: {self.messages[-1:]}"
        refusal = self.attempt(type, **fields)
        assert not refusal, f"{type} is refused with {refusal}"

    def close(self):
        self._tell("websocket.disconnect")

    def _tell(self, type, **fields):
        self._outgoing.put_nowait({"type": type, **fields})
        self._loop.run_until_idle()
        if self._served.done():
            self._served.result()

    async def _hear(self, message):
        if message["type"] == "websocket.send":
            self.messages.append(json.loads(message["text"]))
        self.closed |= message["type"] == "websocket.close"
