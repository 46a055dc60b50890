"""The passing of time in a game by correspondence."""

import pytest

from games.engine import Refusal, make_rules
from games.protocol.recap import recap_of
from games.room import commands as do
from games.room import events as ev
from games.room.due import awaited
from games.room.options import Options
from tests.games.room.evening import Evening

HOUR, DAY = 3600, 86_400


def apart(*people, **options):
    return Evening(*people or ("ann", "bo"), correspondence=True, **options)


def movers(evening):
    return [event.by for _at, event in evening.log if isinstance(event, ev.Moved)]


@pytest.mark.parametrize(
    "asked",
    [
        {"timer": 601},
        {"timer": 259_201, "correspondence": True},
        {"public": True, "correspondence": True},
        {"correspondence": "yes"},
    ],
)
def test_options_that_cannot_be_played_are_refused(asked):
    with pytest.raises(Refusal) as caught:
        Options().changed(asked)
    assert caught.value.code == "bad_options"


def test_going_live_drops_a_timer_that_only_correspondence_allows():
    slow = Options().changed({"correspondence": True, "timer": 259_200})
    assert slow.changed({"correspondence": False}) == Options()


def test_with_no_limit_the_game_waits_for_ever_and_nobody_is_stood_in_for():
    evening = apart(stand_in=0)
    evening.play_until_turn_of("bo")
    before = evening.room
    evening.drops("bo")
    evening.wait(2 * DAY)
    evening.drops("ann")
    evening.wait(400 * DAY)
    assert evening.room is before
    assert awaited(before) == ["bo"]


def test_cpus_reply_with_nobody_connected_and_without_pauses():
    evening = apart(pace="relaxed")
    evening.wait(60)
    evening.play_until_turn_of("ann")
    evening.do("ann", evening.answer("ann"))
    evening.wait(60)
    evening.drops("ann", "bo")
    evening.do("bo", evening.answer("bo"))
    assert awaited(evening.room) == ["ann"]


def test_looking_in_does_not_restart_the_timer():
    evening = apart(timer=DAY)
    evening.drops("ann", "bo")
    evening.wait(DAY - 10)
    evening.arrives(evening.waiting_for)
    assert evening.seconds_left == 10
    evening.wait(10)
    assert movers(evening).count("timeout") == 1


def test_a_game_that_everyone_forgets_ends_after_two_timeouts_each():
    evening = apart(timer=DAY)
    evening.drops("ann", "bo")
    evening.wait(4 * DAY)
    assert (evening.room.phase, movers(evening).count("timeout")) == ("finished", 4)


def test_a_live_game_can_be_finished_by_correspondence_and_its_stand_ins_step_down():
    evening = Evening("ann", "bo")
    evening.drops("bo")
    evening.wait(30)
    assert evening.room.seats[1].stand_in == "away"
    evening.do("ann", do.SetOptions({"correspondence": True, "timer": DAY}))
    assert (evening.room.seats[1].stand_in, evening.seconds_left) == (None, DAY)


def test_the_host_stays_host_while_away_until_the_table_has_been_stuck_for_three_days():
    evening = apart(rules=make_rules(seats=2), start=False)
    assert awaited(evening.room) == ["ann"]
    evening.drops("ann")
    evening.wait(3 * DAY - 1)
    assert evening.room.host == "ann"
    evening.wait(1)
    assert (evening.room.host, awaited(evening.room)) == ("bo", ["bo"])
    evening.arrives("ann")
    assert evening.room.host == "ann"


def test_forced_cards_are_played_only_for_those_who_allow_it():
    evening = apart()
    evening.do("ann", do.AutoPlay())
    assert evening.refusal("cy", do.AutoPlay()) == "not_seated"
    fewest = {"ann": 99, "bo": 99}
    while evening.room.phase != "finished":
        player, round_ = evening.waiting_for, evening.room.game.round
        if round_.phase == "playing":
            legal = round_.legal_cards(evening.room.seat_of(player))
            fewest[player] = min(fewest[player], len(legal))
        evening.do(player, evening.answer(player))
    assert fewest == {"ann": 2, "bo": 1}
    assert not evening.room.stood_in


def test_a_live_game_plays_no_forced_card():
    evening = Evening("ann")
    evening.do("ann", do.AutoPlay())
    evening.play_out()
    assert "forced" not in movers(evening)


def test_a_recap_holds_what_followed_the_last_look_and_no_card_that_is_still_held():
    evening = apart("ann", timer=HOUR, rules=make_rules(overrides={"schedule": [5, 5]}))
    looked = evening.room.seq
    evening.drops("ann")
    evening.wait(HOUR)
    assert recap_of(evening.log, 0, looked).played_for_you == 1
    evening.arrives("ann")
    evening.play_until(lambda: len(evening.room.game.round.plays) >= 16)
    assert recap_of(evening.log, 0, evening.room.seq).tricks == []

    evening.play_until(lambda: evening.round_number == 2)
    first = evening.room.game.rounds[0]
    missed = recap_of(evening.log, 0, 0)
    assert (missed.rounds, missed.played_for_you, missed.earlier_tricks) == ([1], 0, 0)
    assert [(trick.plays, trick.winner) for trick in missed.tricks] == [
        (first.last_trick, first.leader)
    ]
