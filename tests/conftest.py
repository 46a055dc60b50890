import gc
import itertools
import os
import secrets
import shutil
from contextlib import ExitStack

import pytest
from django.db import connection
from django.utils import translation
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from games.coach import worker
from tests.support import coach
from tests.support.browser import FRUGAL, chromium
from tests.support.deals import seed_from, seeded_token_hex
from tests.support.server import Server, migrated_sqlite
from tests.support.services import Postgres, Redis
from tests.support.visitors import Visitors

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")
gc.set_threshold(50_000, 20, 100)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "animated: its pages move, as most visitors' do")
    config.addinivalue_line("markers", "par: its days have their real par")
    config.addinivalue_line("markers", "slow: runs with --slow, or when its file is named")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        named = {
            (config.invocation_params.dir / arg.split("::")[0]).resolve() for arg in config.args
        }
        slow = [
            item for item in items if item.get_closest_marker("slow") and item.path not in named
        ]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]
    # Browser tests go last: no other event loop can run once Playwright's has started.
    # The longest of their files go first, so that the workers end together.
    items.sort(key=lambda item: item.path.parent.name == "browser" and 1 / item.path.stat().st_size)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there is a test that silently stopped running."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def django_db_keepdb():
    """This process starts from the servers' database, so that the tables are made only once."""
    if connection.vendor == "sqlite":
        shutil.copy(migrated_sqlite(), connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each worker has a data folder of its own, so the database needs no other name."""


@pytest.fixture(autouse=True, scope="session")
def _time_passes():
    """To a test, a clock that moves means that time has passed."""
    from games.store import clock

    clock.offset_of = lambda moment: 0


@pytest.fixture(autouse=True, scope="session")
def _hasty_coach():
    worker.prepare = coach.prepare


@pytest.fixture(autouse=True)
def _no_par(request, monkeypatch):
    """It takes a whole game to find a day's par."""
    if not request.node.get_closest_marker("par"):
        monkeypatch.setattr("leaderboard.daily.days._par", lambda *_day: 100)


@pytest.fixture(autouse=True)
def _back_to_english():
    """A request through Django's test client leaves its language active."""
    yield
    translation.deactivate()


@pytest.fixture(scope="session")
def _seed_file(tmp_path_factory):
    return tmp_path_factory.mktemp("deals") / "seed"


@pytest.fixture(autouse=True)
def _seeded_deals(request, monkeypatch, _seed_file):
    """A test's deals follow from its name, whichever tests ran before it."""
    _seed_file.write_text(seed_from(request.node.nodeid))
    monkeypatch.setattr(secrets, "token_hex", seeded_token_hex(_seed_file))


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(shared_server, request):
    """The server that all tests share. A test that stops or configures one uses `new_server`."""
    seen = len(shared_server.log)
    shared_server.deal_next(seed_from(request.node.nodeid))
    yield shared_server
    shared_server.close_clients()
    logged = shared_server.log[seen:]
    assert "Traceback" not in logged, f"the server logged a traceback:\n{logged[-6000:]}"


@pytest.fixture
def new_server(tmp_path):
    """Starts servers for this test alone; it takes the options of `Server`."""
    folders = (tmp_path / f"server-{number}" for number in itertools.count())
    with ExitStack() as servers:
        yield lambda **options: servers.enter_context(Server(next(folders), **options))


@pytest.fixture
def redis(tmp_path):
    """An empty Redis for this test alone, which it may stop and start."""
    with Redis(tmp_path / "redis") as redis:
        yield redis


@pytest.fixture(scope="session")
def postgres():
    """The shared PostgreSQL. A test that stops it must start it again."""
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def postgres_url(postgres):
    """An empty database. Unless the test is about migrating, `migrated_database` is quicker."""
    return postgres.new_database()


@pytest.fixture(scope="session")
def browser():
    with chromium(*FRUGAL) as browser:
        yield browser


@pytest.fixture(scope="session")
def spare_tabs():
    return []


@pytest.fixture
def new_page(browser, spare_tabs, server, request):
    """Opens a new visitor's page, on the shared server unless given another.

    Options go to Playwright's `new_context`. An error in the console fails the test.
    Animations are costly, so motion is reduced unless the test is marked `animated`.
    """
    visitors = Visitors(browser, spare_tabs)
    usual = {} if request.node.get_closest_marker("animated") else {"reduced_motion": "reduce"}
    yield lambda server=server, **options: visitors.new_page(server, **usual | options)
    visitors.close()


@pytest.fixture
def page(new_page):
    return new_page()
