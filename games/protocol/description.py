"""A set of rules put into words."""

from itertools import groupby, pairwise

from django.utils.translation import gettext, ngettext
from msgspec import Struct

from games.engine import PRESETS, Refusal, Rules, make_rules
from games.engine.cards import SUIT_NAMES
from games.engine.scoring import SCORINGS, ScoringName
from games.room.options import PAUSES, Pace

_THINKING = 2_500
"""Milliseconds that a move takes on average, in a guess at a game's length."""
_EXAMPLE_CARDS = 5


class ScoringText(Struct):
    id: ScoringName
    name: str
    made: str
    missed: str
    example: str


class Description(Struct):
    name: str
    summary: str
    sentences: list[str]
    scoring: ScoringText
    rounds: int
    minutes: int


def describe(preset: str, rules: Rules, pace: Pace = "normal") -> Description:
    scoring, rounds, pauses = describe_scoring(rules), len(rules.schedule), PAUSES[pace]
    tricks = sum(rules.schedule)
    length = (tricks + rounds) * rules.seats * _THINKING + tricks * pauses.trick
    summary = ngettext(
        "%(seats)s seats, %(rounds)s round: %(hands)s",
        "%(seats)s seats, %(rounds)s rounds: %(hands)s",
        rounds,
    ) % {"seats": rules.seats, "rounds": rounds, "hands": outline(rules.schedule)}
    return Description(
        name=name_of(preset, rules),
        summary=summary,
        sentences=[*_dealing(rules), *_bidding(rules), *_playing(rules), *_scoring(rules, scoring)],
        scoring=scoring,
        rounds=rounds,
        minutes=max(round((length + rounds * pauses.round) / 60_000), 1),
    )


def name_of(preset: str, rules: Rules) -> str:
    """The preset's name, with a note if the rules depart from it."""
    name = PRESETS[preset].name.render(gettext)
    try:
        unchanged = rules == make_rules(preset, rules.seats)
    except Refusal:
        unchanged = False
    return name if unchanged else gettext("%(game)s, house rules") % {"game": name}


def outline(schedule: tuple[int, ...]) -> str:
    """Hand sizes with the steady runs left out: "7…1…7"."""
    text = str(schedule[0])
    steps = pairwise(schedule)
    for step, run in groupby(steps, lambda pair: pair[1] - pair[0]):
        sizes = [after for _before, after in run]
        if step == 0 and len(sizes) > 1:
            text += f"×{len(sizes) + 1}"
        elif abs(step) == 1 and len(sizes) > 1:
            text += f"…{sizes[-1]}"
        else:
            text += "".join(f", {size}" for size in sizes)
    return text


def describe_scoring(rules: Rules) -> ScoringText:
    names: dict[ScoringName, str] = {
        "exact": gettext("Exact bids only"),
        "trick_points": gettext("Trick points"),
        "five": gettext("Five and the bid"),
        "doubles": gettext("Doubles"),
        "triples": gettext("Triples"),
        "squares": gettext("Squares"),
        "triangular": gettext("Triangular"),
        "ten_times": gettext("Ten times"),
    }
    words = {"b": gettext("bid"), "t": gettext("tricks taken"), "d": gettext("tricks off")}
    scoring = SCORINGS[rules.scoring]
    squared = {letter: f"({word})" if " " in word else word for letter, word in words.items()}
    return ScoringText(
        id=rules.scoring,
        name=names[rules.scoring],
        made=scoring.made.written.format(**words),
        missed=scoring.missed.written.format(
            **(squared if "²" in scoring.missed.written else words)
        ),
        example=_example(rules),
    )


def _example(rules: Rules) -> str:
    """A bid made, missed below and missed above, in a hand that this game could deal."""
    cards = min(_EXAMPLE_CARDS, max(rules.schedule))
    bid = cards - 1
    outcomes = (
        gettext("take %(taken)s for %(score)s")
        % {"taken": taken, "score": str(rules.score(cards, bid, taken)).replace("-", "−")}
        for taken in dict.fromkeys((bid, max(bid - 2, 0), cards))
    )
    return gettext("Bid %(bid)s: %(outcomes)s.") % {"bid": bid, "outcomes": ", ".join(outcomes)}


def _dealing(rules: Rules) -> list[str]:
    rounds = len(rules.schedule)
    sentences = [
        ngettext(
            "There is %(rounds)s round, with a hand of %(hands)s.",
            "There are %(rounds)s rounds, with hands of %(hands)s.",
            rounds,
        )
        % {"rounds": rounds, "hands": outline(rules.schedule)}
    ]
    if rules.deck == "short":
        sentences.append(
            gettext("Only the highest %(n)s cards are used.") % {"n": len(rules.cards)}
        )
    if rules.trump_cycle:
        suits = (SUIT_NAMES[s].render(gettext) if s else gettext("none") for s in rules.trump_cycle)
        sentences.append(gettext("Trumps take turns: %(suits)s.") % {"suits": ", ".join(suits)})
    elif max(rules.schedule) * rules.seats == len(rules.cards):
        sentences.append(gettext("A turned card sets trumps; with none left, there are no trumps."))
    else:
        sentences.append(gettext("A turned card sets trumps."))
    return sentences


def _bidding(rules: Rules) -> list[str]:
    if rules.bidding == "simultaneous":
        sentence = gettext("Everyone bids at once, and the bids are shown together.")
    elif not rules.hook:
        sentence = gettext("Everyone bids in turn, and any bid is allowed.")
    elif rules.hook_from == 1:
        sentence = gettext("The hook: the dealer may not make the bids add up to the tricks.")
    else:
        sentence = gettext(
            "The hook, from %(cards)s cards up: "
            "the dealer may not make the bids add up to the tricks."
        ) % {"cards": rules.hook_from}
    if rules.forehead and 1 in rules.schedule:
        return [sentence, gettext("With one card, you see everyone's card but your own.")]
    return [sentence]


def _playing(rules: Rules) -> list[str]:
    sentences = [
        gettext("Follow suit if you can; if not, you must trump when you can.")
        if rules.must_trump
        else gettext("Follow suit if you can; if not, play any card.")
    ]
    if rules.break_trump:
        sentences.append(
            gettext("Lead a trump only once one has been played, or if you hold nothing else.")
        )
    return sentences


def _scoring(rules: Rules, text: ScoringText) -> list[str]:
    formulas = {"made": text.made, "missed": text.missed}
    sentences = [gettext("An exact bid scores %(made)s; a miss scores %(missed)s.") % formulas]
    if rules.made_zero == "five_plus_cards":
        sentences.append(gettext("A made zero scores 5 + the hand size."))
    elif rules.made_zero is not None:
        sentences.append(gettext("A made zero scores %(points)s.") % {"points": rules.made_zero})
    return sentences
