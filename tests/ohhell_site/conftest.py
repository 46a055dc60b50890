import pytest

from tests.support.server import Server


@pytest.fixture
def idle(tmp_path):
    """A site with an empty data folder and no server running, for its commands."""
    site = Server(tmp_path / "idle")
    yield site
    site.kill()
