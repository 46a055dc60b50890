import pytest

from games.engine import Refusal, view_of, winning_play
from games.engine.cards import parse_card
from tests.games.engine.tables import after, dealt, in_play, laid


def refusal_of(round_, move, seat=None):
    with pytest.raises(Refusal) as caught:
        round_.after(round_.to_move[0] if seat is None else seat, move)
    return caught.value.code, str(caught.value)


@pytest.mark.parametrize(
    ("trick", "trump", "winner"),
    [
        ("5C AS 2H KC", "H", "2H"),
        ("5C AS 2H KC", "D", "KC"),
        ("5C AS 2H KC", None, "KC"),
        ("5C AS 2H 4C", None, "5C"),
        ("AC 2H 3H KC", "H", "3H"),
        ("TH 9H JH AS", "H", "JH"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(trick, trump, winner):
    assert winning_play(list(enumerate(trick.split())), trump)[1] == winner


@pytest.mark.parametrize(
    ("earlier", "legal"),
    [((2, 0, 1), (0, 1, 3, 4, 5)), ((2, 2, 1), (1, 2, 3, 4, 5)), ((3, 2, 1), (0, 1, 2, 3, 4, 5))],
)
def test_the_dealer_may_not_make_the_bids_add_up(earlier, legal):
    assert after(dealt(5), *earlier).legal_bids(3) == legal


def test_only_the_dealer_is_hooked():
    assert after(dealt(5), 2, 0).legal_bids(2) == (0, 1, 2, 3, 4, 5)


@pytest.mark.parametrize(("cards", "hooked"), [(3, False), (4, True)])
def test_the_hook_can_start_from_a_hand_size(cards, hooked):
    round_ = after(dealt(cards, hook_from=4), 0, 0, 0)
    assert (cards not in round_.legal_bids(3)) == hooked


def test_a_refused_bid_names_its_rule():
    round_ = after(dealt(5), 2, 0, 1)
    assert refusal_of(round_, 2)[0] == "hook"
    assert refusal_of(round_, 6) == refusal_of(round_, -1) == ("illegal_bid", "Bid from 0 to 5.")
    assert refusal_of(round_, 1, seat=0)[0] == refusal_of(round_, "JS")[0] == "out_of_turn"


def test_a_seat_must_follow_suit_with_a_card_that_it_holds():
    round_ = after(in_play("AC 2D", "2C AH", "3D 4D", trump="H"), "AC")
    assert round_.legal_cards(1) == ("2C",)
    assert refusal_of(round_, "AH") == (
        "must_follow_suit",
        "You have clubs, so you must follow suit.",
    )
    assert refusal_of(round_, "3D")[0] == "card_not_held"


def test_a_void_seat_plays_anything_unless_it_must_trump():
    hands = ("AC 2D 3D", "KH 2S 5D", "2H AH 4D")
    assert after(in_play(*hands, trump="H"), "AC").legal_cards(1) == ("KH", "2S", "5D")
    strict = after(in_play(*hands, trump="H", must_trump=True), "AC")
    assert refusal_of(strict, "2S") == ("must_trump", "You have no clubs, so you must trump.")
    assert after(strict, "KH").legal_cards(2) == ("2H", "AH"), "nobody has to overtrump"


def test_under_must_beat_a_seat_follows_or_trumps_higher_if_it_can():
    hands = ("TC 2D 3D", "KC 2C AH", "2H 2S 5D", "AS 4H 3S")
    round_ = after(in_play(*hands, trump="H", must_beat=True), "TC")
    assert (refusal_of(round_, "2C")[0], refusal_of(round_, "AH")[0]) == (
        "must_beat",
        "must_follow_suit",
    )
    assert after(round_, "KC").legal_cards(2) == ("2H",)
    assert after(round_, "KC", "2H").legal_cards(3) == ("4H",)


@pytest.mark.parametrize(("must_trump", "legal"), [(False, ("2H", "2S")), (True, ("2H",))])
def test_a_seat_that_cannot_beat_is_bound_only_by_the_other_rules(must_trump, legal):
    round_ = in_play("TC 2D", "AH 3D", "2H 2S", trump="H", must_beat=True, must_trump=must_trump)
    assert after(round_, "TC", "AH").legal_cards(2) == legal


def test_a_refusal_names_the_suit_as_the_deck_does():
    round_ = after(in_play("AD 5C", "5D AH", trump="H", deck="spanish"), "AD")
    assert refusal_of(round_, "AH")[1] == "You have oros, so you must follow suit."


def test_trump_is_led_only_once_broken_or_when_nothing_else_is_held():
    round_ = in_play("AH 2C 2S", "KH 3H 4D", "3C 4C 5C", trump="H", break_trump=True)
    assert refusal_of(round_, "AH")[0] == "trump_not_broken"
    assert after(round_, "2C", "3H", "3C").legal_cards(1) == ("KH", "4D")
    only_trumps = in_play("AH 2H", "2C 3C", "4C 5C", trump="H", break_trump=True)
    assert only_trumps.legal_cards(0) == ("AH", "2H")


def test_the_winner_of_a_trick_leads_the_next():
    round_ = after(in_play("2C 2D", "3C 3D", "AC 4D"), "2C", "3C", "AC")
    assert (round_.taken, round_.to_move) == ((0, 0, 1), (2,))


def test_simultaneous_bids_come_in_any_order_and_show_together():
    round_ = dealt(2, bidding="simultaneous").after(3, 2).after(1, 0)
    assert round_.to_move == (0, 2)
    assert view_of(round_, 0).bids == (None,) * 4
    assert view_of(round_, 3).bids == (None, None, None, 2)
    assert view_of(round_.after(0, 0).after(2, 0), 0).bids == (0, 0, 0, 2)


def test_a_rounds_moves_replay_it_in_the_order_of_their_steps():
    start = laid("2C 2D", "3C 3D", "AC 4D", bidding="simultaneous")
    end = after(start.after(2, 1).after(0, 0).after(1, 2), "2C", "3C", "AC", "4D")
    round_ = start
    for step, (seat, move) in enumerate(end.moves):
        assert round_.current_phase.step(round_, seat) == step
        round_ = round_.after(seat, move)
    assert round_ == end


def test_a_forehead_round_shows_every_card_but_ones_own():
    round_ = laid("AS", "2H", "3D", forehead=True)
    view = view_of(round_, 1)
    assert (view.hand, view.foreheads) == ((), ("AS", None, "3D"))
    assert view_of(after(round_, 0, 0, 0), 0).legal == ()


@pytest.mark.parametrize("typed", ["TD", "td", "10D", "10 ♦", " 10♦\ufe0f "])
def test_a_card_reads_as_people_write_it(typed):
    assert parse_card(typed) == "TD"
