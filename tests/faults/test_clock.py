"""A machine's clock is stepped, by its owner or by NTP, while people play."""

from datetime import UTC, datetime

import pytest

from tests.faults.outages import STEPPING_CLOCK
from tests.games.live.seating import gather, latest, play_until_turn_of
from tests.support.client import play_out
from tests.support.processes import wait_until
from tests.support.server import Server

pytestmark = pytest.mark.slow

HOUR = 3600


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    noon = datetime(2030, 1, 1, 12, tzinfo=UTC)
    with Server(tmp_path_factory.mktemp("clock"), clock=noon, setup=STEPPING_CLOCK) as server:
        yield server


def test_after_a_step_back_cpus_play_on_at_open_tables_and_at_those_opened_later(server):
    ann = server.guest()
    code = ann.create_room(cpu="beginner", rules={"schedule": [1]}, options={"pace": "fast"})
    left = ann.connect(code)
    left.send("start")
    left.answer(left.wait_for_prompt()["legal"][0])
    left.wait_for(lambda state: state["seats"][state["you"]]["bid"] is not None)
    left.close()
    _code, staying = ann.start_game(
        cpu="beginner", rules={"schedule": [1]}, options={"pace": "fast"}
    )
    staying.answer(staying.wait_for_prompt()["legal"][0])
    staying.wait_for(lambda state: state["seats"][state["you"]]["bid"] is not None)
    server.advance_clock(-HOUR)
    for socket in (ann.connect(code), staying):
        assert socket.play_out()["phase"] == "finished"


@pytest.mark.parametrize("step", [HOUR, -HOUR])
def test_a_step_costs_nobody_their_turn_or_their_seat_and_gives_nobody_an_hour(server, step):
    code, people, sockets = gather(server, 2, options={"timer": 300, "stand_in": 60})
    before = play_until_turn_of(1, sockets)
    sockets[0].close()
    then = latest(sockets[1], "presence", lambda presence: presence["away"])["now"]
    server.advance_clock(step)
    after = sockets[1].wait_for(lambda state: state["seq"] > before["seq"])
    now = latest(sockets[1], "presence", lambda told: abs(told["now"] - then) > 600_000)["now"]
    assert (after["round"], after["seats"]) == (before["round"], before["seats"])
    assert after["deadline"] - now == pytest.approx(300_000, abs=30_000)
    assert play_out([people[0].connect(code), sockets[1]])["phase"] == "finished"


def test_a_step_over_a_deadline_by_correspondence_costs_nobody_their_turn(server):
    code, people, sockets = gather(server, 2, options={"timer": HOUR, "correspondence": True})
    before = play_until_turn_of(1, sockets)
    for socket in sockets:
        socket.close()
    server.advance_clock(2 * HOUR)
    recap = f"/api/v1/rooms/{code}/recap"
    wait_until(lambda: people[1].get(recap, params={"after": 1}).json()["seq"] > before["seq"])
    after = people[1].connect(code).state
    assert after["round"] == before["round"] and after["deadline"] > before["deadline"]
