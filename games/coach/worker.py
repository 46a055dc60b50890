"""What runs in the pool's processes. numpy must not be imported until `prepare` has run."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from multiprocessing.process import BaseProcess

from games.analysis.findings import Hint, Loss, RoundReview, Turn
from games.coach.turns import turns_by_round
from games.engine import Rules, SeatView
from games.room.fold import TimedEvent

# Whichever library numpy multiplies with reads one of these as it loads.
_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def prepare(niceness: int) -> None:
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    if sys.platform != "win32":
        os.nice(niceness)
    # Ctrl-C reaches every process of the terminal, and it is for the server to stop this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if server := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(server,), daemon=True).start()


def _end_with(server: BaseProcess) -> None:
    server.join()
    os._exit(0)


def hint(view: SeatView) -> Hint:
    from games.analysis.hint import hint

    return hint(view)


def review_round(turns: Sequence[Turn], score: int) -> RoundReview:
    from games.analysis.review import review_round

    return review_round(turns, score)


def loss_of(events: Sequence[TimedEvent], rules: Rules, seat: int) -> Loss | None:
    from games.analysis.skill import loss_of

    return loss_of([turn for turns in turns_by_round(events, rules, seat) for turn in turns])
