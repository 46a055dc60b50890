"""The state message. Its structs are the allow-list: what is not named here is never sent."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Raw, Struct, json

from games.bots import Level
from games.engine import Card, Game, Play, Round, Rules, Suit, winning_play
from games.engine.cards import NamedTrump
from games.engine.phases import MoveKind
from games.engine.tricks import Why, why_won
from games.engine.view import bids_seen, foreheads_seen, hand_seen
from games.protocol.sheet import SheetRow, sheet_row
from games.room.challenges import can_challenge
from games.room.events import Absence, EarlierTry, PlayerId
from games.room.kinds import Kind
from games.room.options import PAUSES, Options, RulesChoice
from games.room.results import outcomes_of, rank, tallies_of
from games.room.state import CPU_KEY, RoomPhase, RoomState
from games.room.undo import can_undo
from games.wording.languages import in_words
from games.wording.seat_names import Names, seat_names

_encode = json.Encoder().encode


class Origin(Struct, frozen=True):
    """What a room belongs to, such as a day's deal or a club, and the page about it."""

    label: str
    url: str


class Ending(Struct):
    """The part of a room's `Kind` that decides what Game over offers."""

    way_back: str | None
    rematch_first: bool
    answers_challenge: bool


class Allows(Struct):
    """The part of a room's `Kind` that decides which controls to offer."""

    changes: bool
    leaving: bool
    rematch: bool
    undo: bool
    sitting: bool


class Person(Struct):
    player: PlayerId
    name: str


class SeatTally(Struct):
    wins: int
    points: int


class Speaker(Person):
    """Someone with a line in the chat who has no seat, or whom the host has removed."""

    removed: bool


class SeatState(Struct, omit_defaults=True):
    name: str
    cpu: Level | None
    bid: int | None
    taken: int
    total: int
    player: PlayerId | None = None
    has_bid: bool = False
    forehead: Card | None = None
    stand_in: Absence | None = None
    auto_play: bool = False
    hints: int = 0
    heir: Person | None = None
    left: bool = False
    place: int | None = None
    first: bool = False
    tally: SeatTally | None = None
    tally_firsts: int = 0
    tally_rank: int | None = None


class Trick(Struct):
    round: int
    plays: tuple[Play, ...]
    winner: int
    why: Why
    beaten: Card | None


class RoundState(Struct):
    number: int
    cards: int
    dealer: int
    turn_up: Card | None
    turn_up_held: bool
    trump: Suit | None
    bidder_names_trump: bool
    namer: int | None
    named_trump: NamedTrump | None
    extra: bool
    plays: tuple[Play, ...]
    winning: int | None
    last_trick: Trick | None
    forehead: bool
    arithmetic: list[str] | None


class Prompt(Struct):
    id: int
    kind: MoveKind
    legal: tuple[int, ...] | tuple[Card, ...]
    refused: dict[str, str]


class _Viewer(Struct, tag_field="type", tag="state"):
    """The first fields of `State`: those that depend on who is looking."""

    you: int | None
    me: PlayerId | None
    hand: tuple[Card, ...]
    prompt: Prompt | None
    seats: list[SeatState | None] | Raw


class State(_Viewer, tag="state"):
    seq: int
    phase: RoomPhase
    round: RoundState | None
    waiting_for: tuple[int, ...]
    deadline: int | None
    overdue: tuple[int, ...]
    seed: str | None
    code: str
    origin: Origin | None
    choice: RulesChoice
    rules: Rules
    options: Options
    trick_pause: int
    host: int | None
    paused: bool
    kind: str
    allows: Allows
    solo: bool
    ranked: bool
    hints_allowed: bool
    can_challenge: bool
    ending: Ending | None
    can_undo: bool
    undos: int
    assisted: bool
    starts_at: int | None
    game_number: int
    earlier_try: EarlierTry | None
    asking: list[Person]
    displaced: tuple[PlayerId, ...]
    speakers: list[Speaker]
    seed_hash: str | None
    rematch: str | None
    sheet: list[SheetRow]


_PUBLIC_PART = slice(len(_encode(_Viewer(None, None, (), None, []))) - 1, None)
"""What follows the viewer's fields in a state where they are all empty."""


class EncodedState(NamedTuple):
    """A state with its public part encoded once, for any number of sockets in one language."""

    state: RoomState
    names: Names
    language: str
    public: bytes
    seats: Raw

    def frame_for(self, player: PlayerId | None) -> bytes:
        state, seats = self.state, self.seats
        seat = state.seat_of(player)
        hand: tuple[Card, ...] = ()
        prompt = None
        if seat is not None and state.game:
            round_ = state.game.round
            hand, prompt = hand_seen(round_, seat), prompt_of(state, round_, seat, self.language)
            if state.rules.forehead or state.rules.bidding == "simultaneous":
                seats = _seats(state, self.names, seat, self.language)
        return _encode(_Viewer(seat, player, hand, prompt, seats))[:-1] + self.public


class StateEncoder:
    """Encodes the states of one room, keeping its score sheet from one move to the next."""

    def __init__(self, code: str, origin: Origin | None, language: str = "en") -> None:
        self._code, self._origin, self.language = code, origin, language
        self._rows: list[SheetRow] = []
        self._undos = 0

    def sheet(self, state: RoomState) -> list[SheetRow]:
        """Only an undo changes a row, so the others are not scored again."""
        scored = len(state.game.scored_rounds) if state.game else 0
        if state.undos != self._undos:
            self._rows, self._undos = [], state.undos
        self._rows += [sheet_row(state, each + 1) for each in range(len(self._rows), scored)]
        return self._rows[:scored]

    def encode(
        self,
        state: RoomState,
        names: Names,
        deadline: int | None,
        seed: str | None,
        speakers: Sequence[PlayerId] = (),
        overdue: Sequence[int] = (),
    ) -> EncodedState:
        game, kind = state.game, state.kind
        undo = kind.undo and state.alone
        message = State(
            you=None,
            me=None,
            hand=(),
            prompt=None,
            seats=[],
            seq=state.seq,
            phase=state.phase,
            round=round_state(game) if game else None,
            waiting_for=game.round.to_move if game else (),
            deadline=deadline,
            overdue=tuple(overdue),
            seed=seed,
            code=self._code,
            origin=self._origin,
            choice=state.choice,
            rules=state.rules,
            options=state.options,
            trick_pause=PAUSES[state.options.pace].trick,
            host=state.seat_of(state.host),
            paused=state.paused,
            kind=state.terms.kind,
            allows=Allows(
                kind.changes, kind.leaving, kind.rematch, undo, not (kind.solo or kind.drawn)
            ),
            solo=state.kind.solo,
            ranked=state.kind.ranked,
            hints_allowed=state.hints_allowed,
            can_challenge=can_challenge(state, seed),
            ending=_ending(kind, self.language) if state.phase == "finished" else None,
            can_undo=can_undo(state),
            undos=state.undos,
            assisted=state.assisted,
            starts_at=None if state.game else state.terms.starts_at,
            game_number=state.terms.game_number,
            earlier_try=state.terms.earlier_try,
            asking=[Person(player, names[player]) for player in state.asking],
            displaced=state.displaced,
            speakers=[
                Speaker(player, names[player], removed=player in state.barred)
                for player in speakers
                if player in state.barred or player not in state.people
            ],
            seed_hash=state.seed_hash,
            rematch=state.rematch,
            sheet=self.sheet(state),
        )
        public = _encode(message)[_PUBLIC_PART]
        seats = _seats(state, names, None, self.language)
        return EncodedState(state, names, self.language, public, seats)


def _seats(state: RoomState, names: Names, viewer: int | None, language: str) -> Raw:
    called = seat_names(state, names, language)
    seats = [
        None
        if seat.empty
        else SeatState(
            name=called[number],
            cpu=seat.cpu,
            bid=None,
            taken=0,
            total=0,
            player=seat.player,
            stand_in=seat.stand_in,
            auto_play=seat.auto_play,
            hints=len(seat.hinted),
            heir=Person(seat.heir, names[seat.heir]) if seat.heir else None,
            left=seat.left,
        )
        for number, seat in enumerate(state.seats)
    ]
    if game := state.game:
        round_ = game.round
        bids = bids_seen(round_, viewer)
        foreheads = None if viewer is None else foreheads_seen(round_, viewer)
        standings = game.places if game.finished else None
        for number, shown in enumerate(filter(None, seats)):
            shown.bid, shown.has_bid = bids[number], round_.bids[number] is not None
            shown.taken, shown.total = round_.taken[number], game.totals[number]
            shown.forehead = foreheads[number] if foreheads else None
            shown.place = standings[number] if standings else None
    if state.terms.game_number > 1 or state.phase == "finished":
        _add_results(state, seats)
    return Raw(_encode(seats))


def _add_results(state: RoomState, seats: list[SeatState | None]) -> None:
    outcomes = outcomes_of(state)
    tallies = tallies_of(state) if state.terms.game_number > 1 else {}
    people = {key: tally for key, tally in tallies.items() if not key.startswith(CPU_KEY)}
    ranks = rank(people)
    for number, shown in enumerate(seats):
        if shown is None:
            continue
        key = state.tally_key(number)
        shown.first = key in outcomes and outcomes[key].first
        if tally := tallies.get(key):
            shown.tally, shown.tally_firsts = SeatTally(tally.wins, tally.points), tally.firsts
            shown.tally_rank = ranks.get(key)


def round_state(game: Game) -> RoundState:
    round_ = game.round
    deal, trick = round_.deal, round_.trick
    arithmetic = None
    if round_.phase == "over":
        results = zip(round_.bids_made, round_.taken, strict=True)
        arithmetic = [round_.rules.arithmetic(round_.cards, bid, taken) for bid, taken in results]
    return RoundState(
        number=len(game.rounds),
        cards=round_.cards,
        dealer=deal.dealer,
        turn_up=deal.turn_up,
        turn_up_held=deal.turn_up_held,
        trump=round_.trump,
        bidder_names_trump=deal.bidder_names_trump,
        namer=round_.namer,
        named_trump=round_.named_trump,
        extra=game.extra_rounds > 0,
        plays=round_.plays,
        winning=winning_play(trick, round_.trump)[0] if trick else None,
        last_trick=_last_trick(game),
        forehead=round_.rules.is_forehead(round_.cards),
        arithmetic=arithmetic,
    )


def _last_trick(game: Game) -> Trick | None:
    for number in range(len(game.rounds), 0, -1):
        round_ = game.rounds[number - 1]
        if plays := round_.last_trick:
            why, beaten = why_won(plays, round_.trump, round_.rules.deck)
            return Trick(number, plays, round_.leader, why, beaten)
    return None


def prompt_of(state: RoomState, round_: Round, seat: int, language: str) -> Prompt | None:
    prompt = state.prompt(seat)
    if prompt is None:
        return None
    phase = round_.current_phase
    refused: dict[str, str] = {}
    limits = phase.limits(round_, seat)
    for (_earlier, offered), (rule, left) in pairwise(limits):
        if ruled_out := [str(move) for move in offered if move not in left]:
            refused |= dict.fromkeys(ruled_out, in_words(phase.explain(round_, rule), language))
    return Prompt(prompt, phase.kind, limits[-1][1], refused)


def _ending(kind: Kind, language: str) -> Ending:
    way_back = in_words(kind.way_back, language) if kind.way_back else None
    return Ending(way_back, kind.rematch_first, kind.challenge)
