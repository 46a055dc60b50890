import pytest

from tests.browser.staging import Stage


@pytest.fixture
def stage(page, server):
    with Stage(page, server) as stage:
        yield stage
