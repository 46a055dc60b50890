import os
from contextlib import suppress

import psutil
import pytest

from games.coach.pool import Pool, workers_for
from games.engine import Refusal
from tests.support.processes import wait_until

THOROUGH = "from tests.support import coach; coach.worker.prepare = coach.usual"


def test_a_job_that_kills_its_process_is_refused_and_the_pool_carries_on(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    pool = Pool(workers=1, niceness=3)
    with pytest.raises(Refusal, match="interrupted"):
        pool.run(os._exit, 1)
    assert pool.run(os.nice, 0) == min(os.nice(0) + 3, 19)
    assert pool.run(os.getenv, "OPENBLAS_NUM_THREADS") == "1"


def alive(processes):
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            living += [process] if process.status() != psutil.STATUS_ZOMBIE else []
    return living


def test_the_pool_starts_when_needed_outlives_its_workers_and_dies_with_the_server(new_server):
    server = new_server()
    children = psutil.Process(server.process.pid).children
    ann = server.guest()
    code, socket = ann.start_game(rules={"schedule": [2]})
    socket.wait_for_prompt()
    assert children() == []
    hint = ann.post(f"/api/v1/rooms/{code}/hint").json()
    (worker,) = (child for child in children() if "spawn_main" in " ".join(child.cmdline()))
    worker.kill()
    assert ann.post(f"/api/v1/rooms/{code}/hint").json() == hint
    orphans = children()
    server.kill()
    wait_until(lambda: not alive(orphans), "the pool to end")


def test_a_long_review_holds_up_no_hint_no_table_and_no_shutdown(new_server):
    server = new_server(setup=THOROUGH)
    ann = server.guest()
    long, socket = ann.start_game(seats=3, cpu="beginner", rules={"schedule": [17] * 4})
    socket.play_out()
    for seat in range(3):
        assert ann.get(f"/api/v1/rooms/{long}/review?seat={seat}").status_code == 202
    code, socket = ann.start_game(rules={"schedule": [1]})
    socket.wait_for_prompt()
    assert ann.post(f"/api/v1/rooms/{code}/hint").status_code == 200
    socket.play_out()
    assert ann.get(f"/api/v1/rooms/{long}/review").status_code == 202
    workers = psutil.Process(server.process.pid).children()
    assert server.stop() == 0
    wait_until(lambda: not alive(workers), "the pool to end")


@pytest.mark.parametrize(
    ("cores", "limit", "workers"), [(64, 2**28, 1), (64, 2**30, 2), (64, "max", 2), (2, "max", 1)]
)
def test_a_small_container_on_a_large_host_starts_few_processes(tmp_path, cores, limit, workers):
    (file := tmp_path / "memory.max").write_text(f"{limit}\n")
    assert workers_for(cores, file) == workers
