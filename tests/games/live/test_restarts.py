from datetime import UTC, datetime

from tests.games.live.seating import gather, play_until_turn_of
from tests.support.client import play_out


def test_after_kill_9_in_mid_trick_everyone_finds_what_they_last_saw(new_server):
    server = new_server(clock=datetime(2030, 1, 1, tzinfo=UTC))
    code, people, sockets = gather(server, 2, options={"timer": 600})
    play_until_turn_of(1, sockets, cards_down=(1, 2, 3))
    server.kill()
    server.start()
    again = [person.connect(code) for person in people]
    assert [socket.state for socket in again] == [socket.state for socket in sockets]
    assert again[1].state["deadline"]
    assert play_out(again)["phase"] == "finished"


def test_nobody_loses_time_while_the_server_is_away(new_server):
    server = new_server(clock=datetime(2030, 1, 1, tzinfo=UTC))
    code, people, sockets = gather(server, 2, options={"timer": 30})
    before = play_until_turn_of(1, sockets)
    server.stop()
    server.advance_clock(300)
    server.start()
    early = people[0].connect(code)
    assert early.state["deadline"] - early.wait_for_message("presence")["now"] == 30_000
    server.advance_clock(20)
    assert people[1].connect(code).state["seq"] == before["seq"]
