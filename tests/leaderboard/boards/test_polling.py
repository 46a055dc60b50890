import re

import pytest

from leaderboard.boards import snapshots
from tests.leaderboard.helpers import DAY, TODAY, Person, scored

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def next_second(monkeypatch):
    seconds = [0]
    monkeypatch.setattr(snapshots, "monotonic", lambda: len(seconds))
    snapshots._shared.cache_clear()
    return lambda: seconds.append(0)


def version_of(page):
    return re.search(r'data-version="(\w+)"', page.text)[1]


def poll(person, address, page):
    return person.get(address, headers={"If-None-Match": f'"{version_of(page)}"'})


@pytest.mark.parametrize("address", ["/daily", "/daily/week", "/daily/all?people=1"])
def test_a_poll_gets_the_page_only_if_it_has_changed(
    address, next_second, django_assert_num_queries
):
    ann, bo = Person("Ann"), Person("Bo")
    scored(ann.player, 70)
    scored(bo.player, 60, TODAY - DAY)
    page = ann.get(address)
    assert poll(ann, address, page).status_code == 304
    with django_assert_num_queries(0):
        assert poll(bo, address, page).status_code == 304

    scored(bo.player, 80)
    next_second()
    page = poll(ann, address, page)
    assert page.status_code == 200
    bo.player.name = "Bodil"
    bo.player.save()
    next_second()
    assert "Bodil" in poll(ann, address, page).text


def test_rows_that_are_shared_still_mark_only_their_own_reader(client):
    ann, bo = Person("Ann"), Person("Bo")
    scored(ann.player, 70)
    scored(bo.player, 60)
    marked = r'(?s)<tr class="you">.*?<bdi[^>]*>(\w+)'
    pages = [reader.get("/daily").text for reader in (ann, bo, client)]
    assert [re.findall(marked, page) for page in pages] == [["Ann"], ["Bo"], []]
    assert ["board-game" in page for page in pages] == [True, True, False]
