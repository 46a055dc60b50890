import pytest

from games.room import commands as do
from games.room.events import Terms
from games.room.results import outcomes_of
from tests.games.room.evening import Evening

HOST_COMMANDS = [
    do.Start(),
    do.SetRules("pshaw"),
    do.SetOptions({"locked": True}),
    do.SetCpu(3, "expert"),
    do.Arrange((1, 0, 2, 3)),
    do.Remove("ann"),
    do.HandOver(3, "cy"),
    do.Decline("cy"),
    do.Pause(),
]


def occupants(evening):
    return [seat.player or seat.cpu for seat in evening.room.seats]


def test_one_person_has_one_seat_however_often_they_sit():
    evening = Evening("ann", "bob", "bob", "ann", start=False)
    assert occupants(evening) == ["ann", "bob", None, None]


def test_cpus_fill_the_empty_seats_at_the_levels_chosen():
    evening = Evening("ann", start=False)
    evening.do("ann", do.SetCpu(1, "expert"))
    evening.do("bob", do.Sit())
    evening.do("ann", do.Start())
    assert occupants(evening) == ["ann", "expert", "bob", "beginner"]


def test_a_person_takes_a_cpus_seat_before_the_start_when_no_other_is_free():
    evening = Evening("ann", "bob", "cy", start=False)
    evening.do("ann", do.SetCpu(3, "expert"))
    evening.do("di", do.Sit())
    assert occupants(evening) == ["ann", "bob", "cy", "di"]
    assert evening.refusal("ed", do.Sit()) == "room_full"


@pytest.mark.parametrize("command", HOST_COMMANDS, ids=lambda command: type(command).__name__)
@pytest.mark.parametrize("started", [False, True])
def test_only_the_host_runs_the_table(command, started):
    evening = Evening("ann", "bob", start=started)
    assert {evening.refusal(who, command) for who in ("bob", "watcher", None)} == {"not_host"}


def test_every_host_command_is_tried_above():
    assert {type(command) for command in HOST_COMMANDS} == set(do.HostCommand.__args__)


def test_the_host_arranges_seats_and_sets_rules_only_before_the_start():
    evening = Evening("ann", "bob", start=False)
    assert evening.refusal("ann", do.Arrange((0, 0, 1, 2))) == "bad_seat"
    evening.do("ann", do.Arrange((2, 0, 3, 1)))
    evening.do("ann", do.SetRules("pshaw", 3))
    assert occupants(evening) == [None, "ann", "bob"]
    evening.do("ann", do.Start())
    for command in (do.Arrange((0, 1, 2)), do.SetRules("river"), do.Start()):
        assert evening.refusal("ann", command) == "game_started"


def test_fewer_seats_never_unseat_a_person():
    evening = Evening("ann", "bob", "cy", "di", start=False)
    assert evening.refusal("ann", do.SetRules("river", 3)) == "bad_rules"


def test_a_locked_table_admits_nobody_new():
    evening = Evening("ann", start=False, locked=True)
    assert evening.refusal("bob", do.Sit()) == "locked"


def test_a_removed_player_is_replaced_by_a_cpu_and_cannot_come_back():
    evening = Evening("ann", "bob")
    evening.do("ann", do.Remove("bob"))
    assert occupants(evening)[1] == "beginner"
    assert evening.refusal("bob", do.AskSeat()) == "removed"


def test_a_host_who_leaves_passes_the_role_on_at_once():
    evening = Evening("ann", "bob")
    evening.do("ann", do.Leave())
    assert (evening.room.host, occupants(evening)[0]) == ("bob", "beginner")


def test_a_latecomer_gets_a_cpus_seat_at_the_next_deal_and_no_sooner():
    evening = Evening("ann")
    evening.do("cy", do.AskSeat())
    evening.do("ann", do.HandOver(2, "cy"))
    assert (evening.room.seats[2].heir, evening.room.seat_of("cy")) == ("cy", None)
    evening.play_until(lambda: evening.round_number == 2)
    assert evening.room.seat_of("cy") == 2
    evening.play_out()
    assert len(outcomes_of(evening.room)["cy"].rounds) == 12


def test_a_player_who_lost_their_cookie_can_be_given_their_old_seat():
    evening = Evening("ann", "bob", stand_in=None)
    evening.do("bob again", do.AskSeat())
    assert evening.refusal("ann", do.HandOver(1, "bob again")) == "seat_taken"
    evening.drops("bob")
    evening.do("ann", do.HandOver(1, "bob again"))
    evening.play_until(lambda: evening.round_number == 2)
    assert occupants(evening)[1] == "bob again"


def test_a_hand_over_is_called_off_if_the_seats_owner_returns():
    evening = Evening("ann", "bob")
    evening.do("cy", do.AskSeat())
    evening.drops("bob")
    evening.do("ann", do.HandOver(1, "cy"))
    evening.arrives("bob")
    evening.play_until(lambda: evening.round_number == 2)
    assert (occupants(evening)[1], evening.room.asking) == ("bob", ("cy",))


def test_a_seat_goes_only_to_someone_who_asked_and_has_none():
    evening = Evening("ann", "bob")
    evening.do("bob", do.AskSeat())
    assert evening.refusal("ann", do.HandOver(2, "bob")) == "bad_player"
    assert evening.refusal("ann", do.HandOver(2, "stranger")) == "bad_player"


def test_seats_at_a_public_table_stay_as_they_were_dealt():
    evening = Evening("ann", "bob", public=True)
    assert evening.refusal("ann", do.Remove("bob")) == "public_room"
    assert evening.refusal("ann", do.HandOver(2, "cy")) == "public_room"
    assert evening.refusal("ann", do.SetOptions({"public": False})) == "game_started"


def test_a_public_tables_host_cannot_keep_strangers_waiting():
    evening = Evening("ann", "bob", public=True)
    for command in (do.Pause(), do.SetOptions({"timer": 600})):
        assert evening.refusal("ann", command) == "public_room"


def test_someone_whose_request_is_declined_may_watch_and_ask_again():
    evening = Evening("ann")
    evening.do("cy", do.AskSeat())
    evening.do("ann", do.Decline("cy"))
    assert evening.room.asking == ()
    evening.do("cy", do.AskSeat())
    assert evening.room.asking == ("cy",)


def test_a_ranked_game_changes_only_its_pace():
    evening = Evening("ann", terms=Terms(kind="daily"))
    for command in (do.SetCpu(1, "casual"), do.SetOptions({"timer": 5}), do.Leave()):
        assert evening.refusal("ann", command) == "ranked"
    assert evening.refusal("ann", do.TakeHint(evening.room.prompt(0))) == "hints_off"
    assert evening.refusal("bob", do.AskSeat()) == "locked"
    evening.do("ann", do.SetOptions({"pace": "fast"}))
    assert evening.room.options.pace == "fast"


def test_hints_are_on_alone_and_among_friends_only_if_the_host_allows():
    assert Evening("ann").room.hints_allowed
    evening = Evening("ann", "bob")
    evening.play_until_turn_of("bob")
    hint = do.TakeHint(evening.room.prompt(1))
    assert evening.refusal("bob", hint) == "hints_off"
    evening.do("ann", do.SetOptions({"hints": True}))
    evening.do("bob", hint)
    evening.do("bob", hint)
    assert len(evening.room.seats[1].hinted) == 1
