"""While a part is down, people are told so and lose nothing."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.faults.outages import disk_full, postgres_down, postgres_suspended, sqlite_locked
from tests.support.processes import wait_until
from tests.support.proxy import Proxy
from tests.support.server import Server

pytestmark = pytest.mark.slow


def refused(socket):
    """Waiting in turn, the last of a dozen would outlast the client's patience."""
    refusal = socket.wait_for_message("error")
    return refusal["code"] == "unavailable" and "Try again" in refusal["message"]


@pytest.mark.parametrize(
    ("outage", "cause"),
    [
        (disk_full, "disk is full"),
        (sqlite_locked, "locked"),
        (postgres_down, "does not answer"),
        (postgres_suspended, "does not answer"),
    ],
)
def test_everyone_is_refused_with_a_message_and_can_move_again(outage, cause, new_server, request):
    postgres = request.getfixturevalue("postgres") if "postgres" in outage.__name__ else None
    server = new_server(env={"DATABASE_URL": postgres.migrated_database()} if postgres else {})
    ann, bo = server.guest(), server.client().use_cookies()
    code, first = ann.start_game(cpu="beginner", rules={"schedule": [2, 1]})
    sockets = [first, *(ann.connect(code) for _ in range(11))]
    bid = [socket.wait_for_prompt()["legal"][0] for socket in sockets].pop()
    before = first.state

    with outage([server], postgres), ThreadPoolExecutor(40) as crowd:
        for socket in sockets:
            socket.answer(bid)
        answers = crowd.map(lambda person: person.post("/api/v1/rooms"), [ann, bo] * 15)
        health = ann.get("/healthz")
        assert health.status_code == 503 and cause in health.json()["cause"]
        assert all(map(refused, sockets)) and first.state == before
        codes = {(answer.status_code, answer.json()["error"]["code"]) for answer in answers}
        assert codes == {(503, "unavailable")}
        page = bo.post("/me", data={"name": "Bo"})
        assert (page.status_code, "Try again" in page.text) == (503, True)

    wait_until(lambda: ann.get("/healthz").is_success, "the site to recover")
    first.answer(bid)
    first.play_out()
    assert ann.record(code)["rounds"][0]["bids"][0] == bid
    assert bo.create_room()


def test_silent_connections_are_replaced_and_a_suspended_database_does_not_prevent_stopping(
    new_server, postgres
):
    with Proxy(SimpleNamespace(port=postgres.port)) as network:
        url = postgres.migrated_database().replace(f"127.0.0.1:{postgres.port}", network.url[7:])
        server = new_server(env={"DATABASE_URL": url})
        ann = server.guest()
        _code, socket = ann.start_game(cpu="beginner", rules={"schedule": [2, 1]})
        bid = socket.wait_for_prompt()["legal"][0]
        network.go_silent()
        socket.answer(bid)
        assert refused(socket)
        wait_until(lambda: ann.get("/healthz").is_success, "the site to recover")
        socket.answer(bid)
        socket.wait_for_prompt()
        with postgres_suspended([server], postgres):
            socket.answer(socket.state["prompt"]["legal"][0])
            assert server.stop() == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit a process's files")
def test_on_a_full_disk_a_start_names_the_cause(new_server):
    server = new_server()
    server.stop()
    server.setup = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))"
    told = server.manage("serve", "--port", "0", check=False).stderr
    assert "disk is full" in told and "backup" not in told


def test_a_database_that_cannot_be_opened_where_it_is_can_be_backed_up(new_server, tmp_path):
    """As on a full or read-only disk, SQLite cannot make its index beside the log."""
    server = new_server()
    server.guest("Ann")
    server.kill()
    (index := server.data / "ohhell.sqlite3-shm").unlink()
    index.symlink_to(tmp_path / "missing/index")
    server.manage("backup", tmp_path / "backup")
    elsewhere = Server(tmp_path / "elsewhere")
    elsewhere.manage("restore", tmp_path / "backup")
    assert elsewhere.shell("from games.models import Player; print(Player.objects.get())") == "Ann"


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
