"""A refused message gets its named error, changes nothing and leaves the socket open."""

import pytest
from websockets.exceptions import ConnectionClosed

from games.engine import DECK
from tests.games.live.seating import gather, play_until_turn_of, refusal_of
from tests.support.client import play_out


def test_a_bad_bid(server):
    code, _people, sockets = gather(server, 4)
    dealer = sockets[0].state["round"]["dealer"]
    before = play_until_turn_of(dealer, sockets, "bidding")
    socket, other = sockets[dealer], sockets[dealer - 1]
    prompt = socket.state["prompt"]["id"]

    assert refusal_of(socket, "bid", prompt=prompt, bid=7) == "hook"
    assert "dealer" in socket.state["prompt"]["refused"]["7"]
    for bid in (-1, 8, 10**30):
        assert refusal_of(socket, "bid", prompt=prompt, bid=bid) == "illegal_bid"
    for bid in (True, "1", 1.5, None):
        assert refusal_of(socket, "bid", prompt=prompt, bid=bid) == "malformed"
    assert refusal_of(socket, "bid", prompt=prompt - 1, bid=1) == "stale_prompt"
    assert refusal_of(socket, "play", prompt=prompt, card=socket.state["hand"][0]) == "stale_prompt"
    assert refusal_of(other, "bid", prompt=prompt, bid=1) == "stale_prompt"
    assert refusal_of(server.guest().connect(code), "bid", prompt=prompt, bid=1) == "not_seated"
    assert refusal_of(sockets[1], "start") == "not_host"
    for frame in ("{", "[]", b"\x00"):
        socket.connection.send(frame)
        assert socket.wait_for_message("error")["code"] == "malformed"

    socket.answer(1)
    assert socket.wait_for(lambda state: state["phase"] == "playing")["seq"] == before["seq"] + 1


def test_a_bad_card(server):
    _code, (_ann,), (socket,) = gather(server, 1, preset="pshaw")
    state = socket.play_out(
        until=lambda state: (
            state["phase"] == "playing" and state["prompt"] and state["prompt"]["refused"]
        )
    )
    prompt, hand = state["prompt"], state["hand"]
    off_suit = next(card for card in hand if card not in prompt["legal"])
    not_held = next(card for card in DECK if card not in hand)
    assert refusal_of(socket, "play", prompt=prompt["id"], card=off_suit) == "must_follow_suit"
    assert refusal_of(socket, "play", prompt=prompt["id"], card=not_held) == "card_not_held"
    assert refusal_of(socket, "play", prompt=prompt["id"], card="1X") == "malformed"
    socket.answer(prompt["legal"][0].lower())
    played = socket.wait_for(lambda later: later["seq"] > state["seq"])
    assert prompt["legal"][0] not in played["hand"]


def test_two_devices_that_race_and_resend_make_each_decision_once(server):
    ann = server.guest()
    code, phone = ann.start_game(rules={"schedule": "5 4 5"})
    laptop, decisions = ann.connect(code), set()

    def race(state):
        if state["prompt"]["id"] not in decisions:
            decisions.add(state["prompt"]["id"])
            for device, choice in ((laptop, 0), (phone, -1), (laptop, -1)):
                device.state = state
                device.answer(state["prompt"]["legal"][choice])

    while phone.state["phase"] != "finished":
        if phone.state["prompt"]:
            race(phone.state)
        phone.receive()

    rounds = ann.record(code)["rounds"]
    assert len(decisions) == 3 + 14
    for round_ in rounds:
        played = [card for seat, card in round_["plays"] if seat == 0]
        assert sorted(played) == sorted(round_["hands"][0])
    refused = []
    for device in (phone, laptop):
        device.send("no such message")
        while device.wait_for_message("error")["code"] != "malformed":
            pass
        refused += [message["code"] for message in device.messages if message["type"] == "error"]
    assert refused.count("stale_prompt") == 2 * len(decisions)


def test_two_people_who_race_for_the_last_seat_get_one_seat_and_one_message(server):
    code, _people, _sockets = gather(server, 3, start=False)
    rivals = [server.guest().connect(code) for _ in range(2)]
    for rival in rivals:
        rival.send("sit")
    for rival in rivals:
        while not all(rival.state["seats"]):
            rival.receive()
    winner, loser = sorted(rivals, key=lambda rival: rival.state["you"] is None)
    assert (winner.state["you"], loser.state["you"]) == (3, None)
    while not (errors := [each for each in loser.messages if each["type"] == "error"]):
        loser.receive()
    assert [error["code"] for error in errors] == ["room_full"]


def test_a_removed_player_is_told_and_shown_nothing_more(server):
    code, (_ann, bob), (anns, bobs) = gather(server, 2)
    play_until_turn_of(1, [anns, bobs])
    anns.send("remove", player=bobs.state["me"])
    told = len(bobs.messages)
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            bobs.receive()
    assert closed.value.rcvd.code == 4403
    assert [each.get("code") for each in bobs.messages[told:] if each["type"] != "presence"] == [
        "removed"
    ]
    with pytest.raises(AssertionError, match="removed"):
        bob.connect(code)
    assert play_out([anns])["phase"] == "finished"


def test_a_socket_with_no_room_or_a_wrong_token_is_told_why(server):
    code = server.guest().create_room()
    with pytest.raises(AssertionError, match="unknown_room"):
        server.guest().connect("CCCCCCC")
    with pytest.raises(AssertionError, match="bad_token"):
        server.client("not-a-token").connect(code)
    assert refusal_of(server.client().connect(code.lower()), "sit") == "no_player"


def test_a_host_who_is_off_sending_the_link_is_still_the_host(server):
    friend = server.guest().connect(server.guest().create_room())
    friend.send("sit")
    assert refusal_of(friend, "start") == "not_host"
