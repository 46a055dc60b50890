"""Each limit is enforced where it should be, and 150 people on one address stay within all."""

import re
from itertools import count
from unittest.mock import Mock

import pytest
import time_machine
from django.test import Client
from limits import parse

from games.coach import reviews
from games.models import Player
from games.room.options import RulesChoice
from games.services.opening import open_room
from games.web import limits
from games.web.addresses import address_of
from ohhell_site.config import environment
from tests.leaderboard.helpers import Person, play
from tests.support.processes import ROOT

LIMITS = {name: each for name, each in vars(limits).items() if isinstance(each, limits.Limit)}
del LIMITS["_FINDINGS"]
CLOUDFLARE = "172.70.1.1"
JSON = "application/json"
NO_SERVICE = {"endpoint": "none", "keys": {"p256dh": "", "auth": ""}}
numbers = count()


def wrong_password(client, username):
    return client.post("/me/login", {"username": username, "password": "wrong"})


def sign_up(client):
    return client.post(
        "/me/account", {"username": f"name{next(numbers)}", "password": "a long one 7"}
    )


def finished_room(client):
    code = open_room(client.player.pk, RulesChoice(rules={"schedule": [1]}), start=True).code
    play(code, rounds=1)
    return code


def hint(client):
    code = open_room(client.player.pk, start=True).code
    return client.post(f"/api/v1/rooms/{code}/hint", {"prompt": 0}, JSON)


def challenge(client):
    return client.post(f"/api/v1/rooms/{finished_room(client)}/challenge")


def pad_entry(client):
    code = client.post("/api/v1/pads", {"players": ["Ann", "Bo"]}, JSON).json()["code"]
    return client.put(f"/api/v1/pads/{code}/rounds/1", {"bids": [0, 0]}, JSON)


def tournament_entry(client):
    code = client.post("/api/v1/tournaments", {"name": "Cup"}, JSON).json()["code"]
    return client.post(f"/api/v1/tournaments/{code}/entrants", {"name": "Ann"}, JSON)


def in_a_club(route, **body):
    def use(client):
        key = client.post("/api/v1/clubs", {"name": "Tuesdays"}, JSON).json()["key"]
        return client.post(f"/api/v1/clubs/{key}/{route}", body, JSON)

    return use


def post(path, **body):
    return lambda client: client.post(path, body, JSON)


# What each limit counts against, and one use of it.
USES = {
    "GUESTS": ("address", post("/api/v1/guests")),
    "ROOMS": ("player", post("/api/v1/rooms")),
    "ROOMS_AN_ADDRESS": ("address", post("/api/v1/rooms")),
    "WRONG_CODES": ("address", lambda client: client.get("/r/CCCCCC")),
    "RENAMES": ("player", lambda client: post("/api/v1/me", name=f"N{next(numbers)}")(client)),
    "LOGINS": ("address", lambda client: wrong_password(client, f"name{next(numbers)}")),
    "LOGINS_AN_ACCOUNT": ("player", lambda client: wrong_password(client, client.player.pk)),
    "SIGN_UPS": ("address", sign_up),
    "LINKS": ("player", lambda client: client.post("/me/link")),
    "DOWNLOADS": ("player", lambda client: client.get("/me/data")),
    "CLUBS": ("player", post("/api/v1/clubs", name="Tuesdays")),
    "CLUB_ENTRIES": ("player", in_a_club("names", name="Gran")),
    "SHEETS": ("player", in_a_club("history")),
    "DAILIES": ("address", post("/api/v1/daily")),
    "SUBSCRIPTIONS": ("player", lambda client: client.put("/api/v1/push", NO_SERVICE, JSON)),
    "CHALLENGES": ("player", challenge),
    "LOG_READS": ("player", lambda client: client.get("/api/v1/me/games")),
    "PAD_ENTRIES": ("player", pad_entry),
    "REPORTS": (
        "address",
        lambda client: client.post(f"/api/v1/players/{Person().player.pk}/report"),
    ),
    "KEPT_RULES": ("player", post("/api/v1/me/rules", preset="river")),
    "TOURNAMENTS": ("player", post("/api/v1/tournaments", name="Cup")),
    "TOURNAMENT_CHANGES": ("player", tournament_entry),
    "HINTS": ("player", hint),
    "REVIEWS": ("player", lambda c: c.get(f"/api/v1/rooms/{finished_room(c)}/review")),
}


@pytest.fixture
def limited(db, settings):
    settings.OHHELL_RATE_LIMITS = True
    limits._counts.cache_clear()


def test_every_limit_is_tried_here():
    guesses = {"TABLE_GUESSES", "WRONG_PASSPHRASES", "WRONG_PASSWORDS"}
    assert {*LIMITS} == {*USES, *guesses, "CLUB_ANNOUNCEMENTS", "TALK"}


def test_every_limit_is_in_the_docs_with_its_figure():
    page = (ROOT / "docs/hosting.md").read_text()
    documented = dict(re.findall(r"^\| `(\w+)` \| ([^|]+) \|", page, re.MULTILINE))
    for name, limit in LIMITS.items():
        assert documented[name] == limit.rate
    for name in ("SOCKETS_A_PLAYER", "SOCKETS_AN_ADDRESS", "MESSAGES_A_SECOND", "MESSAGE_BURST"):
        assert documented[name] == str(getattr(limits, name))


@pytest.mark.parametrize("name", USES)
def test_a_limit_stops_whom_it_counts_and_nobody_else(name, limited, monkeypatch):
    monkeypatch.setattr(limits, name, LIMITS[name]._replace(rate="2/hour"))
    for part, stand_in in {"_queue": [], "_reviewers": Mock(), "_openers": Mock()}.items():
        monkeypatch.setattr(reviews, part, stand_in)
    counted, use = USES[name]

    def is_refused(person, address):
        person.defaults["REMOTE_ADDR"] = f"192.0.2.{address}"
        return use(person).status_code == 429

    if counted == "player":
        ann = Person()
        tries = [(ann, 1), (ann, 2), (ann, 3), (Person(), 1)]
    else:
        tries = [(Person(), 1), (Person(), 1), (Person(), 1), (Person(), 2)]
    assert [is_refused(*each) for each in tries] == [False, False, True, False]


def test_150_people_on_one_address_each_get_four_of_everything():
    shared = [LIMITS[name] for name, (counted, _use) in USES.items() if counted == "address"]
    assert min(parse(limit.rate).amount for limit in shared) >= 150 * 4
    assert limits.SOCKETS_AN_ADDRESS >= 150 * 4


@pytest.mark.parametrize(
    ("proxies", "forwarded", "apart"),
    [
        (0, ["192.0.2.1", "192.0.2.2"], False),
        (1, ["192.0.2.1", "192.0.2.2"], True),
        (1, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], False),
        (2, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], True),
        (1, ["2001:db8::1", "2001:db8::2"], False),
        (1, ["2001:db8:0:1::1", "2001:db8:0:2::1"], True),
        (1, ["192.0.2.1:50001", "192.0.2.2:50001"], True),
        (1, ["192.0.2.1:50001", "192.0.2.1:50002"], False),
        (1, ["[2001:db8:0:1::1]:50001", "[2001:db8:0:2::1]"], True),
        (1, ["::ffff:192.0.2.1", "192.0.2.1"], False),
        (1, [f"192.0.2.1, {CLOUDFLARE}", f"192.0.2.2, {CLOUDFLARE}"], True),
        (1, [f"192.0.2.1, 192.0.2.9, {CLOUDFLARE}", f"192.0.2.2, 192.0.2.9, {CLOUDFLARE}"], False),
    ],
)
def test_a_forwarded_address_is_believed_as_far_as_our_proxies_wrote_it(
    limited, settings, monkeypatch, proxies, forwarded, apart
):
    settings.OHHELL_TRUSTED_PROXIES = proxies
    monkeypatch.setattr(limits, "GUESTS", limits.GUESTS._replace(rate="1/hour"))
    for address in forwarded:
        Client().post("/api/v1/guests", {}, JSON, headers={"X-Forwarded-For": address})
    assert Player.objects.count() == 1 + apart


def test_a_cloudflare_worker_cannot_choose_its_address(settings):
    settings.OHHELL_TRUSTED_PROXIES = 1
    headers = {"x-forwarded-for": f"192.0.2.1, {CLOUDFLARE}", "cf-worker": "example.org"}
    assert str(address_of("127.0.0.1", headers)) == CLOUDFLARE


@pytest.mark.parametrize(("count", "seen"), [("1", "192.0.2.1"), ("2", "192.0.2.1"), ("", "::1")])
def test_on_fly_the_apps_own_address_is_passed_over(settings, monkeypatch, count, seen):
    monkeypatch.setenv("FLY_APP_NAME", "cards")
    monkeypatch.setenv("OHHELL_TRUSTED_PROXIES", count)
    settings.OHHELL_TRUSTED_PROXIES = environment.trusted_proxies()
    assert str(address_of("::1", {"x-forwarded-for": "192.0.2.7, 192.0.2.1, 192.0.2.99"})) == seen


def test_a_class_keeps_its_table_while_a_guesser_learns_nothing_past_120_tries(limited):
    def opening(code, address="192.0.2.1"):
        answer = Client(REMOTE_ADDR=address).get(f"/api/v1/rooms/{code}/record")
        return answer.json()["error"]

    made = Person().post("/api/v1/rooms", {}, JSON, REMOTE_ADDR="192.0.2.1").json()["code"]
    opened, unseen = (open_room(Person().player.pk).code for _ in range(2))
    opening(opened)
    wrong = [opening("CCCCCC") for _pupil in range(150)]
    assert {each["code"] for each in wrong} == {"unknown_room"}
    assert wrong[119] != wrong[120] == opening(unseen)
    for reached in (opening(made), opening(opened), opening(unseen, "192.0.2.2")):
        assert reached["code"] == "not_finished"


def test_right_passwords_use_up_no_guesses_and_wrong_ones_shut_out_the_right(limited, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PASSWORDS", limits.WRONG_PASSWORDS._replace(rate="2/hour"))
    Player.objects.create_superuser("ann", "right")
    typed = ["right", "right", "wrong", "right", "wrong", "right"]
    answers = [Client().post("/me/login", {"username": "ann", "password": each}) for each in typed]
    assert [each.status_code for each in answers] == [302, 302, 200, 302, 200, 429]


@pytest.mark.parametrize(
    ("name", "most"), [("TABLE_GUESSES", 120), ("WRONG_PASSWORDS", 120), ("WRONG_PASSPHRASES", 60)]
)
def test_a_guesser_has_no_more_tries_than_before_classes_were_allowed_for(name, most):
    rate = parse(LIMITS[name].rate)
    assert rate.amount <= most and rate.get_expiry() >= 600


def test_a_step_back_of_the_clock_does_not_lengthen_a_wait(limited):
    def says():
        return limits.TALK.allows("ann", spending=True)

    with time_machine.travel(2_000_000_000, tick=False) as clock:
        assert [says() for _line in range(11)] == [True] * 10 + [False]
        clock.shift(-3600)
        assert [says() for _line in range(11)] == [True] * 10 + [False]
