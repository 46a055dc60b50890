from datetime import timedelta

import pytest
import time_machine
from django.test import Client

from games import bots
from games.engine import Refusal
from games.models import Player, Room
from games.room import commands as do
from games.services.changing import submit
from games.store import log
from games.web import limits
from leaderboard.daily.days import day_of
from leaderboard.daily.today import today_for
from leaderboard.models import Day, Entry
from tests.leaderboard.helpers import DAY, TODAY, Person, at, play, scored, table

pytestmark = pytest.mark.usefixtures("clock")


def room_of(code):
    return log.load(Room.objects.get(code=code).pk)


def test_the_daily_is_one_started_game_however_often_it_is_asked_for():
    ann = Person()
    first, again = ann.ask_for_daily(), ann.ask_for_daily()
    assert (first.status_code, again.status_code) == (201, 200)
    code = first.json()["code"]
    assert first.json() == again.json()
    assert first.json() == {
        "code": code,
        "url": f"http://testserver/r/{code}",
        "date": "2026-10-14",
        "number": 287,
        "ranked": True,
    }
    room = room_of(code)
    assert room.phase == "bidding"
    assert [seat.cpu for seat in room.seats] == [None, "expert", "expert", "expert"]
    assert room.rules.schedule == (7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7)
    total = play(code).totals[0]
    assert ann.begin() == code
    assert table() == [(1, "Ann", total)]


def test_the_same_moves_meet_the_same_replies_and_another_day_has_other_deals(clock):
    ann, bo = Person("Ann"), Person("Bo")
    today = play(ann.begin(), rounds=3)
    assert play(bo.begin(), rounds=3) == today
    clock.shift(DAY)
    assert play(ann.begin(), rounds=1).rounds[0].deal != today.rounds[0].deal


def test_a_seed_follows_from_neither_the_date_nor_the_site():
    first = day_of(TODAY).seed
    Day.objects.all().delete()
    assert day_of(TODAY).seed != first
    assert len(bytes.fromhex(first)) == 32


def test_a_day_keeps_its_cpu_when_a_new_one_ships_at_noon(clock, monkeypatch):
    morning = room_of(Person().begin()).terms.cpu_version
    assert morning == bots.CURRENT["expert"]
    monkeypatch.setitem(bots.CURRENT, "expert", bots.CURRENT["beginner"])
    assert room_of(Person().begin()).terms.cpu_version == morning
    clock.shift(2 * DAY)
    assert room_of(Person().begin()).terms.cpu_version == bots.CURRENT["beginner"]
    assert room_of(Person().begin(TODAY)).terms.cpu_version == morning


@pytest.mark.par
def test_par_is_what_the_days_cpu_scores_from_the_players_seat():
    ann = Person()
    game = play(ann.begin(), choose=bots.player(bots.CURRENT["expert"]))
    assert ann.get("/api/v1/daily/today/leaderboard").json()["par"] == game.totals[0]


def test_a_ranked_attempt_has_no_hints_no_stand_in_no_timer_and_no_way_out():
    ann = Person()
    row = Room.objects.get(code=ann.begin())
    room = log.load(row.pk)
    assert (room.hints_allowed, room.options.stand_in, room.options.timer) == (False, None, None)
    with pytest.raises(Refusal, match="keeps your seat"):
        submit(row, ann.player.pk, do.Leave())


@pytest.mark.parametrize(("finish", "counts"), [((12, 59, 59), True), ((13, 0, 0), False)])
def test_a_game_that_spans_midnight_counts_for_its_own_day_until_it_closes(clock, finish, counts):
    ann = Person()
    clock.move_to(at(TODAY, 23, 58))
    code = ann.begin()
    play(code, rounds=5)
    clock.move_to(at(TODAY + DAY, 0, 30))
    assert f'href="/r/{code}"' in ann.get("/daily").text
    assert ann.begin(TODAY) == code
    assert ann.begin() != code
    clock.move_to(at(TODAY + DAY, *finish))
    total = play(code).totals[0]
    assert table(TODAY) == ([(1, "Ann", total)] if counts else [])
    assert table("today") == []
    assert today_for(ann.player).streak == counts
    assert ("after the day had closed" in ann.get(f"/daily/{TODAY}").text) != counts


def test_yesterday_cannot_be_begun_until_it_has_closed_and_is_then_unranked(clock):
    ann = Person()
    clock.move_to(at(TODAY + DAY, 0, 30))
    refused = ann.ask_for_daily(TODAY)
    assert refused.status_code == 409
    assert "once it has closed" in refused.json()["error"]["message"]
    clock.move_to(at(TODAY + DAY, 13))
    assert ann.ask_for_daily(TODAY).json()["ranked"] is False


def test_a_closed_day_is_replayed_on_its_own_deals_and_changes_no_board(clock):
    ranked = play(Person("Ann").begin())
    clock.shift(3 * DAY)
    bo = Person("Bo")
    code = bo.begin(TODAY)
    assert bo.begin(TODAY) == code
    assert room_of(code).hints_allowed
    assert play(code) == ranked
    assert [name for _rank, name, _score in table(TODAY) + table("all")] == ["Ann", "Ann"]
    assert today_for(bo.player).streak == 0
    assert f"{ranked.totals[0]} points, unranked" in bo.get(f"/daily/{TODAY}").text
    assert 'class="calendar-day unranked"' in bo.get("/daily/calendar").text
    assert bo.begin(TODAY) != code


def test_the_server_s_own_time_zone_never_repeats_or_skips_a_day(settings):
    settings.TIME_ZONE = "Europe/Rome"
    for first in ("2026-03-28", "2026-10-24"):
        start, seen = at(TODAY.fromisoformat(first), 0, 30), []
        for hour in range(72):
            with time_machine.travel(start + timedelta(hours=hour), tick=False):
                seen.append(today_for(None).number)
        assert seen == [seen[0] + hour // 24 for hour in range(72)]


def test_one_tap_makes_a_guest_and_leads_to_the_table_then_to_the_result():
    browser = Client()
    table_page = browser.post("/daily/today/play").url
    assert Player.objects.count() == 1
    assert browser.post("/daily/today/play").url == table_page
    play(table_page.removeprefix("/r/"))
    assert browser.post("/daily/today/play").url == f"/daily/{TODAY}" == Room.objects.get().link


def test_looking_makes_no_player_and_the_home_page_s_summary_writes_nothing(client):
    assert today_for(None)[:7] == (TODAY, 287, "new", None, None, 0, 0)
    assert not Day.objects.exists()
    for address in ("/daily", "/daily/all", "/daily/calendar", "/daily/today.csv", "/api/v1/daily"):
        assert client.get(address).status_code == 200
    assert not Player.objects.exists()


def test_the_summary_follows_a_player_through_the_day():
    ann = Person()
    scored("Bo", 500)
    code = ann.begin()
    assert today_for(ann.player)[2:7] == ("playing", None, None, 1, 0)
    total = play(code).totals[0]
    assert today_for(ann.player)[2:7] == ("finished", total, 2, 2, 1)
    assert ann.get("/api/v1/daily").json()["next_deal"] == "2026-10-15T00:00:00Z"


def test_an_address_runs_out_of_attempts_but_can_always_resume(settings, monkeypatch):
    settings.OHHELL_RATE_LIMITS = True
    monkeypatch.setattr(limits, "DAILIES", limits.DAILIES._replace(name="few", rate="2/day"))
    ann, bo, cy = Person(), Person(), Person()
    code = ann.begin()
    assert [ann.begin(), ann.begin()] == [code, code]
    assert (bo.ask_for_daily().status_code, cy.ask_for_daily().status_code) == (201, 429)
    assert ann.begin() == code


def test_a_removed_room_gives_no_second_attempt():
    ann = Person()
    Room.objects.filter(code=ann.begin()).delete()
    assert ann.ask_for_daily().status_code == 410
    assert ann.get("/daily").status_code == 200
    assert Entry.objects.count() == 1
