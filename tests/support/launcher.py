"""Runs `ohhell` on a wall clock that a test can set: `launcher.py CLOCK_FILE ARGUMENTS...`.

The test writes a Unix time into the file. The file is removed once the clock shows that time.
"""

import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import time_machine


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


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    request = Path(sys.argv.pop(1))
    clock = time_machine.travel(time.time()).start()
    follow(request, clock)
    threading.Thread(target=keep_following, args=(request, clock), daemon=True).start()

    from ohhell_site.cli import main

    main()
