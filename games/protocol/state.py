"""The state message. Its structs are the allow-list: what is not named here is never sent."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Raw, Struct, json

from games.bots import Level
from games.engine import Card, Game, Play, Round, Rules, Suit, places, winning_play
from games.engine.view import bids_seen, foreheads_seen, hand_seen
from games.protocol.names import Names, seat_name
from games.protocol.sheet import score_sheet
from games.room.events import Absence, PlayerId, Tally
from games.room.options import PAUSES, Choice, Options
from games.room.state import Phase, Room

Translate: TypeAlias = Callable[[str], str]

_encode = json.Encoder().encode


class Origin(Struct, frozen=True):
    """What a room belongs to, such as a day's deal or a club, and the page about it."""

    label: str
    url: str


class Person(Struct):
    player: PlayerId
    name: str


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
    hints: int = 0
    heir: Person | None = None
    place: int | None = None
    tally: Tally | None = None


class Trick(Struct):
    round: int
    plays: tuple[Play, ...]
    winner: int


class RoundState(Struct):
    number: int
    cards: int
    dealer: int
    turn_up: Card | None
    trump: Suit | None
    plays: tuple[Play, ...]
    winning: int | None
    last_trick: Trick | None
    forehead: bool
    arithmetic: list[str] | None


class Prompt(Struct):
    id: int
    kind: Literal["bid", "play"]
    legal: tuple[int, ...] | tuple[Card, ...]
    refused: dict[str, str]


class _Own(Struct, tag_field="type", tag="state"):
    """The part that depends on who is looking."""

    you: int | None
    me: PlayerId | None
    hand: tuple[Card, ...]
    prompt: Prompt | None
    seats: Raw


class _Play(Struct):
    """The public part that changes with every move."""

    seq: int
    phase: Phase
    round: RoundState | None
    waiting_for: tuple[int, ...]
    deadline: int | None
    seed: str | None


class _Setting(Struct):
    """The public part that changes at most once a round."""

    code: str
    origin: Origin | None
    choice: Choice
    rules: Rules
    options: Options
    trick_pause: int
    host: int | None
    paused: bool
    solo: bool
    ranked: bool
    hints_allowed: bool
    starts_at: int | None
    game_number: int
    asking: list[Person]
    seed_hash: str | None
    rematch: str | None
    sheet: Raw


class Scene(NamedTuple):
    """A room with its public parts already encoded, to be told to any number of sockets."""

    room: Room
    names: Names
    public: bytes
    seats: Raw

    def told_to(self, player: PlayerId | None, translate: Translate) -> str:
        room, seats = self.room, self.seats
        seat = room.seat_of(player)
        hand: tuple[Card, ...] = ()
        prompt = None
        if seat is not None and room.game:
            round_ = room.game.round
            hand, prompt = hand_seen(round_, seat), _prompt(room, round_, seat, translate)
            if room.rules.forehead or room.rules.bidding == "simultaneous":
                seats = _seats(room, self.names, seat)
        return (_encode(_Own(seat, player, hand, prompt, seats))[:-1] + self.public).decode()


class Teller:
    """Makes the scenes of one room, keeping its score sheet from one move to the next."""

    def __init__(self, code: str, origin: Origin | None) -> None:
        self._code, self._origin = code, origin
        self._scored, self._sheet = 0, Raw(b"[]")

    def scene(self, room: Room, names: Names, deadline: int | None, seed: str | None) -> Scene:
        game = room.game
        play = _Play(
            seq=room.seq,
            phase=room.phase,
            round=_round(game) if game else None,
            waiting_for=game.round.to_move if game else (),
            deadline=deadline,
            seed=seed,
        )
        public = b",%b,%b" % (_encode(play)[1:-1], _encode(self._setting(room, names))[1:])
        return Scene(room, names, public, _seats(room, names, None))

    def _setting(self, room: Room, names: Names) -> _Setting:
        scored = len(room.game.scored_rounds) if room.game else 0
        if scored != self._scored:
            self._scored, self._sheet = scored, Raw(_encode(score_sheet(room)))
        return _Setting(
            code=self._code,
            origin=self._origin,
            choice=room.choice,
            rules=room.rules,
            options=room.options,
            trick_pause=PAUSES[room.options.pace].trick,
            host=room.seat_of(room.host),
            paused=room.paused,
            solo=room.terms.solo,
            ranked=room.terms.ranked,
            hints_allowed=room.hints_allowed,
            starts_at=None if room.game else room.terms.starts_at,
            game_number=room.terms.game_number,
            asking=[Person(player, names[player]) for player in room.asking],
            seed_hash=room.seed_hash,
            rematch=room.rematch,
            sheet=self._sheet,
        )


def _seats(room: Room, names: Names, viewer: int | None) -> Raw:
    seats = [
        None
        if seat.empty
        else SeatState(
            name=seat_name(room, number, names),
            cpu=seat.cpu,
            bid=None,
            taken=0,
            total=0,
            player=seat.player,
            stand_in=seat.stand_in,
            hints=len(seat.hinted),
            heir=Person(seat.heir, names[seat.heir]) if seat.heir else None,
            tally=room.tally(number) if room.terms.game_number > 1 else None,
        )
        for number, seat in enumerate(room.seats)
    ]
    if game := room.game:
        round_ = game.round
        bids = bids_seen(round_, viewer)
        foreheads = None if viewer is None else foreheads_seen(round_, viewer)
        standings = places(game.totals) if game.finished else None
        for number, state in enumerate(filter(None, seats)):
            state.bid, state.has_bid = bids[number], round_.bids[number] is not None
            state.taken, state.total = round_.taken[number], game.totals[number]
            state.forehead = foreheads[number] if foreheads else None
            state.place = standings[number] if standings else None
    return Raw(_encode(seats))


def _round(game: Game) -> RoundState:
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
        trump=deal.trump,
        plays=round_.plays,
        winning=winning_play(trick, deal.trump)[0] if trick else None,
        last_trick=_last_trick(game),
        forehead=round_.rules.is_forehead(round_.cards),
        arithmetic=arithmetic,
    )


def _last_trick(game: Game) -> Trick | None:
    for number in range(len(game.rounds), 0, -1):
        round_ = game.rounds[number - 1]
        if plays := round_.last_trick:
            return Trick(number, plays, round_.leader)
    return None


def _prompt(room: Room, round_: Round, seat: int, translate: Translate) -> Prompt | None:
    prompt = room.prompt(seat)
    if prompt is None:
        return None
    if round_.phase == "bidding":
        hooked = round_.hooked_bid(seat)
        hook = None if hooked is None else round_.why_not_bid(seat, hooked)
        refused = {str(hooked): hook.reason.render(translate)} if hook else {}
        return Prompt(prompt, "bid", round_.legal_bids(seat), refused)
    legal = round_.legal_cards(seat)
    others = [card for card in round_.hands[seat] if card not in legal]
    duty = round_.why_not_play(seat, others[0]) if others else None
    refused = dict.fromkeys(others, duty.reason.render(translate)) if duty else {}
    return Prompt(prompt, "play", legal, refused)
