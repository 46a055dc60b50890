import pytest

from tests.games.coach.rooms import Person


@pytest.fixture
def ann(db):
    return Person("Ann")


@pytest.fixture
def bob(db):
    return Person("Bob")
