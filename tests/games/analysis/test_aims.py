"""Whatever a hint says to try must raise the chance of the bid when it happens."""

from itertools import islice

import pytest
from msgspec.structs import replace

from bench.advice import aim_of, is_opposite, positions, rests_on_the_trump_ace, tally
from games.analysis import review
from games.analysis.hint import hint
from games.coach.words import Wording
from games.engine.wording import Phrase
from tests.games.analysis.positions import arranged, mover_view

QUICKLY = 1500
OTHERS = ("2D 3D 3S 4S 3H", "4D 5D 5S 6S 4H")
FOLLOWING = mover_view(
    arranged("7D 3C 4C 5C 2S", "AH KD JD 8S 6C", *OTHERS, moves=(1, 1, 1, 1, "7D"))
)


def advice(view):
    found, wording = hint(view).explanation, Wording(view.rules, ["Ann", "Bo", "Cy", "Di"])
    return wording.reason(found), {move: wording.say(why) for move, why in found.why_not.items()}


def test_the_trump_ace_is_the_one_trick_so_another_is_to_be_lost():
    assert advice(FOLLOWING)[0] == (
        "Try to lose this trick with the J♦. The A♥ is sure to win the one trick that you want."
    )


@pytest.mark.parametrize("bids", [(1, 1, 1, 1), (1, 0, 1, 0)])
def test_so_is_a_trick_that_is_led_from_under_the_trump_ace(bids):
    hands = ("AS JS JH", "2D 3D 3S", "4D 5D 5S", "7D 8D 9D")
    reason, _why_not = advice(mover_view(arranged(*hands, turn_up="2S", moves=bids)))
    aim, fact = reason.split(". ")
    assert "J♠" in aim and "to lose" in aim
    assert fact == "The A♠ is sure to win the one trick that you want."


def test_a_higher_lead_by_a_seat_that_needs_none_may_win_now():
    round_ = arranged("QC 8C 7C 6C 3C", "AH KD JD 8S 6D", *OTHERS, moves=(0, 2, 1, 1))
    _reason, why_not = advice(mover_view(round_))
    assert why_not["8C"] == "The 8♣ could win this trick, which you do not want."


def test_the_check_of_an_aim_catches_one_that_is_the_opposite():
    found = hint(FOLLOWING, QUICKLY)
    wrong = replace(found.explanation, aim=Phrase("Try to win this trick with the %(card)s.", {}))
    assert aim_of(found) == -1 and not is_opposite(FOLLOWING, found)
    assert is_opposite(FOLLOWING, replace(found, explanation=wrong))


@pytest.mark.parametrize(
    ("seed", "wanted", "count"), [("any", bool, 60), ("ace", rests_on_the_trump_ace, 20)]
)
def test_no_aim_is_the_opposite_in_fresh_deals_and_a_large_gap_has_a_reason(seed, wanted, count):
    seen = tally(islice(filter(wanted, positions(seed)), count), QUICKLY, deals=100)
    assert seen["aims"] > count / 8 and seen["large"] > count / 8
    assert seen["opposite"] == 0
    assert seen["It scored less"] <= seen["large"] / 20


def test_a_large_gap_that_is_uncertain_gets_more_deals(monkeypatch):
    looks, look_again = [], review._look_again

    def recorded(*asked):
        found = look_again(*asked)
        played, rival = asked[1]
        looks.append((found.gain(rival, played), found.error(rival, played)))
        return found

    monkeypatch.setattr(review, "_look_again", recorded)
    settled = 0
    for view in islice(positions("uncertain"), 40):
        looks.clear()
        decision = review.price(view, view.legal[-1], 50)
        if looks and 2 < looks[0][0] <= 2 * looks[0][1]:
            assert decision.error < looks[0][1]
            settled += decision.cost > 0
    assert settled
