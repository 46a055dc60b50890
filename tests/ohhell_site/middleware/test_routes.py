"""Walks every route as a stranger, a spectator, a player, the host, and another site's page."""

import json
import re
from urllib.parse import urlencode

import pytest
import time_machine
from django.db import transaction
from django.test import Client

from games.models import Player, Room
from games.room.options import Options, RulesChoice
from games.room.state import Seat
from games.services.opening import open_room
from leaderboard.challenges.links import challenge_from
from lobby.models import Club, Membership
from lobby.pads.opening import check_setup, open_pad
from tests.leaderboard.helpers import NOON, Person, play
from tests.lobby.tournaments.tournaments import drawn_tournament
from tests.ohhell_site.routes import CALLS, declared

ROLES = ("stranger", "spectator", "player", "host")
METHODS = {"GET", "POST", "PUT", "PATCH", "DELETE"}
CSRF = "0" * 32
TOUCH_NO_SESSION = ("api/v1/guests", "api/v1/rules")


class World:
    def __init__(self):
        people = {role: Person(role) for role in ROLES[1:]}
        self.sessions = {role: person.cookies["sessionid"].value for role, person in people.items()}
        host, player = people["host"].player.pk, people["player"].player.pk
        self.club = Club.objects.create(name="Tuesdays")
        for member in (host, player):
            Membership.objects.create(club=self.club, player_id=member)

        def table(start, stand_in=None):
            choice = RulesChoice(rules={"schedule": [1]})
            seats = [Seat(host), Seat(player, stand_in=stand_in)]
            return open_room(host, choice, Options(), seats=seats, start=start).code

        self.codes = {"waiting": table(False), "playing": table(True)}
        self.codes["finished"] = table(True, stand_in="idle")
        self.codes["daily"] = people["host"].begin()
        play(self.codes["finished"], rounds=1)
        play(self.codes["daily"])
        self.values = {"key": self.club.key, "club_id": self.club.pk, "player": player}
        self.values |= {"period": "today", "month": "2026-10", "digest": "0"}
        self.values["sheet"] = "1"
        self.values["game"] = str(self.club.finished_games.create(tag=self.club.tag).pk)
        pad = open_pad(host, check_setup(["Ann", "Bo"], RulesChoice(), 0, self.club))
        self.codes["pad"], self.values["number"] = pad.code, "1"
        alone = open_room(host, RulesChoice(rules={"schedule": [1]}), start=True)
        play(alone.code, rounds=1)
        self.values["challenge"] = challenge_from(alone, host).pk
        self.codes["tournament"] = drawn_tournament(host, player).code
        self.values |= {"heat": "1", "table": "1"}
        self.client = Client(enforce_csrf_checks=True)

    def ask(self, role, call, origin="http://testserver"):
        """The response, with whatever it changed undone."""
        path, body, kind = call.path(**self.values, code=self.codes[call.room]), "", ""
        if call.method == "GET":
            path += f"?{urlencode(call.fields)}"
        elif path.startswith("/api/"):
            body, kind = json.dumps(call.fields), "application/json"
        else:
            body, kind = urlencode(call.fields), "application/x-www-form-urlencoded"
        self.client.cookies.clear()
        self.client.cookies.load({"csrftoken": CSRF, "sessionid": self.sessions.get(role, "")})
        with transaction.atomic():
            players = Player.objects.count()
            headers = {"Origin": origin, "X-CSRFToken": CSRF}
            response = self.client.generic(call.method, path, body, kind, headers=headers)
            response.body = response.getvalue().decode()
            assert call.method != "GET" or Player.objects.count() == players, call
            transaction.set_rollback(True)
        return response


@pytest.fixture
def world(db):
    with time_machine.travel(NOON):
        yield World()


def test_every_route_is_listed():
    routes = {route for _namespace, route in declared() if not route.startswith("admin/")}
    assert routes == {call.route for call in CALLS}, "tests/ohhell_site/routes.py is out of date"


def test_each_route_answers_each_role_as_listed_and_tells_no_secret(world):
    unfinished = Room.objects.exclude(code=world.codes["finished"])
    seeds, surprises = [*unfinished.values_list("seed", flat=True)], {}
    for call in CALLS:
        answers = {role: world.ask(role, call) for role in ROLES}
        statuses = tuple(answer.status_code for answer in answers.values())
        if statuses != call.statuses:
            surprises[str(call)] = statuses
        for role, answer in answers.items():
            may_know = role in ("player", "host") or "<key>" in call.route
            secrets = [*seeds, *world.sessions.values(), *([] if may_know else [world.club.key])]
            told = answer.body + answer.get("Location", "")
            assert not any(secret in told for secret in secrets), (role, call)
            if call.route.startswith("api/") and answer.status_code >= 400:
                assert {*answer.json()["error"]} == {"code", "message"}
    assert surprises == {}


def test_any_other_method_is_refused(world):
    for route, call in {call.route: call for call in CALLS}.items():
        for method in METHODS - {each.method for each in CALLS if each.route == route}:
            assert world.ask("host", call._replace(method=method)).status_code == 405, (
                method,
                route,
            )


@pytest.mark.parametrize("origin", ["https://other.example", "http://testserver:8001", "null"])
def test_another_sites_page_cannot_post_as_the_host_even_with_the_csrf_token(world, origin):
    for call in CALLS:
        if call.method != "GET":
            answer = world.ask("host", call, origin)
            assert "Access-Control-Allow-Origin" not in answer
            if call.route in TOUCH_NO_SESSION:
                assert not answer.cookies.get("sessionid")
            else:
                assert answer.status_code == 403, call


def test_the_admin_sends_all_but_an_operator_to_log_in(world):
    host = Client()
    host.cookies["sessionid"] = world.sessions["host"]
    routes = [route for namespace, route in declared() if namespace in ("admin", "operating")]
    assert len(routes) > 20
    for route in routes:
        path = "/" + re.sub(r"\(\?P<\w+>(\w*)[^)]*\)|<\w+>", lambda part: part[1] or "1", route)
        for visitor in (Client(), host):
            answer = visitor.get(re.sub(r"[$^]", "", path))
            assert re.match(r"/(admin/(login/|$)|me/)", answer.get("Location", "")), route
