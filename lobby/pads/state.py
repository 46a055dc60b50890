"""Putting a stored pad into the form that the API gives."""

from collections.abc import Mapping
from datetime import timedelta
from functools import lru_cache

from django.http import HttpRequest

from games.engine import Rules
from games.engine.rules import MOST_EXTRA_ROUNDS
from games.engine.score_card import Reckoning, ScoreCard
from games.protocol.pad import PadClub, PadPlayer, PadRound, PadState
from games.web.auth import player_id_of
from games.web.zones import zone_of
from games.wording.description import name_of
from lobby.models import Pad
from lobby.models.pads import StampedLine
from lobby.names import names_on
from lobby.pads.access import keeps, may_take_over
from lobby.pads.seats import can_rename

EVENING = timedelta(hours=12)
MOST_EARLIER = 20


def state_of(pad: Pad, request: HttpRequest) -> PadState:
    card, entries = pad.card, pad.lines
    reckoning, following = card.reckon(), getattr(pad, "rematch", None)
    usual = len(reckoning.hands) - reckoning.extra_rounds
    as_it_stands = [(number, number > usual) for number in range(1, len(reckoning.hands) + 1)]
    earlier, yours, columns = _earlier_tonight(pad), keeps(request, pad), pad.columns
    tournament = pad.drawn and pad.drawn.heat.tournament
    return PadState(
        code=pad.code,
        version=pad.version,
        yours=yours,
        can_take_over=not yours and may_take_over(request, pad),
        date=pad.day(pad.zone if pad.club else zone_of(request, feeds_a_page=True)).isoformat(),
        game=name_of(pad.choice.preset, card.rules, pad.choice.seats),
        club=PadClub(pad.club.name, pad.club.members_url) if pad.club else None,
        tournament=PadClub(tournament.name, tournament.get_absolute_url()) if tournament else None,
        players=[PadPlayer(name) for name in names_on(pad, player_id_of(request))],
        members=[seat.seat for seat in pad.seats.all() if seat.player_id and seat.counts],
        renamable=[seat.seat for seat in pad.seats.all() if can_rename(seat)],
        seat_ids=[each.id for each in columns],
        first_rounds=[each.first_round for each in columns],
        starts=[each.start for each in columns],
        dealers={1: card.first_dealer, **card.dealers},
        choice=pad.choice,
        rules=card.rules,
        rounds=[_round(card, *each, entries, reckoning) for each in as_it_stands],
        other_rounds=[
            _round(card, *each, entries, reckoning)
            for each in _possible_rounds(card.rules)
            if each not in as_it_stands
        ],
        totals=reckoning.totals,
        places=reckoning.places,
        ended_after=pad.ended_after,
        finished=reckoning.finished,
        counted=bool(pad.club_id and pad.finished_game_id),
        rematch=following.code if following else None,
        earlier=[tuple(total for total, _place in game) for game in earlier],
        earlier_places=[tuple(place for _total, place in game) for game in earlier],
    )


def _earlier_tonight(pad: Pad) -> list[list[tuple[int, int]]]:
    """Each seat's total and place in the games that led to this one by rematches, oldest first."""
    games: list[list[tuple[int, int]]] = []
    before = pad.previous
    while before and pad.created - before.created < EVENING and len(games) < MOST_EARLIER:
        if before.finished:
            sums = before.card.reckon()
            seats = {each.id: seat for seat, each in enumerate(before.columns)}
            results = {id_: (sums.totals[seat], sums.places[seat]) for id_, seat in seats.items()}
            games.insert(0, [results.get(each.id, (0, 0)) for each in pad.columns])
        before = before.previous
    return games


def _possible_rounds(rules: Rules) -> list[tuple[int, bool]]:
    """Each round's number, and whether it is an extra one. A target may bring those early."""
    rounds = [(number, False) for number in range(1, rules.most_rounds + 1)]
    if rules.tie_break == "extra_round":
        first = 2 if rules.target else rules.most_rounds + 1
        rounds += [(number, True) for number in range(first, len(rounds) + MOST_EXTRA_ROUNDS + 1)]
    return rounds


def _round(
    card: ScoreCard, number: int, extra: bool, entries: Mapping[int, StampedLine], sums: Reckoning
) -> PadRound:
    rules, dealer, entry = card.rules, card.dealer(number), entries.get(number)
    cards, lead = rules.hand_size(number, extra=extra), rules.first_lead
    return PadRound(
        number=number,
        extra=extra,
        cards=cards,
        dealer=dealer,
        bids=entry.bids if entry and set(entry.bids) != {None} else None,
        taken=entry.taken if entry else None,
        scores=sums.scores.get(number),
        out=entry.out if entry else (),
        adjust=entry.adjust or None if entry else None,
        stamp=entry.stamp if entry else None,
        order=card.bidding_order(number, dealer),
        trump=card.trump(number, cards),
        forehead=rules.is_forehead(cards),
        leader=lead
        if lead == "high_bidder"
        else card.playing(number, rules.first_leader(dealer, ()))[0],
        forbidden_sum=cards if rules.is_hooked(cards) else None,
        score_table=_score_table(rules, cards),
    )


@lru_cache(maxsize=1024)
def _score_table(rules: Rules, cards: int) -> list[list[int]]:
    counts = range(cards + 1)
    return [[rules.score(cards, bid, taken) for taken in counts] for bid in counts]
