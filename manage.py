#!/usr/bin/env python3
"""Run Oh Hell from a checkout, with nothing installed but Python.

    python3 manage.py serve    start the site
    python3 manage.py test     run the tests; further arguments go to pytest
    python3 manage.py help     list the other commands

The first run makes `.venv` and installs the pinned packages that the command needs.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def pins_for(arguments: "list[str]") -> "list[str]":
    """The requirements files that this command line needs, and no more."""
    if arguments[:1] == ["test"]:
        return ["requirements.txt", "requirements-hosting.txt", "requirements-test.txt"]
    if any("uvicorn" in word for word in arguments) or os.environ.get("DATABASE_URL"):
        return ["requirements.txt", "requirements-hosting.txt"]
    return ["requirements.txt"]


def stamp_of(pins: str) -> Path:
    """A file whose presence says that exactly these pins are installed."""
    digest = hashlib.sha256((ROOT / pins).read_bytes()).hexdigest()
    return VENV / f"{pins}.{digest[:16]}.installed"


def install(needed: "list[str]") -> None:
    uv = shutil.which("uv")
    if not PYTHON.exists() or not any(VENV.glob("*.installed")):
        maker = [uv, "venv", "-q", "--allow-existing", "-p", sys.executable] if uv else None
        run(*(maker or [sys.executable, "-m", "venv"]), str(VENV))
    print("Installing packages into .venv (needed only once) ...", file=sys.stderr, flush=True)
    options = [option for pins in needed for option in ("-r", str(ROOT / pins))]
    if uv:
        run(uv, "pip", "install", "-q", "--compile-bytecode", "-p", str(PYTHON), *options)
    else:
        run(str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", *options)
    for pins in needed:
        for older in VENV.glob(f"{pins}.*.installed"):
            older.unlink()
        stamp_of(pins).touch()


def run(*command: str) -> None:
    if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
        sys.exit(f"Setting up failed at: {' '.join(command)}\nFix the error above and try again.")


def set_up(needed: "list[str]") -> None:
    """Install the pins that have changed, one process at a time."""
    with Path(__file__).open("rb") as turn:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(turn, fcntl.LOCK_EX)
        if not PYTHON.exists() or not all(stamp_of(pins).exists() for pins in needed):
            install(needed)


def hand_over(arguments: "list[str]") -> None:
    """Become the same command under the Python of `.venv`, so that signals reach it."""
    command = [str(PYTHON), str(ROOT / "manage.py"), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    else:
        import signal

        # Windows has no exec. Ctrl-C reaches the child as well, which ends in its own time.
        child = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(child.wait())


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Oh Hell needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    arguments = sys.argv[1:]
    if Path(sys.prefix).resolve() != VENV.resolve():
        set_up(pins_for(arguments))
        hand_over(arguments)
    elif arguments[:1] == ["test"]:
        import pytest

        # One more than the cores, since tests also wait: for timers, and for each other's servers.
        workers = f"--numprocesses={min((os.cpu_count() or 1) + 1, 8)}"
        sys.exit(pytest.main([workers, *(arguments[1:] or [str(ROOT / "tests")])]))
    else:
        from ohhell_site import cli

        cli.main()


if __name__ == "__main__":
    main()
