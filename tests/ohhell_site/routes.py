"""Every route, with what it answers a stranger, a spectator, a player and the host.

The spectator is a guest with no seat and no club. The player also belongs to the host's club. A
method that is not listed must be refused. A new route fails test_routes.py until it is added here.
"""

import re
from typing import NamedTuple

from django.urls import URLResolver, get_resolver


class Call(NamedTuple):
    method: str
    route: str
    statuses: tuple[int, ...]
    fields: dict
    """A good value for every field of the query, the form or the JSON."""
    room: str
    """`waiting`, `playing`, `finished`, the host's finished `daily`, a `pad` or a `tournament`."""

    def __str__(self):
        return f"{self.method} /{self.route} ({self.room})"

    def path(self, **values):
        return "/" + re.sub(r"<(\w+)>", lambda name: values[name[1]], self.route)


def call(line, *statuses, room="playing", **fields):
    """One status stands for all four."""
    method, route = line.split(" /")
    return Call(method, route, statuses if len(statuses) > 1 else statuses * 4, fields, room)


def in_tournament(line, *statuses, **fields):
    line = line.replace(" ", " /api/v1/tournaments/<code>")
    return call(line, *statuses, room="tournament", **fields)


def declared(patterns=None, prefix=""):
    """The routes that Django knows, as (namespace, route)."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + re.sub(r"(?<!P)<\w+:", "<", str(each.pattern))
        if isinstance(each, URLResolver):
            for namespace, inner in declared(each.url_patterns, route):
                yield each.namespace or namespace, inner
        else:
            yield None, route


CHOICE = {"preset": "river", "seats": 4, "rules": {"hook": True, "schedule": [2, 1]}}
OPTIONS = {"timer": 60, "stand_in": 30, "hints": True}
BOARD = {"page": "1", "people": "on", "regulars": "on"}
LOGIN = {"username": "somebody", "password": "a few unrelated words"}
ROUND = {"bids": [1, 2], "taken": [3, 4], "anyway": False, "stamp": "b", "replaces": ["a"]}
PUSH_KEYS = {"p256dh": "AAAA", "auth": "AAAA"}
AMENDMENT = {"ended_after": 1, "dealer": 1, "players": ["Anne", None]}
RESULT = {"players": ["Gran", "Grandad"], "totals": [50, -4], "date": "2019-12-24"}
SPOILED = (403, 403, 403, 200)
MEMBERS, OWNER = (403, 403, 200, 200), (403, 403, 403, 200)

CALLS = [
    call("GET /", 200),
    call("GET /healthz", 200),
    call("GET /metrics", 404),
    call("GET /passphrase", 302),
    call("POST /passphrase", 302, passphrase="open sesame", next="/"),
    call("GET /rules", 200),
    call("GET /rules/body", 200),
    call("GET /manifest.webmanifest", 200),
    call("GET /service-worker.js", 200),
    call("GET /offline", 200),
    call("GET /robots.txt", 200),
    call("GET /favicon.ico", 302),
    call("POST /i18n/language", 302, language="en"),
    # Rooms
    call("GET /join", 404, code="CCCCCC"),
    call("GET /rooms", 200),
    call("GET /rooms/live", 200),
    call("GET /r/<code>", 200),
    call("GET /r/<code>", *SPOILED, room="daily"),
    call("GET /r/<code>/rules", 200),
    call("GET /r/<code>/qr.svg", 200),
    call("GET /api/v1/rules", 200),
    call("POST /api/v1/rules", 200, **CHOICE, pace="fast", people=2),
    call("POST /api/v1/rooms", 201, **CHOICE, cpu="casual", options=OPTIONS, start=False),
    call("GET /api/v1/public-rooms", 200),
    call("POST /api/v1/quick-match", 200),
    call("POST /api/v1/rooms/<code>/seat", 200, room="waiting"),
    call("POST /api/v1/rooms/<code>/seat", 409, 409, 200, 200),
    call("DELETE /api/v1/rooms/<code>/seat", 401, 200, 200, 200),
    call("GET /api/v1/rooms/<code>/recap", 401, 403, 200, 200, after="1"),
    call("GET /api/v1/rooms/<code>/news", 401, 200, 200, 200),
    call("DELETE /api/v1/rooms/<code>/news", 401, 200, 200, 200, through=1),
    call("GET /api/v1/rooms/<code>/record", 409),
    call("GET /api/v1/rooms/<code>/record", 200, room="finished"),
    call("GET /api/v1/rooms/<code>/record", *SPOILED, room="daily"),
    call("POST /api/v1/rooms/<code>/rematch", 401, 403, 409, 409),
    call("POST /api/v1/rooms/<code>/rematch", 401, 403, 200, 200, room="finished"),
    # The coach
    call("GET /r/<code>/review", 409),
    call("GET /r/<code>/review", *SPOILED, room="daily"),
    call("GET /api/v1/rooms/<code>/review", 409, seat="1"),
    call("POST /api/v1/rooms/<code>/hint", 401, 403, 403, 403, prompt=1),
    call("POST /api/v1/rooms/<code>/retry", 409, round=1),
    call("POST /api/v1/rooms/<code>/retry", 201, room="finished", round=1, seat=1),
    call("POST /api/v1/rooms/<code>/retry", 403, 403, 403, 201, room="daily", round=1),
    # The lesson
    call("GET /learn", 200),
    call("GET /learn/<code>", 302),
    call("POST /api/v1/lesson", 201, step=1, pace="fast"),
    # The daily
    call("GET /daily", 200),
    call("GET /daily/calendar", 200),
    call("GET /daily/calendar/<month>", 200),
    call("GET /daily/<period>", 200, **BOARD),
    call("GET /daily/<period>.csv", 200, **BOARD),
    call("POST /daily/<period>/play", 302),
    call("GET /players/<player>", 200),
    call("GET /api/v1/daily", 200),
    call("POST /api/v1/daily", 201, 201, 201, 200, pace="fast"),
    call("POST /api/v1/daily/<period>/play", 201, 201, 201, 200, pace="fast"),
    call("GET /api/v1/daily/<period>/leaderboard", 200, **BOARD),
    call("GET /api/v1/daily/<period>/rounds", *SPOILED),
    call("GET /api/v1/players/<player>", 200),
    call("POST /api/v1/players/<player>/report", 200),
    call("GET /api/v1/me/games", 401, 200, 200, 200),
    call("GET /api/v1/me/rules", 200),
    call("POST /api/v1/me/rules", 200, **CHOICE, name="Ours", replaces=1),
    call("DELETE /api/v1/me/rules/<number>", 401, 200, 200, 200),
    call("GET /api/v1/me/turns", 401, 200, 200, 200),
    call("GET /me/games", 200, page="1"),
    call("GET /api/v1/me/history", 401, 200, 200, 200, page="1"),
    call("GET /api/v1/me/goals", 401, 200, 200, 200),
    call("GET /api/v1/rooms/<code>/highlights", 401, 200, 200, 200, room="finished"),
    call("GET /api/v1/me/rivals", 401, 200, 200, 200),
    # Challenges. The host has sent one.
    call("GET /challenge/<challenge>", 200, **{"with": "somebody"}),
    call("GET /api/v1/challenges/<challenge>", 200),
    call("POST /api/v1/challenges/<challenge>/play", 201, 201, 201, 200, pace="fast"),
    call("POST /api/v1/rooms/<code>/challenge", 401, 409, 409, 409),
    call("POST /api/v1/rooms/<code>/challenge", 401, 403, 409, 409, room="finished"),
    call("POST /api/v1/rooms/<code>/challenge", 401, 403, 403, 409, room="daily"),
    # Clubs
    call("GET /clubs", 200),
    call("GET /clubs/<club_id>", 403, 403, 302, 302),
    call("GET /c/<key>", 200, page="1", year="all"),
    call("GET /c/<key>/live", *MEMBERS),
    call("GET /api/v1/clubs", 401, 200, 200, 200),
    call("POST /api/v1/clubs", 201, name="Fridays", house_rules=CHOICE),
    call("GET /api/v1/clubs/<key>", *MEMBERS, year="2026"),
    call("PATCH /api/v1/clubs/<key>", *OWNER, name="Fridays", zone="UTC", house_rules=CHOICE),
    call("GET /api/v1/clubs/<key>/games", *MEMBERS, page="1"),
    call("PUT /api/v1/clubs/<key>/struck/<game>", *OWNER),
    call("DELETE /api/v1/clubs/<key>/struck/<game>", *OWNER),
    call("GET /api/v1/clubs/<key>/champions", *OWNER, zone="Asia/Tokyo"),
    call("POST /api/v1/clubs/<key>/names", 403, 403, 201, 201, name="Grandad"),
    call("PATCH /api/v1/clubs/<key>/names/<player>", 403, 403, 403, 400, name="Grandad"),
    call("POST /api/v1/clubs/<key>/claims", 403, 403, 404, 404, member="nobody"),
    call("GET /api/v1/clubs/<key>/claims/<player>", 403, 403, 403, 404, member="nobody"),
    call("PUT /api/v1/clubs/<key>/claims/<player>", 403, 403, 403, 404, member="nobody"),
    call("DELETE /api/v1/clubs/<key>/claims/<player>", *MEMBERS),
    call("POST /api/v1/clubs/<key>/results", 403, 403, 201, 201, **RESULT),
    call("POST /api/v1/clubs/<key>/history", 403, 403, 403, 400),
    call("DELETE /api/v1/clubs/<key>/history/<sheet>", 403, 403, 403, 404),
    call("GET /api/v1/clubs/<key>/history.csv", *MEMBERS),
    call("POST /api/v1/clubs/<key>/link", *OWNER),
    call("POST /api/v1/clubs/<key>/table", 401, 403, 201, 201, another=True, pace="fast"),
    call("POST /api/v1/clubs/<key>/members", 200),
    call("DELETE /api/v1/clubs/<key>/members/<player>", *MEMBERS),
    call("DELETE /api/v1/clubs/<key>/removed/<player>", *OWNER),
    call("PUT /api/v1/clubs/<key>/owner/<player>", *OWNER),
    # Score pads. The host keeps this one, which is the club's.
    call("GET /pad", 200),
    call("GET /pad/<code>", 200, room="pad"),
    call("GET /pad/<code>/qr.svg", 200, room="pad"),
    call("GET /pad/<code>/sheet.csv", 200, room="pad"),
    call("POST /api/v1/pads", 201, players=["Ann", "Bo"], preset="river", rules={}, dealer=1),
    call("GET /api/v1/pads/<code>", 200, room="pad"),
    call("PATCH /api/v1/pads/<code>", *OWNER, room="pad", **AMENDMENT),
    call("DELETE /api/v1/pads/<code>", *OWNER, room="pad"),
    call("PUT /api/v1/pads/<code>/rounds/<number>", *OWNER, room="pad", **ROUND),
    call("POST /api/v1/pads/<code>/players", *OWNER, room="pad", name="Cy", total=5),
    call("GET /api/v1/pads/<code>/keeper", *OWNER, room="pad"),
    call("POST /api/v1/pads/<code>/keeper", *MEMBERS, room="pad", key="none"),
    call("POST /api/v1/pads/<code>/rematch", 403, 403, 403, 409, room="pad"),
    # Tournaments. The host organises this one, with real cards, and has drawn its first heat.
    call("GET /tournament", 200),
    call("GET /t/<code>", 200, room="tournament"),
    call("GET /t/<code>/screen", 200, room="tournament"),
    call("GET /t/<code>/qr.svg", 200, room="tournament"),
    call("GET /t/<code>/standings.csv", 200, room="tournament"),
    call(
        "POST /api/v1/tournaments",
        201,
        name="Cup",
        **CHOICE,
        real_cards=False,
        pace="fast",
        options={"timer": 60},
    ),
    in_tournament("GET ", 200),
    in_tournament("DELETE ", *OWNER),
    in_tournament("POST /entrants", 200, name="Ann"),
    in_tournament("PUT /entrants/<player>", *MEMBERS),
    in_tournament("DELETE /entrants/<player>", *MEMBERS),
    in_tournament("PUT /organisers/<player>", *OWNER),
    in_tournament("POST /heats", 403, 403, 403, 409, final=False),
    in_tournament("DELETE /heats/<heat>", *OWNER),
    in_tournament("PUT /heats/<heat>/seats/<player>", *OWNER, table=1),
    in_tournament("POST /heats/<heat>/tables/<table>/start", 403, 403, 403, 409),
    in_tournament("PUT /heats/<heat>/tables/<table>/void", *OWNER),
    in_tournament("DELETE /heats/<heat>/tables/<table>/void", *OWNER),
    in_tournament("PUT /heats/<heat>/tables/<table>/totals", *OWNER, totals=[1, 2, 3, 4]),
    in_tournament("POST /end", 403, 403, 403, 409),
    # Players and their accounts. All four are guests, or less.
    call("POST /api/v1/guests", 201, name="Ann", passphrase="open sesame"),
    call("GET /api/v1/me", 401, 200, 200, 200),
    call("POST /api/v1/me", 200, name="Ann"),
    call("PATCH /api/v1/me", 200, name="Ann"),
    # No push service, because a running server would post to one that it had accepted.
    call("PUT /api/v1/push", 401, 400, 400, 400, endpoint="none", keys=PUSH_KEYS, kinds=["turn"]),
    call("GET /api/v1/push", 200),
    call("GET /api/v1/push/device", 200),
    call("PUT /api/v1/push/device", 401, 400, 400, 400, endpoint="none", keys=PUSH_KEYS),
    call("POST /api/v1/push/test", 401, 400, 400, 400, endpoint="none"),
    call("DELETE /api/v1/push", 401, 200, 200, 200, endpoint="none"),
    call("GET /me", 200),
    call("POST /me", 302, name="Ann"),
    call("GET /me/data", 401, 200, 200, 200),
    call("GET /me/delete", 302, 200, 200, 200),
    call("POST /me/delete", 302, sure="on"),
    call("GET /me/link", 302),
    call("POST /me/link", 401, 200, 200, 200),
    call("GET /me/link/<digest>", 401, 200, 200, 200),
    call("GET /me/logout", 302, 200, 200, 200),
    call("POST /me/logout", 302, sure="on"),
    call("POST /me/logout-others", 401, 302, 302, 302),
    call("GET /me/account", 200),
    call("POST /me/account", 200, **LOGIN),
    call("GET /me/login", 200, next="/"),
    call("POST /me/login", 200, **LOGIN),
    call("GET /me/password", 302),
    call("POST /me/password", 302),
    call("GET /me/recover", 200),
    call("POST /me/recover", 200, code="CCCC", password=LOGIN["password"]),
    call("GET /me/reset", 302),
    call("POST /me/reset", 302),
    call("GET /me/recovery-code", 302),
    call("POST /me/recovery-code", 302),
    call("GET /link", 200),
    call("POST /link", 200, code="CCCC"),
    call("GET /link/<code>", 404),
    call("POST /link/<code>", 404),
]
