"""What a host chooses: the game's rules, and how the evening is run."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from msgspec import Meta, Struct, structs

from games.bots import Level
from games.engine import Refusal, Rules, make_rules
from games.engine.parsing import keyword, typed_as
from games.engine.wording import _

Pace: TypeAlias = Literal["relaxed", "normal", "fast", "instant"]

PUBLIC_TIMER = 30
LONGEST_LIVE_TIMER = 600
LONGEST_TIMER = 3 * 24 * 3600

_LIVE_TIMER_TOO_LONG = _(
    "A live game's timer is at most %(most)s seconds. For longer, play by correspondence.",
    most=LONGEST_LIVE_TIMER,
)


class Pauses(NamedTuple):
    """Milliseconds before a CPU's move, for a finished trick, and for a round's scores."""

    move: int
    trick: int
    round: int


PAUSES: dict[Pace, Pauses] = {
    "relaxed": Pauses(1300, 2400, 6500),
    "normal": Pauses(750, 1500, 4500),
    "fast": Pauses(300, 800, 2500),
    "instant": Pauses(0, 0, 0),
}


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pace: Pace = "normal"
    cpu: Level = "casual"
    """The level of the CPUs that fill empty seats and stand in."""
    timer: Annotated[int, Meta(ge=5, le=LONGEST_TIMER)] | None = None
    """Seconds for each decision."""
    stand_in: Annotated[int, Meta(ge=0, le=3600)] | None = 30
    """Seconds that someone may be away before a CPU stands in. None waits for ever."""
    hints: bool = False
    public: bool = False
    locked: bool = False
    correspondence: bool = False
    """Nobody is stood in for being away, and the game moves on with nobody connected."""

    def changed(self, changes: Mapping[str, object]) -> Self:
        """These options with some replaced. Strangers never have to wait without a timer."""
        options = typed_as(type(self), {**structs.asdict(self), **changes}, "bad_options")
        if options.correspondence and options.public:
            raise Refusal("bad_options", _("A public table is played live."))
        if not options.correspondence and (options.timer or 0) > LONGEST_LIVE_TIMER:
            if "timer" in changes:
                raise Refusal("bad_options", _LIVE_TIMER_TOO_LONG)
            options = structs.replace(options, timer=None)
        if options.public and options.timer is None:
            return structs.replace(options, timer=PUBLIC_TIMER)
        return options


class RulesChoice(Struct, frozen=True):
    """Rules as they were asked for, kept so that a form can show them again."""

    preset: str = "river"
    seats: int | None = None
    rules: dict[str, Any] = {}

    def resolve(self, *, real_cards: bool = False) -> tuple["RulesChoice", Rules]:
        """This choice spelled cleanly, and the rules that it stands for."""
        rules = make_rules(self.preset, self.seats, self.rules, real_cards=real_cards)
        overrides = {name: value for name, value in self.rules.items() if name != "seats"}
        return RulesChoice(keyword(self.preset), rules.seats, overrides), rules
