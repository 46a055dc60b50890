"""A network between a browser and a test's own server, which can fail as real ones do."""

import socket
import threading
from contextlib import suppress


class Proxy:
    """Forwards a port of its own to the server's. It has a `url`, so `new_page` accepts it."""

    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends, self._silenced = [], set()
        self._newcomers = "forward"
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def connections(self):
        """How many have been made so far."""
        return len(self._ends)

    def go_silent(self, *, newcomers_too=False):
        """Lose all that open connections carry, for good and without closing them."""
        self._newcomers = "silence" if newcomers_too else "forward"
        self._silenced.update(self._ends)

    def go_down(self):
        """Cut every connection, and each new one at once."""
        self._newcomers = "cut"
        for end in self._ends:
            _cut(end)

    def recover(self):
        self._newcomers = "forward"

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if self._newcomers == "cut":
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                if self._newcomers == "silence":
                    self._silenced.update((near, far))
                self._ends += near, far
                for ends in (near, far), (far, near):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._silenced:
                    sink.sendall(data)
        if source not in self._silenced:
            _cut(sink)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for end in self._listener, *self._ends:
            _cut(end)
            end.close()


def _cut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
