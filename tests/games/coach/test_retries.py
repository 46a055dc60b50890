from datetime import timedelta

import pytest
from django.utils import timezone

from games import models
from games.engine import Refusal
from games.room import commands as do
from games.room.events import Terms
from games.services.changing import submit
from games.store import log
from tests.games.coach.rooms import advance, finished, refusal, started


def retry(person, row, **asked):
    answer = person.send(row, "retry", asked)
    assert answer.status_code == 201, answer.json()
    return models.Room.objects.get(code=answer.json()["code"])


def sealed():
    closing = timezone.now() + timedelta(hours=1)
    row = models.Room(seed="xyzzy", seal="today", sealed_until=closing)
    return {"room": row, "terms": Terms(kind="daily", cpu_version="beginner-1")}


@pytest.mark.parametrize("cycle", [[], ["S", "D"], [None, "turn"], ["turn", "bidder"]])
def test_a_retry_copies_one_round_s_cards_and_never_the_seed(ann, cycle):
    row = finished(ann, (1, 2), rules={"trump_cycle": cycle})
    again = retry(ann, row, round=2)
    room = log.load(again.pk)
    assert room.game.round.deal == log.load(row.pk).game.rounds[1].deal
    assert room.choice.resolve()[1] == room.rules
    assert (room.rules.schedule, room.seat_of(ann.player.pk)) == ((2,), 0)
    assert list(room.rules.trump_cycle) == cycle[1:]
    assert again.seed != row.seed
    record = ann.get(f"/api/v1/rooms/{advance(again).code}/record").json()
    assert (record["seed"], record["seed_hash"]) == (None, None)


def test_a_retry_knows_its_round_and_game_and_the_result_to_beat(ann):
    row = finished(ann, (1, 2, 1))
    again = retry(ann, row, round=2)
    for tried, before in [(again, row), (retry(ann, advance(again), round=1), again)]:
        earlier = log.load(tried.pk).terms.earlier_try
        round_ = log.load(before.pk).game.rounds[1 if before == row else 0]
        assert (earlier.code, earlier.round, earlier.rounds) == (row.code, 2, 3)
        assert (earlier.bid, earlier.taken) == (round_.bids[0], round_.taken[0])
        assert earlier.score == round_.scores[0]


def test_anyone_with_the_review_can_try_any_seat_s_cards(ann, client):
    row = finished(ann)
    body = {"round": 1, "seat": 2}
    code = client.post(f"/api/v1/rooms/{row.code}/retry", body, "application/json").json()["code"]
    seats = log.load(models.Room.objects.get(code=code).pk).seats
    assert [seat.cpu for seat in seats] == ["beginner", "beginner", None]
    assert seats[2].player not in (None, ann.player.pk)


@pytest.mark.parametrize(
    "asked", [{}, {"round": 0}, {"round": 2}, {"round": "x"}, {"round": 1, "seat": 3}]
)
def test_a_round_or_seat_that_the_game_did_not_have_is_refused(ann, asked):
    assert refusal(ann.send(finished(ann, [1]), "retry", asked)) == (400, "malformed")
    assert models.Room.objects.count() == 1


def test_a_retry_of_a_ranked_game_is_unranked_and_has_hints_and_the_same_cpus(ann):
    again = retry(ann, finished(ann, **sealed()), round=1)
    room = log.load(again.pk)
    assert (room.kind.ranked, room.hints_allowed) == (False, True)
    assert room.terms.cpu_version == "beginner-1"
    assert again.kind == "retry"


def test_sealed_deals_and_their_retries_are_hidden_until_you_have_finished_them(ann, bob):
    row = finished(ann, **sealed())
    again = retry(ann, row, round=1)
    own = started(bob, **sealed())
    for command in (do.Sit(), do.AskSeat()):
        with pytest.raises(Refusal):
            submit(again, bob.player.pk, command)
    assert refusal(bob.send(own, "retry", {"round": 1})) == (409, "not_finished")
    for hidden in (row, advance(again)):
        assert refusal(bob.get(f"/api/v1/rooms/{hidden.code}/review")) == (403, "spoiler")
        assert refusal(bob.send(hidden, "retry", {"round": 1})) == (403, "spoiler")
        assert bob.get(f"/r/{hidden.code}/review").status_code == 403
    advance(own)
    for shown in (row, again):
        page = bob.get(f"/r/{shown.code}/review")
        assert page.status_code == 200
        assert row.seed not in page.text
