"""People at one table of a running server."""

from tests.support.client import play_out


def gather(server, count, *, servers=None, start=True, **options):
    """A room's code, its people and their sockets. `servers` says where each one connects."""
    people = [server.guest(f"Player {number}") for number in range(count)]
    code = people[0].create_room(**options)
    sockets = []
    for person, via in zip(people, servers or [server] * count, strict=True):
        sockets.append(person.connect(code, via=via))
        sockets[-1].send("sit")
        sockets[-1].wait_for(lambda state: state["you"] is not None)
    if start:
        sockets[0].send("start")
        for socket in sockets:
            socket.wait_for(lambda state: state["phase"] != "waiting")
    return code, people, sockets


def play_until_turn_of(seat, sockets, phase="playing", cards_down=None):
    def is_turn(state):
        down = len(state["round"]["plays"]) % len(state["seats"])
        return (state["phase"], state["waiting_for"]) == (phase, [seat]) and (
            cards_down is None or down in cards_down
        )

    state = play_out(sockets, until=is_turn)
    assert is_turn(state), "the game ended first"
    return state


def refusal_of(socket, type, **fields):
    socket.send(type, **fields)
    return socket.wait_for_message("error")["code"]


def latest(socket, type, condition=lambda message: True):
    """The first message of that type to meet the condition, whether read already or not."""
    told = [message for message in socket.messages if message["type"] == type][-1:]
    while not (told and condition(told[0])):
        told = [socket.wait_for_message(type)]
    return told[0]
