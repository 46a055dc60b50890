"""A set of rules put into words."""

from itertools import groupby, pairwise

from django.utils.translation import get_language, gettext, ngettext
from msgspec import Struct
from msgspec.structs import asdict

from games.bots import Level
from games.engine import PRESETS, Refusal, Rules, make_rules
from games.engine.presets import HOME_PRESETS
from games.engine.schedule import Shape, ShapeName
from games.room.options import PAUSES, Pace
from games.wording import rule_sentences
from games.wording.languages import in_words
from games.wording.scoring_text import ScoringText, describe_scoring

_THINKING = 2_500
"""Milliseconds that a move takes on average, in a guess at a game's length."""


class Description(Struct):
    name: str
    summary: str
    highlights: list[str]
    sentences: list[str]
    scoring: ScoringText
    rounds: int
    """The schedule's, which a target may cut short or repeat."""
    minutes: int


def describe(preset: str, rules: Rules, pace: Pace = "normal") -> Description:
    scoring = describe_scoring(rules)
    summary, schedule = _schedule_in_words(rules)
    return Description(
        name=name_of(preset, rules),
        summary=summary,
        highlights=rule_sentences.highlights(rules),
        sentences=[schedule, *rule_sentences.sentences(rules, scoring)],
        scoring=scoring,
        rounds=len(rules.schedule),
        minutes=_minutes(rules, pace),
    )


def has_house_rules(preset: str, rules: Rules, chosen_for: int | None = None) -> bool:
    try:
        usual = make_rules(preset, chosen_for or rules.seats, real_cards=True)
        return asdict(rules) != asdict(usual) | {"seats": rules.seats}
    except Refusal:
        return True


def level_name(level: Level) -> str:
    names = {
        "beginner": gettext("Beginner"),
        "casual": gettext("Casual"),
        "expert": gettext("Expert"),
    }
    return names[level]


def home_preset() -> str:
    """What a new player is dealt: the game of the language's country, or else the river."""
    return HOME_PRESETS.get(get_language(), "river")


def name_of(preset: str, rules: Rules, chosen_for: int | None = None) -> str:
    """The preset's name, with a note if the rules depart from it.

    `chosen_for` is the number of seats before any latecomer, which the hands still follow.
    """
    name = in_words(PRESETS[preset].name)
    unchanged = not has_house_rules(preset, rules, chosen_for)
    return name if unchanged else gettext("%(game)s, house rules") % {"game": name}


def outline(schedule: tuple[int, ...]) -> str:
    """Hand sizes with the steady runs left out: "7…1…7"."""
    text = str(schedule[0])
    for step, run in groupby(pairwise(schedule), lambda pair: pair[1] - pair[0]):
        sizes = [after for _before, after in run]
        if abs(step) == 1 and len(sizes) > 1:
            text += f"…{sizes[-1]}"
        else:
            text += "".join(f", {size}" for size in sizes)
    return text


def _hands_in_words(rules: Rules) -> str | None:
    """The hand sizes, if a shape describes them: "from 1 card up to 10 and back"."""
    low, high = min(rules.schedule), max(rules.schedule)
    if low == high:
        return ngettext("%(count)s card each time", "%(count)s cards each time", low) % {
            "count": low
        }
    ways: dict[ShapeName, str] = {
        # Translators: these four follow "There are 13 rounds," and "4 seats, 13 rounds:".
        "down_up": gettext("from %(high)s cards down to %(low)s and back"),
        "up_down": gettext("from %(low)s up to %(high)s cards and back"),
        "down": gettext("from %(high)s cards down to %(low)s"),
        "up": gettext("from %(low)s up to %(high)s cards"),
    }
    for name, words in ways.items():
        hands = words % {"low": low, "high": high}
        if rules.schedule == Shape(name, low).hand_sizes(rules.seats, high):
            return hands
        if rules.schedule == Shape(name, low, extremes="per_player").hand_sizes(rules.seats, high):
            words = gettext("%(hands)s, with %(count)s rounds at each end")
            return words % {"hands": hands, "count": rules.seats}
    return None


def _schedule_in_words(rules: Rules) -> tuple[str, str]:
    """The schedule in a line with the seats, and in a sentence."""
    rounds, brief, words = len(rules.schedule), outline(rules.schedule), _hands_in_words(rules)
    if rules.repeat:
        line = ngettext(
            "%(seats)s seats, %(rounds)s round that repeats: %(hands)s",
            "%(seats)s seats, %(rounds)s rounds that repeat: %(hands)s",
            rounds,
        )
    elif rules.target is None:
        line = ngettext(
            "%(seats)s seats, %(rounds)s round: %(hands)s",
            "%(seats)s seats, %(rounds)s rounds: %(hands)s",
            rounds,
        )
    else:
        line = ngettext(
            "%(seats)s seats, up to %(rounds)s round: %(hands)s",
            "%(seats)s seats, up to %(rounds)s rounds: %(hands)s",
            rounds,
        )
    if words and rounds > 1:
        sentence = gettext("There are %(rounds)s rounds, %(hands)s.")
    else:
        words, sentence = (
            None,
            ngettext(
                "There is %(rounds)s round, with a hand of %(hands)s.",
                "There are %(rounds)s rounds, with hands of %(hands)s.",
                rounds,
            ),
        )
    repeats = any(before == after for before, after in pairwise(rules.schedule))
    values = {"seats": rules.seats, "rounds": rounds, "hands": words or brief}
    return line % (values if repeats else values | {"hands": brief}), sentence % values


def _minutes(rules: Rules, pace: Pace) -> int:
    pauses = PAUSES[pace]
    length = sum(
        (cards + 1) * rules.seats * _THINKING + cards * pauses.trick + pauses.round
        for cards in likely_schedule(rules)
    )
    return max(round(length / 60_000), 1)


def likely_schedule(rules: Rules) -> tuple[int, ...]:
    """A guess. Against a target, the leader bids a fair share and makes two bids in three."""
    total = 0.0
    hands = tuple(rules.hand_size(index + 1) for index in range(rules.most_rounds))
    for number, cards in enumerate(hands, 1):
        bid = cards // rules.seats
        total += (2 * rules.score(cards, bid, bid) + rules.score(cards, bid, bid + 1)) / 3
        if rules.what_follows(number, 0, [round(total)]) == "end":
            break
    return hands[:number]
