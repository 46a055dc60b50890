"""Runs `ohhell` with seeded deals and a hasty coach, and on a clock that a test can set.

    python -m tests.support.launcher SEED_FILE CLOCK_FILE SETUP_CODE ARGUMENTS...

The test writes a Unix time into the clock file, which is removed once the clock shows that time.
If there is no such file at the start, the clock is the real one.
"""

import secrets
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from games.coach import worker
from tests.support import coach
from tests.support.deals import seeded_token_hex


def follow(request, clock):
    with suppress(FileNotFoundError):
        clock.move_to(float(request.read_text()))
        # The clock starts running again from its first reading.
        time.time()
        request.unlink()


def keep_following(request, clock):
    while True:
        time.sleep(0.02)
        follow(request, clock)


def main():
    seed_file, clock_file, setup, *arguments = sys.argv[1:]
    sys.argv = ["ohhell", *arguments]
    secrets.token_hex = seeded_token_hex(Path(seed_file))
    worker.prepare = coach.prepare
    if (request := Path(clock_file)).exists():
        import time_machine

        from games.store import clock as room_clock

        # To a test, a clock that moves means that time has passed.
        room_clock.offset_of = lambda moment: 0
        clock = time_machine.travel(time.time()).start()
        follow(request, clock)
        threading.Thread(target=keep_following, args=(request, clock), daemon=True).start()
    exec(setup, {})

    from ohhell_site import cli

    cli.main()


if __name__ == "__main__":
    main()
