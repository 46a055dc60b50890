import os
import pkgutil
import re
from collections import Counter
from contextlib import contextmanager
from importlib import import_module

import pytest
from hypothesis import Phase, Verbosity, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.life import features
from tests.life.features.people import OWN_PAGES
from tests.life.promises import look_back
from tests.life.world import INVARIANTS, PAGES, STEPS, Thing, World

for _module in pkgutil.iter_modules(features.__path__):
    import_module(f"{features.__name__}.{_module.name}")

SEED = os.environ.get("LIFE_SEED", "0")
READS = os.environ.get("LIFE_READS", "3")
LIVES = settings(
    max_examples=int(os.environ.get("LIFE_COUNT", 1)),
    stateful_step_count=int(os.environ.get("LIFE_STEPS", 2.5 * len(STEPS))),
    # A life takes too long to shrink, and its story says more than the numbers drawn for it.
    phases=[Phase.generate],
    verbosity=Verbosity.quiet,
)
NOBODYS_PAGES = (
    r"^(healthz|metrics|passphrase|rules|rules/body|offline|learn|join|link|api/v1/rules)$"
    r"|^(manifest|service-worker|robots|favicon)|^(me/)?link/"
)
"""They are the same for everyone, lead to another page, or hold only a secret of the reader."""


class Life(RuleBasedStateMachine):
    """Hypothesis begins with the simplest draws, so the first life depends only on `SEED`."""

    def __init__(self, worlds):
        super().__init__()
        self.worlds, self.world, self.failed = worlds, None, False

    @initialize(number=st.integers(0, 10**6))
    def begin(self, number):
        self.world = World(f"{SEED}/{number}", READS)
        self.worlds.append(self.world)
        with self.story_on_failure():
            self.world.begin()

    @rule(step=st.integers(0, 3), case=st.integers(0, 3))
    def go_on(self, step, case):
        with self.story_on_failure():
            self.world.go_on(step, case)

    @invariant()
    def promises_hold(self):
        with self.story_on_failure():
            for check in INVARIANTS:
                check(self.world)

    def teardown(self):
        if self.world:
            with self.world.site, self.story_on_failure():
                if not self.failed:
                    self.take_the_steps_left_out()
                    look_back(self.world)

    def take_the_steps_left_out(self):
        """Any new step changes the whole life, in which another may then come too late."""
        for _extra in STEPS:
            if all(self.world.taken[step.name] for step in STEPS):
                return
            self.world.go_on(0, 0)
            for check in INVARIANTS:
                check(self.world)

    @contextmanager
    def story_on_failure(self):
        try:
            yield
        except Exception as error:
            self.failed = True
            error.add_note("\n".join(["The story so far:", *self.world.story]))
            raise


@pytest.mark.django_db(transaction=True)
def test_a_site_keeps_its_promises_all_its_life():
    worlds = []
    run_state_machine_as_test(lambda: Life(worlds), settings=LIVES)

    taken = sum((world.taken for world in worlds), Counter())
    met = sum((world.met for world in worlds), Counter())
    for name, times in taken.most_common():
        roles = [each for step, each in met if step == name and isinstance(each, str) and each]
        print(f"{times:4} {name}", *(roles if name in ("merge", "delete") else []), sep=", ")
    print(f"{sum(world.read.total() for world in worlds):4} pages read")
    assert not [step.name for step in STEPS if not taken[step.name]], "never taken"


def test_every_page_belongs_to_something_in_the_life():
    claims = [NOBODYS_PAGES, OWN_PAGES, *(kind.ROUTES for kind in Thing.__subclasses__())]
    assert not [route for route in PAGES if not any(re.search(each, route) for each in claims)]
