"""Each player has the daily of their own date."""

from datetime import date

import pytest

from leaderboard.daily.days import day_of
from leaderboard.models import Day
from tests.leaderboard.helpers import DAY, TODAY, Person, at, play, table

pytestmark = pytest.mark.usefixtures("clock")

LOS_ANGELES, EAST, WEST = "America/Los_Angeles", "Pacific/Kiritimati", "Etc/GMT+12"


def summary(person, zone):
    return person.get("/api/v1/daily", {"zone": zone}).json()


def test_a_morning_and_the_next_evening_in_los_angeles_make_a_streak(clock):
    ann = Person()
    ann.cookies["zone"] = LOS_ANGELES
    clock.move_to(at(TODAY, 16))
    play(ann.begin(zone=LOS_ANGELES))
    clock.move_to(at(TODAY + 2 * DAY, 4))
    assert [summary(ann, LOS_ANGELES)[each] for each in ("state", "streak")] == ["new", 1]
    play(ann.post("/daily/today/play").url.removeprefix("/r/"))
    now = summary(ann, LOS_ANGELES)
    assert (now["date"], now["streak"], now["rank"]) == ("2026-10-15", 2, 1)
    assert now["next_deal"] == "2026-10-16T07:00:00Z"
    assert "2-day streak" in ann.get("/").text and "2-day streak" in ann.get("/daily").text
    assert "2 dagen op rij" in ann.get("/", headers={"accept-language": "nl"}).text
    calendar = ann.get("/daily/calendar").text
    assert '2026-10-15" aria-current="date"' in calendar and "/daily/2026-10-16" not in calendar
    assert ann.get("/api/v1/daily").json()["date"] == "2026-10-16", "the API ignores the cookie"


def test_three_days_are_open_at_once_with_one_attempt_at_each(clock):
    clock.move_to(at(TODAY, 11))
    ann = Person()
    answers = [ann.ask_for_daily(zone=zone) for zone in (WEST, "UTC", EAST, "asia/calcutta ")]
    assert [each.status_code for each in answers] == [201, 201, 201, 200]
    assert [each.json()["number"] for each in answers] == [286, 287, 288, 287]
    play(answers[2].json()["code"])
    assert [len(table(day)) for day in (TODAY, TODAY + DAY, "week")] == [0, 1, 1]
    assert summary(ann, WEST)["streak"] == 1


def test_no_day_is_dealt_before_it_has_begun_for_the_player_or_shown_before_anyone(clock):
    ann = Person()
    clock.move_to(at(TODAY, 9, 59, 59))
    assert ann.ask_for_daily(TODAY + DAY, zone=EAST).status_code == 404
    assert ann.get(f"/daily/{TODAY + DAY}").status_code == 404
    clock.shift(1)
    assert ann.ask_for_daily(TODAY + DAY).status_code == 404
    assert "from your own midnight" in ann.get(f"/daily/{TODAY + DAY}").text
    assert ann.ask_for_daily(TODAY + DAY, zone=EAST).status_code == 201


@pytest.mark.parametrize(
    ("day", "zone", "next_deal"),
    [
        (date(2026, 10, 25), "Europe/Rome", "2026-10-25T23:00:00Z"),
        (date(2026, 9, 5), "America/Santiago", "2026-09-06T04:00:00Z"),
    ],
)
def test_the_next_deal_follows_a_change_of_the_clocks(clock, day, zone, next_deal):
    clock.move_to(at(day))
    assert summary(Person(), zone)["next_deal"] == next_deal


def test_a_zone_that_is_not_one_is_refused_and_a_bad_cookie_means_utc():
    ann = Person()
    for zone in ("Mars/Olympus", "", "America", "../UTC", "localtime", "\0", "x" * 5000):
        for answer in (ann.ask_for_daily(zone=zone), ann.get("/api/v1/daily", {"zone": zone})):
            assert (answer.status_code, answer.json()["error"]["code"]) == (400, "bad_zone")
    assert not ann.player.daily_entries.exists()
    ann.cookies["zone"] = "undefined"
    assert "Daily #287" in ann.get("/daily").text


def test_a_day_that_an_earlier_release_closed_does_not_open_again(clock):
    day_of(TODAY)
    Day.objects.update(closes=at(TODAY + DAY, 1))
    clock.move_to(at(TODAY + DAY, 3))
    ann = Person()
    assert ann.ask_for_daily(zone=LOS_ANGELES).json()["ranked"] is False
    assert ann.get(f"/api/v1/daily/{TODAY}/leaderboard").json()["open"] is False
