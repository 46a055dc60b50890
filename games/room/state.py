"""A room at one point in its log, and the questions that it can answer."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.bots import Level
from games.engine import Game, Rules, places
from games.engine.view import choices
from games.room.events import Absence, PlayerId, Tally, Terms
from games.room.options import Options, RulesChoice

Phase: TypeAlias = Literal["waiting", "bidding", "playing", "finished"]

_PROMPTS_A_ROUND = 100


class Seat(Struct, frozen=True):
    """A person's seat, a CPU's, or an empty one."""

    player: PlayerId | None = None
    cpu: Level | None = None
    first_round: int = 1
    stand_in: Absence | None = None
    timeouts: int = 0
    """Decisions in a row on which the timer ran out."""
    hinted: tuple[int, ...] = ()
    """The prompts on which a hint was taken."""
    heir: PlayerId | None = None

    @property
    def empty(self) -> bool:
        return self.player is None and self.cpu is None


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
    """Whoever is host whenever they are here."""
    game: Game | None = None
    turn_began: int = 0
    """When the present wait began. Times are milliseconds since 1970."""
    paused: bool = False
    stood_in: frozenset[tuple[int, int]] = frozenset()
    """Each round number and seat in which a CPU moved for a person."""
    asking: tuple[PlayerId, ...] = ()
    barred: frozenset[PlayerId] = frozenset()
    rematch: str | None = None

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "waiting"
        if self.game.finished:
            return "finished"
        return "bidding" if self.game.round.phase == "bidding" else "playing"

    @property
    def people(self) -> list[PlayerId]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def heirs(self) -> list[PlayerId]:
        return [seat.heir for seat in self.seats if seat.heir]

    @property
    def known(self) -> list[PlayerId]:
        """Everyone who has a seat, has been promised one, or has asked for one."""
        return [*self.people, *self.heirs, *self.asking]

    @property
    def hints_allowed(self) -> bool:
        return not self.terms.ranked and (self.options.hints or len(self.people) == 1)

    def seat_of(self, player: PlayerId | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None

    def prompt(self, seat: int) -> int | None:
        """The id of the decision that a seat has to make now, if it has one."""
        if self.game is None or self.paused or not choices(self.game.round, seat):
            return None
        round_ = self.game.round
        return len(self.game.rounds) * _PROMPTS_A_ROUND + round_.current_phase.step(round_, seat)

    def own_rounds(self, seat: int) -> list[int]:
        """The numbers of the scored rounds that a seat's occupant played wholly themselves."""
        scored = len(self.game.scored_rounds) if self.game else 0
        numbers = range(self.seats[seat].first_round, scored + 1)
        return [number for number in numbers if (number, seat) not in self.stood_in]

    def tally_key(self, seat: int) -> str:
        return self.seats[seat].player or f"cpu:{seat}"

    def tally(self, seat: int) -> Tally:
        """The evening so far for a seat's occupant, this game included once it is over."""
        earlier = self.terms.tallies.get(self.tally_key(seat), Tally())
        if self.game is None or not self.game.finished:
            return earlier
        won = places(self.game.totals)[seat] == 1
        return Tally(earlier.wins + won, earlier.points + self.game.totals[seat])
