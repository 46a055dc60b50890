"""Facts that speak for or against a card, whichever move they are used to explain."""

from collections.abc import Iterator, Sequence

from games.analysis.reasons.reading import Reading
from games.engine import Card, suit_of
from games.engine.wording import Phrase, _, ngettext

FEW = 2
"""So many cards are named. More are counted."""
UNLIKELY = 0.2


def standing(reading: Reading) -> Phrase:
    """What the seat is playing for."""
    need, want, left = reading.need(reading.view.seat), reading.want, reading.left
    if len(set(reading.scores)) == 1:
        return _("Your score for this round can no longer change.")
    if not 0 <= need <= left:
        if want:
            return _("Your bid is lost, but more tricks would score better.")
        return _("Your bid is lost, and more tricks would not help.")
    if want != need:
        return _("Under this scoring, missing your bid can pay more than making it.")
    if need == 0:
        return _("You need no more tricks.")
    if need == left:
        return _("You need every trick that is left.")
    return ngettext(
        "You need %(count)s trick of the %(left)s left.",
        "You need %(count)s tricks of the %(left)s left.",
        need,
        left=left,
    )


def by_trial() -> Phrase:
    """For a move that nothing which a player could point at tells from the best."""
    return _("It scored less in the deals that the coach tried.")


def sure_tricks(cards: Sequence[Card]) -> Phrase:
    return ngettext(
        "No trump can beat the %(cards)s, so it is a sure trick.",
        "No other trump can beat the %(cards)s, so they are sure tricks.",
        len(cards),
        cards=cards,
    )


def higher_cards(reading: Reading, card: Card) -> Iterator[Phrase]:
    """What stands above a card in its own suit, if anything does."""
    higher = reading.higher(card)
    if reading.shown in higher:
        yield _shown(reading)
    elif len(higher) > FEW:
        yield ngettext(
            "In %(suit)s, %(count)s unseen card is above the %(card)s.",
            "In %(suit)s, %(count)s unseen cards are above the %(card)s.",
            len(higher),
            suit=suit_of(card),
            card=card,
        )
    elif higher:
        yield ngettext(
            "The %(cards)s is unseen, and would beat the %(card)s.",
            "The %(cards)s are unseen, and would beat the %(card)s.",
            len(higher),
            cards=higher,
            card=card,
        )


def few_higher_cards(reading: Reading, card: Card) -> Iterator[Phrase]:
    """For a card at or near the top of its suit."""
    higher = reading.higher(card)
    if not reading.beaters(card):
        yield _("No unseen card can beat the %(card)s.", card=card)
    elif not higher:
        yield _("Only a trump can beat the %(card)s.", card=card)
    elif len(higher) <= FEW and reading.shown not in higher:
        yield ngettext(
            "In %(suit)s, the only unseen card above the %(card)s is the %(cards)s.",
            "In %(suit)s, the only unseen cards above the %(card)s are the %(cards)s.",
            len(higher),
            suit=suit_of(card),
            card=card,
            cards=higher,
        )


def cannot_win(reading: Reading) -> Iterator[Phrase]:
    if reading.winning:
        seat, card = reading.winning
        yield _("%(name)s is winning the trick with the %(card)s.", name=seat, card=card)


def may_win(reading: Reading, card: Card) -> Iterator[Phrase]:
    """Why a card that is ahead in the trick may stay there."""
    if reading.is_sure(card):
        yield _is_sure(reading, card)
        return
    rivals = [seat for seat in reading.after if reading.threats(seat, card)]
    ducking = [
        seat
        for seat in rivals
        if reading.is_ducking(seat) and reading.overtakes(seat, card) < UNLIKELY
    ]
    mostly_ducking = len(rivals) <= len(ducking) * (2 if reading.higher(card) else 1)
    if mostly_ducking:
        yield _ducking(ducking)
    led = reading.led(card)
    if suit_of(card) == led:
        yield from few_higher_cards(reading, card)
    elif not any(led in reading.voids[seat] for seat in rivals):
        yield _("Only someone who also has no %(suit)s can overtrump.", suit=led)
    if len(reading.after) == 1 < len(reading.others):
        yield _("Only %(name)s plays after you.", name=reading.after[0])
    if ducking and not mostly_ducking:
        yield _ducking(ducking)
    elif not ducking and rivals and all(map(reading.is_ducking, rivals)):
        yield _("%(name)s needs no more tricks, and may duck.", name=rivals[0])


def may_lose(reading: Reading, card: Card) -> Iterator[Phrase]:
    """Why a card that is ahead in the trick may be overtaken."""
    led, rules = reading.led(card), reading.view.rules
    rivals = [seat for seat in reading.after if reading.threats(seat, card)]
    for seat in rivals:
        if led in reading.voids[seat] and (rules.must_trump or not reading.is_ducking(seat)):
            yield _("%(name)s has shown out of %(suit)s, and may trump.", name=seat, suit=led)
            break
    higher = reading.higher(card)
    following = [seat for seat in rivals if set(higher) & set(reading.may_hold(seat))]
    if suit_of(card) != led or not following:
        return
    if hungry := [seat for seat in following if reading.is_hungry(seat)]:
        seat = max(hungry, key=reading.need)
        if len(higher) == 1 and reading.shown not in higher:
            yield _(
                "%(name)s plays after you, is short of the bid, and may hold the %(card)s.",
                name=seat,
                card=higher[0],
            )
            return
        yield ngettext(
            "%(name)s plays after you and still needs %(count)s trick.",
            "%(name)s plays after you and still needs %(count)s tricks.",
            reading.need(seat),
            name=seat,
        )
    yield from higher_cards(reading, card)


def _is_sure(reading: Reading, card: Card) -> Phrase:
    if reading.winning and not reading.after:
        seat, other = reading.winning
        return _(
            "You play last, and beat the %(card)s that %(name)s played.", name=seat, card=other
        )
    suits = {suit_of(other) for other in reading.beaters(card)}
    if not suits:
        return _("No unseen card can beat the %(card)s.", card=card)
    if len(suits) == 1 and all(suits <= reading.voids[seat] for seat in reading.after):
        return ngettext(
            "Only %(names)s plays after you, and has shown out of %(suit)s.",
            "Only %(names)s play after you, and they have shown out of %(suit)s.",
            len(reading.after),
            names=reading.after,
            suit=suits.pop(),
        )
    return _("Nobody who plays after you can beat the %(card)s.", card=card)


def _ducking(seats: list[int]) -> Phrase:
    named = seats[: FEW + 1]
    return ngettext(
        "%(names)s needs no more tricks, and will probably duck.",
        "%(names)s need no more tricks, and will probably duck.",
        len(named),
        names=named,
    )


def _shown(reading: Reading) -> Phrase:
    return _("%(name)s has shown the %(card)s.", name=reading.view.dealer, card=reading.shown)
