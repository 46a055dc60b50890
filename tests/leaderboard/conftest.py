import pytest
import time_machine

from tests.leaderboard.helpers import NOON


@pytest.fixture
def clock(db):
    """The site's clock, stopped at noon on Wednesday 14 October 2026."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller
