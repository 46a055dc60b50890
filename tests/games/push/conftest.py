import pytest

from tests.games.push.stand_in import StandIn


@pytest.fixture
def service(settings):
    """The only push service that the site knows, for the length of a test."""
    with StandIn() as service:
        settings.PUSH_SERVICES = [service.origin]
        yield service


@pytest.fixture
def subscribe(service):
    def subscribe(person, **choices):
        device = service.device(person.do("GET", "push")["key"])
        person.do("PUT", "push", **device.subscription, **choices)
        return device

    return subscribe
