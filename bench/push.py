"""Time what notifications add to moves when nobody is subscribed: python -m bench.push"""

import time
from statistics import median

from bench.timing import scratch_site

TABLES = 1_000
MOVES_A_COMMIT = 10
REPEATS = 21


def main() -> None:
    from games.models import Player
    from games.push.notifier import Notifier
    from games.room.state import Seat
    from games.services.opening import open_room
    from games.store import log
    from ohhell_site.storage import schema

    schema.migrate()
    moves = []
    for _table in range(TABLES):
        people = [Player.objects.create_guest().pk for _seat in range(4)]
        room = open_room(people[0], seats=[Seat(player) for player in people], start=True)
        state = log.load(room.pk)
        moves.append(log.Addition(room.pk, [], state, state))

    notifier, notes, passes = Notifier(), [], []
    for _repeat in range(REPEATS):
        began = time.thread_time()
        for first in range(0, TABLES, MOVES_A_COMMIT):
            log.committed.send(None, additions=moves[first : first + MOVES_A_COMMIT])
        noted = time.thread_time()
        notifier.make_pass(0)
        notes.append(noted - began)
        passes.append(time.thread_time() - noted)
    print(f"Noting a move: {median(notes) / TABLES * 1e6:.1f} µs of CPU")
    print(f"A pass over {TABLES:,} tables: {median(passes) * 1e3:.1f} ms of CPU")


if __name__ == "__main__":
    with scratch_site(None):
        main()
