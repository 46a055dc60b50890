"""Bad values in every field of every route and message, against real servers and both databases."""

import json
import re
import socket
from contextlib import suppress
from itertools import product
from types import SimpleNamespace
from urllib.parse import quote, urlencode

import pytest
from websockets.exceptions import ConnectionClosed

from tests.ohhell_site.messages import SAMPLES, outcome, refusal
from tests.ohhell_site.routes import CALLS
from tests.support.server import Server

NEVER_GOOD = [1.5, 10**30, -(2**63), "a\0b", "a\ud800", "x" * 5000, [[None]], {"\0\ud800": 1}]
BAD_TEXTS = [b"a\0b", b"\xed\xa0\x80\xff", b"9" * 5000, "-²٣".encode(), b"9999-12-31"]
NOT_JSON = [b"[" * 4000 + b"]" * 4000, b'{"a":' * 1500, b"9" * 5000, b"NaN", b"\0", b"[]"]
# To end a subscription that does not exist, or to take over a pad that is already one's own.
DO_NOTHING = [("DELETE", "api/v1/push"), ("POST", "api/v1/pads/<code>/keeper")]


@pytest.fixture(scope="module", params=["daphne-postgres", "uvicorn-sqlite"])
def site(request, tmp_path_factory):
    name, store = request.param.split("-")
    env = {}
    if store == "postgres":
        env["DATABASE_URL"] = request.getfixturevalue("postgres").migrated_database()
    with Server(tmp_path_factory.mktemp(name), env=env, args=["--server", name]) as server:
        host = server.guest()
        short = {"cpu": "beginner", "rules": {"schedule": [1]}}
        finished, table = host.start_game(**short)
        table.play_out()
        playing, table = host.start_game(**short)
        table.wait_for_prompt()
        club = host.post("/api/v1/clubs", json={"name": "Tuesdays"}).json()
        values = {"key": club["key"], "club_id": club["id"], "player": table.state["me"]}
        values |= {"period": "today", "month": "2026-01", "digest": "0"}
        codes = {"playing": playing, "finished": finished, "waiting": host.create_room()}
        codes["pad"] = host.post("/api/v1/pads", json={"players": ["Ann", "Bo"]}).json()["code"]
        values |= {"number": "1", "game": "1", "sheet": "1"}
        values["challenge"] = host.post(f"/api/v1/rooms/{finished}/challenge").json()["id"]
        yield SimpleNamespace(server=server, host=host, table=table, values=values, codes=codes)
        assert host.connect(playing).state == table.state, "the table is undisturbed"


def spoilt(good, values):
    """Copies of some JSON, each with one part, at any depth, replaced by one of the values."""
    parts = dict(enumerate(good)) if isinstance(good, list) else good
    for name, part in parts.items() if isinstance(parts, dict) else ():
        for bad in [*values, *spoilt(part, values)]:
            copy = good.copy()
            copy[name] = bad
            yield copy


def calls(site):
    for call in CALLS:
        if call.room in site.codes:
            yield call, site.values | {"code": site.codes[call.room]}


def assert_named(answer):
    request = f"{answer.request.method} {answer.url} {answer.request.content[:200]}"
    assert answer.is_client_error, f"{answer.status_code} for {request}"
    if answer.url.path.startswith("/api/"):
        assert {*answer.json()["error"]} == {"code", "message"}, request


def test_in_a_path(site):
    for call, values in calls(site):
        for name, text in product(re.findall(r"<(\w+)>", call.route), BAD_TEXTS):
            answer = site.host.http.request(call.method, call.path(**values | {name: quote(text)}))
            # Any digest names the catalog, and to pardon nobody is to do nothing.
            harmless = answer.is_success and (name == "digest" or "/removed/" in call.route)
            # Another script after a whole address is taken for the rest of a sentence.
            shortened = answer.is_redirect and call.route.startswith(answer.headers["Location"][1:])
            if not harmless and not shortened:
                assert_named(answer)


def test_in_json(site):
    accepted = []
    for call, values in calls(site):
        if call.fields and call.method != "GET" and call.route.startswith("api/"):
            # This site is public, so it reads no passphrase.
            fields = {name: good for name, good in call.fields.items() if name != "passphrase"}
            for body in [*map(json.dumps, spoilt(fields, NEVER_GOOD)), *NOT_JSON, b"\xff"]:
                answer = site.host.http.request(call.method, call.path(**values), content=body)
                if not answer.is_success:
                    assert_named(answer)
                elif call[:2] not in DO_NOTHING:
                    accepted.append(f"{call} {body[:200]}")
    assert not accepted, "\n".join(accepted)


@pytest.mark.parametrize("site", ["daphne-postgres"], indirect=True)
def test_in_a_query_or_a_form(site):
    visitor = site.server.client()
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    for call, values in calls(site):
        path = call.path(**values)
        for fields in map(urlencode, spoilt(call.fields, BAD_TEXTS)):
            if call.method == "GET":
                answer = site.host.get(f"{path}?{fields}")
            elif not path.startswith("/api/"):
                answer = visitor.use_cookies().post(path, content=fields, headers=form)
            else:
                break
            assert not answer.is_server_error, (call, fields[:100])


BAD_HEADERS = [
    b"Authorization: Bearer \xff\xfe",
    b"Cookie: sessionid=" + b'"\\000aaaaaaaaaa"; csrftoken=\xff; messages=:::',
    b"Accept-Language: " + b"\xff-" * 2000,
    b"X-Forwarded-For: \xff, [",
    b"Origin: http://[\xff",
    b"Content-Type: text/plain; charset=rot13",
    b"Content-Type: text/plain; charset*=nothing''%41",
    b"Content-Type: multipart/form-data; boundary=",
    b"Content-Type: multipart/form-data; boundary=a; charset=utf-7",
]


@pytest.mark.parametrize("kind", ["page", "form", "api", "socket"])
def test_in_the_bytes_of_a_request(site, kind):
    method, path = {
        "page": ("GET", "/join"),
        "form": ("POST", "/me"),
        "api": ("POST", "/api/v1/guests"),
        "socket": ("GET", f"/ws/v1/rooms/{site.codes['playing']}"),
    }[kind]
    usual = [b"Host: " + site.server.url[7:].encode(), b"Content-Length: 0"]
    if kind == "socket":
        usual += [b"Upgrade: websocket", b"Connection: Upgrade", b"Sec-WebSocket-Version: 13"]
        usual += [b"Sec-WebSocket-Key: " + b"A" * 22 + b"=="]
    cookie = [b"Cookie: csrftoken=" + b"0" * 32]
    origin = [b"Origin: " + site.server.url.encode()]
    cases = [(b"?code=%2B2AA-", [header]) for header in BAD_HEADERS]
    cases += [(ending, []) for ending in (b"\xff", b"%ff", b"?\xff", b"?" + b"a&" * 2000)]
    for ending, headers in cases:
        names = {header.split(b":")[0] for header in headers}
        headers += [header for header in cookie + origin if header.split(b":")[0] not in names]
        start = f"{method} {path}".encode() + ending + b" HTTP/1.1"
        seen = len(site.server.log)
        with socket.create_connection(("127.0.0.1", site.server.port), timeout=30) as wire:
            wire.sendall(b"\r\n".join([start, *usual, *headers, b"", b""]))
            with suppress(ConnectionResetError):
                assert not wire.recv(100).startswith(b"HTTP/1.1 5"), (ending, headers[0][:50])
        assert "Traceback" not in site.server.log[seen:], (ending, headers[0][:50])


@pytest.mark.parametrize("room", ["waiting", "playing"])
def test_in_a_message(site, room):
    table = site.host.connect(site.codes[room])
    before = table.state
    for kind, good in SAMPLES.items():
        for fields in spoilt(good, NEVER_GOOD):
            assert outcome(table, kind, **fields), (kind, fields)
    for frame in [*(text.decode() for text in NOT_JSON), b"{}", " " * 60_000]:
        table.connection.send(frame)
        assert refusal(table) in ("malformed", "too_large")
    assert table.state == before


@pytest.mark.parametrize("bid", [True, "1", 1.5, 1.0, None, [1]])
def test_only_a_whole_number_is_a_bid(site, bid):
    prompt = site.table.state["prompt"]["id"]
    assert outcome(site.table, "bid", prompt=prompt, bid=bid) == "malformed"


@pytest.mark.parametrize("frame", ["x" * 5_000_000, ["x" * 50_000] * 100], ids=["whole", "parts"])
def test_five_megabytes_close_the_socket(site, frame):
    table = site.host.connect(site.codes["playing"])
    with pytest.raises(ConnectionClosed):
        table.connection.send(frame)
        table.wait_for(lambda state: False)
