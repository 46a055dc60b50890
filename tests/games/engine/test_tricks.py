import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.cards import SUITS, rank_of, winning_play
from games.engine.rules import deck_for
from games.engine.tricks import why_won


@pytest.mark.parametrize(
    ("cards", "trump", "deck", "reason"),
    [
        ("9H QH 2H", "S", "full", ("highest", None)),
        ("9H 2C 3H", None, "full", ("highest", None)),
        ("9H KC QH", "S", "full", ("off_suit", "KC")),
        ("9H AS 9D", None, "full", ("off_suit", "AS")),
        ("9H 2S AH", "S", "full", ("trump", "AH")),
        ("9H AC 2S", "S", "full", ("trump", "9H")),
        ("AH 2S 3S", "S", "full", ("highest_trump", None)),
        ("2S AH", "S", "full", ("highest_trump", None)),
        ("QH KH", "S", "full", ("highest", None)),
        ("QH KH", "S", "spanish", ("outranks", "QH")),
        ("5S AS", "S", "spanish", ("outranks", "5S")),
        ("5H KH", "S", "spanish", ("highest", None)),
        ("QH KC", None, "spanish", ("off_suit", "KC")),
    ],
)
def test_the_reason_names_the_card_that_looked_better(cards, trump, deck, reason):
    assert why_won(tuple(enumerate(cards.split())), trump, deck) == reason


@given(st.data(), st.sampled_from(["full", "spanish"]), st.sampled_from([*SUITS, None]))
def test_every_reason_is_true_of_its_trick(data, deck, trump):
    any_card = st.sampled_from(deck_for(4, deck))
    cards = data.draw(st.lists(any_card, min_size=2, max_size=8, unique=True))
    trick = tuple(enumerate(cards))
    best, led = winning_play(trick, trump)[1], cards[0][1]
    why, beaten = why_won(trick, trump, deck)
    assert beaten != best
    assert beaten in (*cards, None)
    match why:
        case "highest":
            assert best[1] == led != trump
            assert rank_of(best) == max(map(rank_of, cards))
        case "off_suit":
            assert best[1] == led != beaten[1] != trump
        case "trump":
            assert best[1] == trump != led == beaten[1]
        case "highest_trump":
            assert best[1] == trump
        case "outranks":
            assert (deck, beaten[1]) == ("spanish", best[1])
