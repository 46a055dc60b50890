"""The table held at a chosen moment.

The page is the real one and so are the states, which the server's own code makes. Only the
socket is replaced, so that nothing moves until it is told to.
"""

import json
import time
from contextlib import ExitStack
from pathlib import Path

from games.engine import make_rules, seed_hash
from games.engine.cards import rank_of
from games.protocol.state import StateEncoder
from games.room import events as ev
from games.room.fold import TimedEvent, fold
from games.room.options import Options, RulesChoice
from games.room.seating import next_deal
from tests.support.processes import wait_until

SEED = "a quiet evening"
AN_HOUR = 3_600_000
READER = "p0"
_SERVERS_SIDE = Path(__file__).with_name("staged.js").read_text()

SIZES = {
    "small-phone": (360, 640),
    "short-phone": (375, 553),
    "phone": (390, 844),
    "phone-on-its-side": (844, 390),
    "small-phone-on-its-side": (667, 375),
    "short-phone-on-its-side": (667, 331),
    "tablet": (768, 1024),
    "desktop": (1440, 900),
}
LONG_NAMES = [
    "Great-Grandma Wilhelmina",
    "Александра Константиновна",
    "محمد عبد الرحمن الهاشمي",
    "अनुराधा कृष्णमूर्ति",
    "Bartholomew O'Shaughnessy",
    "WWWWWWWWWWWWWWWWWWWW",
    "José María Fernández",
]
TABLES = {
    "two": {"names": ["Ada", LONG_NAMES[0]], "seats": 2, "schedule": [13] * 5, "target": 1000},
    "pocha": {"preset": "pocha", "schedule": [10] * 9},
    "naming": {"names": ["Ada"], "seats": 3, "schedule": [17] * 9, "trump_cycle": ["bidder"]},
    "four": {"names": ["Ada"]},
    "three": {"names": ["Ada", "Bruno"], "seats": 3, "schedule": [17] * 5},
    "eight": {"names": LONG_NAMES, "seats": 8, "schedule": [6] * 9, "scoring": "triangular"},
}


class Evening:
    """A game in which the reader has the first seat, and one rule of thumb makes every move."""

    def __init__(
        self, names=("Ada",), seats=4, *, preset="river", options=None, terms=None, **rules
    ):
        self.names = {f"p{number}": name for number, name in enumerate(names)}
        self.encoder, self.room = StateEncoder("STAGED", None), None
        rules, options = make_rules(preset, seats, rules), Options(**options or {})
        self.add(ev.Opened(RulesChoice(), rules, options, terms or ev.Terms(), seed_hash(SEED)))
        self.add(*(ev.Sat(number, player) for number, player in enumerate(self.names)))
        self.add(ev.Hosted(READER, lasting=True))
        self.add(*next_deal(self.room, SEED))

    @property
    def round(self):
        return self.room.game.round

    def add(self, *events):
        self.room = fold([TimedEvent(0, event) for event in events], self.room)
        return self

    def step(self, by="seat"):
        """Make the next move, or the next deal."""
        if self.round.phase == "over":
            return self.add(*next_deal(self.room, SEED))
        seat = self.round.to_move[-1]
        return self.add(ev.Moved(seat, _rule_of_thumb(self.round, seat), by))

    def until(self, moment):
        while not MOMENTS[moment](self):
            self.step()
        return self

    def until_round(self, number):
        while len(self.room.game.rounds) < number:
            self.step()
        return self

    def state(self, reader=READER, deadline=None, **changes):
        seed = SEED if self.room.game.finished else None
        scene = self.encoder.encode(self.room, self.names, deadline, seed)
        return json.loads(scene.frame_for(reader)) | changes


def _rule_of_thumb(round_, seat):
    """Not one of the CPUs, so that a better CPU never changes what is staged."""

    def strength(card):
        return rank_of(card) + 8 * (card[1] == round_.trump)

    if round_.phase == "naming":
        return max(round_.hands[seat], key=rank_of)[1]
    if round_.phase == "bidding":
        winners = sum(strength(card) >= 12 for card in round_.hands[seat])
        wish = min(winners, round_.cards - sum(round_.bids_made))
        return min(round_.legal_bids(seat), key=lambda bid: abs(bid - wish))
    pick = max if round_.taken[seat] < round_.bids[seat] else min
    return pick(round_.legal_cards(seat), key=strength)


def _asked(evening):
    return evening.round.to_move == (0,)


def _under_way(evening):
    return len(evening.room.game.rounds) > 2


def _trick_is_filling(evening):
    return len(evening.round.trick) >= min(2, evening.room.rules.seats - 1)


MOMENTS = {
    "bidding": lambda e: _asked(e) and e.round.phase == "bidding",
    "hooked": lambda e: MOMENTS["bidding"](e) and len(e.round.legal_bids(0)) == e.round.cards,
    "naming": lambda e: _asked(e) and e.round.phase == "naming",
    "following": lambda e: _asked(e) and e.round.legal_cards(0) != e.round.hands[0],
    "mid-trick": lambda e: _under_way(e) and MOMENTS["following"](e) and _trick_is_filling(e),
    "trick": lambda e: _under_way(e) and e.round.plays and not e.round.trick,
    "round-end": lambda e: _under_way(e) and e.round.phase == "over",
    "game-end": lambda e: e.room.game.finished,
}


class Stage(ExitStack):
    """A page whose socket is in the caller's hands."""

    def __init__(self, page, server):
        super().__init__()
        self.page, self.code = page, server.guest().create_room()
        self.feats = {"goals": [], "bests": []}
        self._settings = {}

    def choose(self, **settings):
        """The device's settings, as each page finds them."""
        self._settings |= settings

    def send(self, message):
        self.page.evaluate("(message) => staged.socket.hear(message)", self._addressed(message))

    def hang_up(self, code):
        self.page.evaluate("(code) => staged.socket.hangUp(code)", code)

    def _addressed(self, message):
        return message | {"code": self.code} if message["type"] == "state" else message

    @property
    def sent(self):
        """All that the page has sent, since the first time that it was opened."""
        return self.page.evaluate("staged.sent()")

    def moves(self, count):
        """All that the page has sent, once that is as many messages as this."""
        wait_until(lambda: len(self.sent) >= count, "a move")
        return self.sent

    def stop_the_clock(self):
        """From now on the page's timers run only by `page.clock.run_for`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(AN_HOUR)

    def open(self, state, away=(), spectators=0):
        now = round(time.time() * 1000)
        presence = {"type": "presence", "away": away, "spectators": spectators, "now": now}
        # The reader of a staged state is nobody to the server, which would refuse these routes.
        answers = {"news": {"news": [], "through": None}, "highlights": self.feats}
        staging = {"greeting": [self._addressed(state), presence], "answers": answers}
        staging["settings"] = self._settings
        self.close()
        script = f"({_SERVERS_SIDE})({json.dumps(staging)})"
        self.enter_context(self.page.context.add_init_script(script))
        self.page.goto(f"/r/{self.code}")
        self.page.wait_for_selector("#finale h2" if state["seed"] else ".table[data-beat]")

    def show(self, evening, moment):
        """Open the table at one of `MOMENTS`, or at "reconnecting", and keep it there."""
        evening.until("mid-trick" if moment == "reconnecting" else moment)
        self.open(evening.state(trick_pause=AN_HOUR if moment == "trick" else 1))
        if moment == "round-end":
            self.page.wait_for_selector("#slip table")
        if moment == "reconnecting":
            self.page.evaluate("staged.greeting = []")
            self.hang_up(1012)
            self.page.get_by_text("Reconnecting").wait_for()

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def enlarge_text(self, percent):
        self.page.evaluate(
            """(percent) => {
                document.documentElement.style.fontSize = `${percent}%`;
                dispatchEvent(new Event("resize"));
            }""",
            percent,
        )
        self.settle()

    def settle(self):
        """Wait for the layout, and skip to the end of whatever is moving."""
        self.page.evaluate(
            """async () => {
                const ending = (motion) => motion.playState === "running"
                    && motion.effect.getComputedTiming().endTime < Infinity;
                // The end of one motion can resize something, and so start another.
                for (let moving = [null]; moving.length; ) {
                    await new Promise(requestAnimationFrame);
                    await new Promise(requestAnimationFrame);
                    moving = document.getAnimations().filter(ending);
                    for (const motion of moving) motion.finish();
                }
            }"""
        )
