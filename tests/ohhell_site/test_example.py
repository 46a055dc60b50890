"""examples/player.py, run as its readers would run it."""

import os
import re
import sys
from contextlib import contextmanager
from subprocess import PIPE, STDOUT, Popen

from tests.support.processes import PATIENCE, ROOT


@contextmanager
def example(link):
    command = [sys.executable, "-I", ROOT / "examples/player.py", link]
    env = os.environ | {"no_proxy": "*"}
    with Popen(command, stdout=PIPE, stderr=STDOUT, text=True, env=env) as run:
        try:
            yield run
        finally:
            run.kill()


def printed_by(run):
    return run.communicate(timeout=PATIENCE)[0]


def test_it_plays_a_whole_game_against_cpus(server):
    with example(server.url) as run:
        printed = printed_by(run)
    record = server.client().record(re.search(r"/r/(\w+)/review", printed)[1])
    assert len(record["rounds"]) == 13
    assert f". Example: {record['totals'][0]}\n" in printed


def test_it_joins_a_table_by_its_link_and_comes_back_after_a_restart(new_server):
    server = new_server()
    ann = server.guest()
    code = ann.create_room(cpu="beginner", rules={"schedule": [2, 1]})
    with example(f"{server.url}/r/{code}") as run:
        ann.connect(code).wait_for(lambda state: state["seats"][1])
        server.restart()
        socket = ann.connect(code)
        socket.send("start")
        total = socket.play_out()["seats"][1]["total"]
        assert f". Example: {total}\n" in printed_by(run)
    assert ann.record(code)["rounds"][0]["stand_ins"] == []


def test_it_says_why_it_cannot_sit_down_and_stops(server):
    started = server.guest().create_room(start=True)
    for code, reason in [("CCCCCC", "There is no table"), (started, "already started")]:
        with example(f"{server.url}/r/{code}") as run:
            assert reason in printed_by(run)
