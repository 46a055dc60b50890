"""OHHELL_PASSPHRASE shuts every route and socket, including any that are yet to be written."""

import json
import re

import pytest
from django.test import Client
from limits import parse
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from games.routing import websocket_application
from games.web import limits
from ohhell_site.middleware import private
from tests.ohhell_site.routes import declared
from tests.support.server import Server

PASSPHRASE = "Oma's grüne Soße"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    env = {"OHHELL_PASSPHRASE": PASSPHRASE, "OHHELL_RATE_LIMITS": "on"}
    env |= {"OHHELL_TRUSTED_PROXIES": "1"}
    with Server(tmp_path_factory.mktemp("private"), env=env) as server:
        yield server


@pytest.fixture(scope="module")
def ann(site):
    answer = site.client().post("/api/v1/guests", json={"name": "Annika", "passphrase": PASSPHRASE})
    return site.client(answer.json()["token"])


@pytest.fixture
def in_process(settings, db):
    settings.OHHELL_PASSPHRASE = PASSPHRASE


def example_of(route, value):
    filled = re.sub(r"\(\?P<\w+>(\w*)[^)]*\)|<\w+>", lambda part: part[1] or value, route)
    return "/" + re.sub(r"[$^?]", "", filled)


def without_its_own_details(page):
    return re.sub(r'(value|content)="[^"]*"', "", page)


def test_a_stranger_gets_the_same_page_or_refusal_from_every_route(site, ann):
    code, stranger = ann.create_room(), site.client()
    page = without_its_own_details(stranger.get("/").text)
    assert 'name="passphrase"' in page
    paths = {example_of(route, code) for _namespace, route in declared()} | {"/new", "/api/new"}
    assert paths > private.OPEN_PATHS
    for path in paths:
        answer = stranger.get(path) if "/api/" not in path else stranger.post(path)
        assert "Annika" not in answer.text
        if path.startswith("/api/"):
            assert (answer.status_code, answer.json()["error"]["code"]) == (403, "passphrase"), path
        elif path not in private.OPEN_PATHS:
            assert (answer.status_code, without_its_own_details(answer.text)) == (403, page), path
    assert stranger.get("/healthz").status_code == 200
    assert ann.get("/api/v1/me").json()["name"] == "Annika"


def test_a_stranger_gets_nothing_from_any_socket(site, ann):
    code, playing = ann.start_game(rules={"schedule": [1]})
    for route in websocket_application.routes:
        address = site.url.replace("http", "ws") + example_of(str(route.pattern), code)
        with connect(address, proxy=None, origin=site.url) as socket:
            assert json.loads(socket.recv(30))["code"] == "passphrase"
            with pytest.raises(ConnectionClosed, match="4403"):
                socket.recv(30)
    assert playing.play_out()["phase"] == "finished"


def test_wrong_guesses_are_limited_by_address_and_right_ones_are_not(site):
    def guess(typed, address):
        headers = {"X-Forwarded-For": address}
        return client.post("/api/v1/guests", json={"passphrase": typed}, headers=headers)

    client, most = site.client(), parse(limits.WRONG_PASSPHRASES.rate).amount
    assert all(guess(PASSPHRASE, "192.0.2.1").status_code == 201 for _ in range(most + 1))
    assert all(guess("Soße", "192.0.2.1").status_code == 403 for _ in range(most))
    assert guess(PASSPHRASE, "192.0.2.1").status_code == 429
    assert guess(PASSPHRASE, "192.0.2.2").status_code == 201


@pytest.mark.parametrize("typed", [" OMA’S GRÜNE  SOSSE ", "oma'sgru\u0308nesoße\u200b"])
def test_it_is_read_as_people_type_it_and_outlives_logging_out(in_process, client, typed):
    answer = client.post("/passphrase", {"passphrase": typed, "next": "/rules?from=chat"})
    assert answer["Location"] == "/rules?from=chat"
    client.post("/api/v1/me", "{}", "application/json")
    client.post("/me/logout", {"sure": "on"})
    assert client.get("/api/v1/me").status_code == 401
    assert "private" in client.get("/rules")["Cache-Control"]


@pytest.mark.parametrize("wanted", ["//other.example", "https://other.example", "/\\a", "/\n", ""])
def test_it_leads_only_to_this_site(in_process, client, wanted):
    assert client.post("/passphrase", {"passphrase": PASSPHRASE, "next": wanted})["Location"] == "/"


@pytest.mark.parametrize("before", ["", "an earlier one"])
def test_a_new_passphrase_shuts_everyone_out_until_they_give_it(in_process, settings, before):
    settings.OHHELL_PASSPHRASE = before
    browser = Client()
    browser.post("/passphrase", {"passphrase": before})
    browser.post("/api/v1/me", {"name": "Bo"}, "application/json")
    guest = Client().post(
        "/api/v1/guests", {"name": "Bo", "passphrase": before}, "application/json"
    )
    program = Client(headers={"Authorization": f"Bearer {guest.json()['token']}"})
    settings.OHHELL_PASSPHRASE = PASSPHRASE
    for client in (browser, program):
        assert client.get("/api/v1/me").status_code == 403
        client.post("/passphrase", {"passphrase": PASSPHRASE})
        assert client.get("/api/v1/me").json()["name"] == "Bo"
