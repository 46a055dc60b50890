"""The score sheet, and the record of a finished game."""

from msgspec import Struct

from games.bots import Level
from games.engine import Card, Game, Play, Rules, Suit
from games.room.state import RoomState
from games.wording.seat_names import Names, seat_names

RECORD_FORMAT = 1


class SheetRow(Struct, omit_defaults=True):
    cards: int
    dealer: int
    trump: Suit | None
    bids: tuple[int, ...]
    taken: tuple[int, ...]
    scores: tuple[int, ...]
    stand_ins: list[int]
    namer: int | None = None


def sheet_row(state: RoomState, number: int) -> SheetRow:
    assert state.game, "only a game has a sheet"
    round_ = state.game.rounds[number - 1]
    return SheetRow(
        cards=round_.cards,
        dealer=round_.deal.dealer,
        trump=round_.trump,
        bids=round_.bids_made,
        taken=round_.taken,
        scores=round_.scores,
        stand_ins=_stand_ins(state, number),
        namer=round_.namer,
    )


class RecordSeat(Struct):
    name: str
    cpu: Level | None


class RecordRound(Struct, omit_defaults=True):
    dealer: int
    turn_up: Card | None
    trump: Suit | None
    hands: tuple[tuple[Card, ...], ...]
    bids: tuple[int, ...]
    plays: tuple[Play, ...]
    taken: tuple[int, ...]
    scores: tuple[int, ...]
    stand_ins: list[int]
    namer: int | None = None


class Record(Struct):
    format: int
    rules: Rules
    seats: list[RecordSeat]
    rounds: list[RecordRound]
    totals: tuple[int, ...]
    places: tuple[int, ...]
    seed_hash: str | None
    seed: str | None
    assisted: bool


def record_of(state: RoomState, game: Game, names: Names, seed: str | None) -> Record:
    """A finished game with every card showing."""
    return Record(
        format=RECORD_FORMAT,
        rules=state.rules,
        seats=[
            RecordSeat(name, seat.cpu)
            for name, seat in zip(seat_names(state, names), state.seats, strict=True)
        ],
        rounds=[
            RecordRound(
                dealer=round_.deal.dealer,
                turn_up=round_.deal.turn_up,
                trump=round_.trump,
                hands=round_.deal.hands,
                bids=round_.bids_made,
                plays=round_.plays,
                taken=round_.taken,
                scores=round_.scores,
                stand_ins=_stand_ins(state, number),
                namer=round_.namer,
            )
            for number, round_ in enumerate(game.scored_rounds, 1)
        ],
        totals=game.totals,
        places=game.places,
        seed_hash=state.seed_hash,
        seed=seed,
        assisted=state.assisted,
    )


def _stand_ins(state: RoomState, number: int) -> list[int]:
    return [seat for seat in range(len(state.seats)) if (number, seat) in state.stood_in]
