import pytest

from tests.lobby.people import Person


@pytest.fixture
def ann(db):
    return Person("Ann")


@pytest.fixture
def bo(db):
    return Person("Bo")


@pytest.fixture
def cy(db):
    return Person("Cy")


@pytest.fixture
def visitor(db):
    """A browser that has never played."""
    return Person()


@pytest.fixture
def club(ann, bo):
    """Ann's club, which Bo has joined."""
    return ann.start_club("Tuesdays", bo)
