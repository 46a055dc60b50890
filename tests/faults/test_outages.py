"""While a part is down, people are told so and lose nothing."""

import os
import signal
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.support.processes import wait_until


@contextmanager
def database_down(server, postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def disk_full(server, postgres):
    """No file may grow past a size that the log stays under and the database is over."""
    if sys.platform != "linux":
        pytest.skip("needs Linux, to limit the files of a running process")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("outage", [database_down, disk_full])
def test_a_move_is_refused_with_a_message_and_can_be_made_again(outage, new_server, request):
    postgres = request.getfixturevalue("postgres") if outage is database_down else None
    server = new_server(env={"DATABASE_URL": postgres.new_database()} if postgres else {})
    ann, bo = server.guest(), server.client().use_cookies()
    code, socket = ann.start_game(cpu="beginner", rules={"schedule": [2, 1]})
    bid = socket.wait_for_prompt()["legal"][0]
    before = socket.state

    with outage(server, postgres):
        socket.answer(bid)
        refusal = socket.wait_for_message("error")
        assert (refusal["code"], socket.state) == ("unavailable", before)
        assert "Try again" in refusal["message"]
        for person in (ann, bo):
            answer = person.post("/api/v1/rooms")
            assert (answer.status_code, answer.json()["error"]["code"]) == (503, "unavailable")
        page = bo.post("/me", data={"name": "Bo"})
        assert (page.status_code, "Try again" in page.text) == (503, True)
        assert ann.get("/healthz").status_code == 503 or outage is disk_full

    socket.answer(bid)
    socket.play_out()
    assert ann.record(code)["rounds"][0]["bids"][0] == bid
    assert bo.create_room()


def test_play_goes_on_while_redis_hangs_and_talk_crosses_processes_after_it(new_server, redis):
    env = {"REDIS_URL": redis.url, "OHHELL_RATE_LIMITS": "on"}
    first = new_server(env=env)
    second = new_server(env=env, data=first.data)
    ann = first.guest()
    code, here = ann.start_game(cpu="beginner")
    there = ann.connect(code, via=second)
    here.wait_for_prompt()

    os.kill(redis.process.pid, signal.SIGSTOP)
    try:
        seq = here.state["seq"]
        here.answer(here.state["prompt"]["legal"][0])
        there.wait_for(lambda state: state["seq"] > seq)
        assert second.guest().connect(code).state["seq"] > seq
        assert ann.get("/healthz").json() == {"database": True, "channel_layer": False}
        assert ann.post("/api/v1/quick-match").is_success
    finally:
        redis.kill()
    redis.start()

    def heard():
        first.guest().connect(code).send("chat", text="Anyone there?")
        with pytest.raises(TimeoutError):
            there.wait_for(lambda state: False, timeout=0.5)
        return any(message["type"] == "chat" for message in there.messages)

    wait_until(heard, "talk to cross")
