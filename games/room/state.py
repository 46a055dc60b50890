"""A room at one point in its log, and the questions that it can answer."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.bots import CURRENT, Level
from games.engine import Game, Rules
from games.engine.view import has_choice
from games.room.events import Absence, PlayerId, Terms
from games.room.kinds import KINDS, Kind
from games.room.options import Options, RulesChoice

RoomPhase: TypeAlias = Literal["waiting", "bidding", "playing", "finished"]

_PROMPTS_A_ROUND = 100
_PROMPTS_AN_UNDO = 100_000
CPU_KEY = "cpu:"
"""How a CPU's key in the evening's tally begins. A person's is their id."""


class Seat(Struct, frozen=True):
    """A person's seat, a CPU's, or an empty one."""

    player: PlayerId | None = None
    cpu: Level | None = None
    first_round: int = 1
    stand_in: Absence | None = None
    timeouts: int = 0
    """Decisions in a row on which the timer ran out."""
    moved: bool = False
    """Its occupant has made a move themselves."""
    hinted: tuple[int, ...] = ()
    """The prompts on which a hint was taken."""
    auto_play: bool = False
    """By correspondence, a card is played for its occupant when it is their only legal one."""
    heir: PlayerId | None = None
    left: bool = False
    """Its occupant finished the game, and is not to be dealt into the rematch."""

    @property
    def empty(self) -> bool:
        return self.player is None and self.cpu is None


class Stint(Struct, frozen=True):
    """The rounds dealt to one person in one seat."""

    player: PlayerId
    seat: int
    first_round: int
    last_round: int
    cut_short: bool
    """They left cards of the last round unplayed."""
    moved: bool


class UndoTarget(Struct, frozen=True):
    """The play as it stood at one of the decisions of someone who is alone."""

    game: Game
    stood_in: frozenset[tuple[int, int]]

    @property
    def moves(self) -> int:
        return len(self.game.round.moves)


class RoomState(Struct, frozen=True, kw_only=True):
    seq: int
    choice: RulesChoice
    rules: Rules
    options: Options
    terms: Terms
    seed_hash: str | None
    seats: tuple[Seat, ...]
    host: PlayerId | None = None
    lasting_host: PlayerId | None = None
    """The real host. `host` differs only while they are away or idle."""
    game: Game | None = None
    turn_began: int = 0
    """When the present wait began. Times are milliseconds since 1970."""
    paused: bool = False
    time_used: int = 0
    """While paused, how much of the wait had passed."""
    public_timer: bool = False
    """The timer is there only because the table is public."""
    stood_in: frozenset[tuple[int, int]] = frozenset()
    """Each round number and seat in which a CPU moved for a person."""
    undo_targets: tuple[UndoTarget, ...] = ()
    """Those of the present round, the latest last."""
    undos: int = 0
    cpus_changed: bool = False
    """A CPU sat down, or changed level, after the first deal."""
    past_stints: tuple[Stint, ...] = ()
    """One for each time that a person left a seat, or lost it, after the first deal."""
    asking: tuple[PlayerId, ...] = ()
    displaced: tuple[PlayerId, ...] = ()
    """Those who lost a seat in their absence this evening, and have not had one since."""
    barred: frozenset[PlayerId] = frozenset()
    rematch: str | None = None

    @property
    def phase(self) -> RoomPhase:
        if self.game is None:
            return "waiting"
        if self.game.finished:
            return "finished"
        return "bidding" if self.game.round.phase in ("bidding", "naming") else "playing"

    @property
    def kind(self) -> Kind:
        return KINDS[self.terms.kind]

    @property
    def people(self) -> list[PlayerId]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def staying(self) -> list[PlayerId]:
        """The people in the seats, but for those who have left a finished game."""
        return [seat.player for seat in self.seats if seat.player and not seat.left]

    @property
    def cpus(self) -> list[Level]:
        return [seat.cpu for seat in self.seats if seat.cpu]

    @property
    def heirs(self) -> list[PlayerId]:
        return [seat.heir for seat in self.seats if seat.heir]

    @property
    def known(self) -> list[PlayerId]:
        """Everyone who has a seat, has been promised one, or has asked for one."""
        return [*self.people, *self.heirs, *self.asking]

    @property
    def played(self) -> set[PlayerId]:
        """Everyone who has been dealt in."""
        return {*self.people, *(stint.player for stint in self.past_stints)} if self.game else set()

    @property
    def everyone(self) -> set[PlayerId]:
        """Every id that the state holds."""
        tallied = (key for key in self.terms.tallies if not key.startswith(CPU_KEY))
        hosts = filter(None, (self.host, self.lasting_host))
        barred = self.barred | self.terms.barred
        return {*self.known, *self.played, *self.displaced, *barred, *tallied, *hosts}

    @property
    def hints_allowed(self) -> bool:
        return self.kind.hints and (self.options.hints or len(self.people) == 1)

    @property
    def alone(self) -> bool:
        """One person has played this game, and no other has been promised a seat in it."""
        return len(self.people) == 1 and not self.past_stints and not self.heirs

    @property
    def assisted(self) -> bool:
        """A move was undone, so the game says nothing of skill and is nobody's win."""
        return self.undos > 0

    @property
    def has_chat(self) -> bool:
        return not (self.options.public or self.kind.solo)

    def cpu_version(self, seat: int) -> str:
        """The CPU player that moves at a seat, or stands in there."""
        terms, level = self.terms, self.seats[seat].cpu or self.options.cpu
        frozen = terms.cpu_versions[seat] if terms.cpu_versions else terms.cpu_version
        return frozen or CURRENT[level]

    def seat_of(self, player: PlayerId | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None

    def differs_only_in_play(self, earlier: "RoomState") -> bool:
        """Any other change to the room, even to a field that is added later, makes this false."""
        return self == replace(
            earlier,
            seq=self.seq,
            game=self.game,
            turn_began=self.turn_began,
            stood_in=self.stood_in,
            undo_targets=self.undo_targets,
        )

    def prompt(self, seat: int) -> int | None:
        """The id of the decision that a seat has to make now, if it has one."""
        if self.game is None or self.paused or not has_choice(self.game.round, seat):
            return None
        round_ = self.game.round
        step = round_.current_phase.step(round_, seat)
        return self.undos * _PROMPTS_AN_UNDO + len(self.game.rounds) * _PROMPTS_A_ROUND + step

    def stint(self, number: int) -> Stint:
        """The stint so far of the person in a seat."""
        seat, game = self.seats[number], self.game
        if seat.player is None or game is None:
            raise ValueError("Only a person who has been dealt in has a stint.")
        cards_left = bool(game.round.hands[number])
        return Stint(
            seat.player, number, seat.first_round, len(game.rounds), cards_left, seat.moved
        )

    def tally_key(self, seat: int) -> str:
        return self.seats[seat].player or f"{CPU_KEY}{seat}"
