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
