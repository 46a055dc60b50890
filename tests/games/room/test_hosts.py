"""The host's role follows whoever can use it, and comes back."""

from games.room import commands as do
from tests.games.room.evening import Evening


def idle_host():
    evening = Evening("ann", "bob", "cy", timer=10)
    for _timeout in range(2):
        evening.play_until_turn_of("ann")
        assert evening.room.host == "ann"
        evening.wait(10)
    assert evening.room.seats[0].stand_in == "idle"
    return evening


def test_an_idle_hosts_role_passes_until_they_are_back():
    evening = idle_host()
    evening.do("bob", do.Pause())
    evening.do("ann", do.Back())
    assert (evening.room.host, evening.room.paused) == ("ann", True)


def test_with_everyone_idle_the_host_stays_host():
    evening = Evening("ann", "bob", timer=10, pace="normal")
    evening.wait(90)
    assert [seat.stand_in for seat in evening.room.seats[:2]] == ["idle", "idle"]
    assert evening.room.host == "ann"


def test_an_idle_host_who_leaves_has_left_for_good():
    evening = idle_host()
    evening.do("ann", do.Leave())
    assert (evening.room.host, evening.room.lasting_host) == ("bob", "bob")


def test_an_absent_host_keeps_the_role_when_whoever_minds_the_table_leaves():
    evening = Evening("cy", "bob", "ann")
    evening.drops("cy")
    evening.wait(30)
    evening.do("bob", do.Leave())
    assert evening.room.host == "ann"
    evening.arrives("cy")
    assert evening.room.host == "cy"


def test_a_host_whose_seat_was_cleared_is_marked_until_they_sit_again():
    evening = Evening("ann", "bob", start=False)
    evening.do("ann", do.SetOptions({"locked": True}))
    evening.drops("ann")
    evening.wait(30)
    evening.do("bob", do.Remove("ann"))
    assert evening.room.displaced == ("ann",)
    evening.arrives("ann")
    evening.do("ann", do.Sit())
    assert (evening.room.displaced, evening.room.host) == ((), "ann")


def test_the_host_can_remove_a_watcher_but_not_someone_who_was_never_here():
    evening = Evening("ann")
    assert evening.refusal("ann", do.Remove("cy")) == "bad_player"
    evening.arrives("cy")
    evening.do("ann", do.Remove("cy"))
    assert evening.refusal("cy", do.AskSeat()) == "removed"
