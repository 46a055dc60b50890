from itertools import pairwise

from games.room import commands as do
from games.room.events import Moved, Terms
from games.room.results import outcomes_of
from tests.games.room.evening import Evening


def test_a_cpu_stands_in_after_thirty_seconds_until_the_player_returns():
    evening = Evening("ann", "bob")
    evening.play_until_turn_of("bob")
    evening.drops("bob")
    evening.wait(29.9)
    assert evening.waiting_for == "bob"
    evening.wait(0.1)
    assert (evening.room.seats[1].stand_in, evening.waiting_for) == ("away", "ann")
    evening.arrives("bob")
    assert evening.room.seats[1].stand_in is None
    evening.play_out()
    assert evening.room.stood_in == {(1, 1)}


def test_the_host_can_wait_longer_or_for_ever():
    for wait, stand_ins in ((120, [None, "away"]), (None, [None, None])):
        evening = Evening("ann", "bob", stand_in=wait)
        evening.drops("bob")
        for expected in stand_ins:
            evening.wait(100)
            assert evening.room.seats[1].stand_in == expected


def test_with_nobody_connected_the_game_keeps_for_weeks():
    evening = Evening("ann", "bob", timer=30)
    evening.drops("ann", "bob")
    before = evening.room
    evening.wait(60 * 86_400)
    evening.arrives("ann")
    assert evening.room is before
    assert evening.seconds_left == 30, "nobody loses time to a game that had stopped"


def test_the_host_role_passes_on_and_comes_back():
    evening = Evening("ann", "bob")
    evening.drops("ann")
    evening.wait(30)
    assert evening.room.host == "bob"
    evening.play_until(lambda: evening.round_number == 3)
    evening.arrives("ann")
    assert evening.room.host == "ann"


def test_a_waiting_room_whose_host_has_gone_can_still_start():
    evening = Evening("ann", "bob", start=False)
    evening.drops("ann")
    evening.wait(30)
    evening.do("bob", do.Start())
    evening.play_out()
    assert outcomes_of(evening.room)["ann"].rounds == []


def test_there_is_no_timer_among_friends_and_thirty_seconds_in_public():
    assert Evening("ann", "bob").seconds_left is None
    assert Evening("ann", "bob", public=True).seconds_left == 30


def test_a_timeout_makes_one_move_and_two_in_a_row_bring_a_stand_in():
    evening = Evening("ann", "bob", timer=10)
    for stand_in in (None, "idle"):
        evening.play_until_turn_of("bob")
        evening.wait(10)
        assert evening.room.seats[1].stand_in == stand_in
    movers = [e.by for _at, e in evening.log if isinstance(e, Moved) and e.seat == 1]
    assert movers[:2] == ["timeout", "timeout"]
    evening.do("bob", do.Back())
    evening.play_until_turn_of("bob")
    assert (evening.room.seats[1].stand_in, evening.seconds_left) == (None, 10)


def test_a_move_between_two_timeouts_starts_the_count_again():
    evening = Evening("ann", "bob", timer=10)
    for _ in range(2):
        evening.play_until_turn_of("bob")
        evening.wait(10)
        evening.play_until_turn_of("bob")
        evening.do("bob", evening.answer("bob"))
    assert evening.room.seats[1].stand_in is None


def test_a_pause_stops_moves_and_the_timer():
    evening = Evening("ann", "bob", timer=10)
    player = evening.waiting_for
    move = evening.answer(player)
    evening.do("ann", do.Pause())
    evening.wait(600)
    assert evening.refusal(player, move) == "paused"
    evening.do("ann", do.Pause(False))
    assert (evening.waiting_for, evening.seconds_left) == (player, 10)


def test_a_finished_trick_stays_before_a_cpu_leads_or_the_next_deal():
    evening = Evening("ann", pace="normal")
    while evening.room.phase != "finished":
        if evening.room.prompt(0):
            evening.do("ann", evening.answer("ann"))
        evening.wait(0.25)
    cards = [(at, e) for at, e in evening.log if isinstance(e, Moved) and isinstance(e.move, str)]
    gaps = [lead[0] - last[0] for last, lead in list(pairwise(cards))[3::4] if lead[1].seat]
    assert gaps and min(gaps) >= 1500


def test_a_room_with_a_starting_time_starts_then_or_when_it_fills():
    evening = Evening("ann", start=False, terms=Terms(starts_at=1_015_000))
    evening.wait(14.9)
    assert evening.room.phase == "waiting"
    evening.wait(0.1)
    assert evening.room.phase == "bidding"
    full = Evening("ann", "bob", "cy", "di", start=False, terms=Terms(starts_at=1_015_000))
    assert full.room.phase == "bidding"


def test_a_table_that_starts_by_itself_frees_the_seat_of_someone_who_has_gone():
    evening = Evening("ann", "bob", "cy", start=False, terms=Terms(starts_at=1_015_000))
    evening.drops("ann")
    evening.wait(4.9)
    assert evening.room.people == ["ann", "bob", "cy"]
    evening.wait(0.1)
    assert (evening.room.people, evening.room.host) == (["bob", "cy"], "bob")
    evening.wait(9)
    evening.drops("cy")
    evening.wait(4.9)
    assert evening.room.phase == "waiting"
    evening.wait(0.1)
    assert (evening.room.phase, evening.room.people) == ("bidding", ["bob"])


def test_someone_just_seated_has_time_to_connect_and_the_deal_waits_for_them():
    evening = Evening("ann", "bob", "cy", start=False, terms=Terms(starts_at=1_015_000))
    evening.wait(10)
    evening.do("di", do.Sit())
    evening.wait(4)
    assert (evening.room.phase, len(evening.room.people)) == ("waiting", 4)
    evening.arrives("di")
    assert evening.room.phase == "bidding"


def test_whoever_minds_the_table_cannot_shut_its_host_out():
    evening = Evening("ann", "bob", start=False)
    evening.drops("ann")
    evening.wait(30)
    evening.do("bob", do.Remove("ann"))
    evening.arrives("ann")
    evening.do("ann", do.Sit())
    assert evening.room.host == "ann"
