"""Programs that tests start and stop."""

import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 120


def program(*names, package, also_in=()):
    """The path of an installed program. Without it the test is skipped, saying what to install."""
    path = os.pathsep.join([os.environ["PATH"], *map(str, also_in)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    pytest.skip(f"needs {names[0]}: install it (on Debian, apt-get install {package})")


def free_port():
    """It is left in TIME_WAIT, so for a minute it goes only to a program that names it."""
    with (
        socket.create_server(("127.0.0.1", 0)) as probe,
        socket.create_connection(probe.getsockname()),
    ):
        probe.accept()[0].close()
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """Poll until `condition()` is true, and return its value. A long wait polls less often."""
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        assert waited < timeout, f"gave up waiting for {what}"
        time.sleep(min(0.02 + waited / 4, 0.25))
    return value


def spawn(command, stdout, stderr, **options):
    """Start a program, whose output is added to the files at those paths."""
    with stdout.open("a") as out, stderr.open("a") as err:
        return subprocess.Popen(
            [*map(str, command)], stdin=subprocess.DEVNULL, stdout=out, stderr=err, **options
        )


class Process:
    """A program with a port, a folder and a log, which can be stopped and started again."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.log_file = self.folder / "log"
        self.process = None

    def spawn(self, command, **options):
        self.process = spawn(command, self.log_file, self.log_file, **options)

    def launch(self):
        """Start the program without waiting for it."""
        raise NotImplementedError

    def ready(self):
        return listening(self.port)

    def wait(self):
        wait_until(lambda: not self.running or self.ready(), f"{type(self).__name__} to start")
        assert self.running, f"{type(self).__name__} ended at once:\n{self.log}"
        return self

    def start(self):
        self.launch()
        return self.wait()

    def stop(self):
        """Ask it to end, and return its exit status."""
        if self.running:
            self.process.send_signal(self.stop_signal)
        try:
            return self.process.wait(PATIENCE) if self.process else None
        finally:
            self.kill()

    def kill(self):
        """`kill -9`."""
        if self.running:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def addresses(self):
        """Those that it listens on."""
        sockets = psutil.Process(self.process.pid).net_connections()
        return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}

    @property
    def log(self):
        return self.log_file.read_text(errors="replace")

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()
