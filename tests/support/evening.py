"""An evening's play that leaves some of everything in the database, and the proof that it is there.

`play` returns plain JSON. `take_up` must go on reading what each release left in tests/fixtures.
"""

from datetime import UTC, datetime, timedelta

from tests.support.client import play_out

EVENING = datetime(2026, 3, 14, 19, tzinfo=UTC)
LATER = EVENING + timedelta(hours=2)
ACCOUNT = {"username": "josé", "password": "seven tricks of hearts"}
NOT_STORED = {"url", "refused", "here"}
"""Fields that depend on the address, the wording or who is connected."""


def play(server):
    """Returns each person's key, and all that they were shown. Start the server at `EVENING`."""
    ann, sasha = server.guest("Ann"), server.guest("Саша")
    jose = server.client().use_cookies()
    jose.post("/api/v1/me", json={"name": "José"}).raise_for_status()
    assert "recovery" in jose.post("/me/account", data=ACCOUNT).text
    people = {"ann": ann, "sasha": sasha, "jose": jose}

    house_rules = {"preset": "pshaw", "seats": 3, "rules": {"schedule": [3, 2, 1]}}
    club = _post(ann, "/api/v1/clubs", name="Tuesdays ♠", house_rules=house_rules)["key"]
    _post(jose, f"/api/v1/clubs/{club}/members")
    for member in (ann, jose):
        finished = _post(member, f"/api/v1/clubs/{club}/table", pace="instant")["code"]
    play_out(_start(finished, ann, jose))

    dailies = [_post(person, "/api/v1/daily", pace="instant") for person in (ann, sasha)]
    ann.connect(dailies[0]["code"]).play_out()
    sasha.connect(dailies[1]["code"]).play_out(until=lambda state: _in_mid_trick(state, 10))

    paused = sasha.create_room(cpu="expert", rules={"schedule": [4, 3, 2, 1]})
    sockets = _start(paused, sasha, jose)
    sockets[0].send("chat", text="Ни пуха 🍀")
    sockets[1].wait_for_message("chat")
    play_out(sockets, until=lambda state: _in_mid_trick(state, 2))

    pages = [
        ("jose", "/api/v1/me"),
        ("jose", f"/api/v1/rooms/{finished}/record"),
        ("jose", f"/api/v1/clubs/{club}"),
        ("ann", f"/api/v1/rooms/{dailies[0]['code']}/record"),
        ("ann", f"/api/v1/daily/{dailies[0]['date']}/leaderboard"),
    ]
    tables = {paused: ["sasha", "jose"], dailies[1]["code"]: ["sasha"]}
    return {
        "tokens": {"ann": ann.token, "sasha": sasha.token},
        "session": jose.session,
        "date": dailies[0]["date"],
        "answers": [[who, path, _stored(people[who].get(path).json())] for who, path in pages],
        "tables": {
            code: {who: _stored(people[who].connect(code).state) for who in seated}
            for code, seated in tables.items()
        },
    }


def take_up(server, evening):
    """Everyone finds what they left, and plays it to the end. Start the server at `LATER`."""
    people = {who: server.client(token) for who, token in evening["tokens"].items()}
    people["jose"] = server.client().use_cookies(evening["session"])
    for who, path, answer in evening["answers"]:
        assert _only_fields_of(answer, people[who].get(path).json()) == answer, path
    for code, states in evening["tables"].items():
        sockets = [people[who].connect(code) for who in states]
        for socket, state in zip(sockets, states.values(), strict=True):
            assert _only_fields_of(state, socket.state) == state
        if len(sockets) > 1:
            assert sockets[0].wait_for_message("chat")["lines"][0]["text"] == "Ни пуха 🍀"
        assert play_out(sockets)["phase"] == "finished"

    board = people["ann"].get(f"/api/v1/daily/{evening['date']}/leaderboard").json()
    assert sorted(entry["name"] for entry in board["entries"]) == ["Ann", "Саша"]
    assert server.client().use_cookies("none").post("/me/login", data=ACCOUNT).is_redirect
    server.guest().start_game()


def _post(person, path, **body):
    return person.post(path, json=body).raise_for_status().json()


def _start(code, *people):
    sockets = [person.connect(code) for person in people]
    sockets[-1].send("sit")
    sockets[0].wait_for(lambda state: sum(map(bool, state["seats"])) == len(people))
    sockets[0].send("start")
    return sockets


def _in_mid_trick(state, earliest_round):
    """Seat 0 is to play to a trick that somebody else has led."""
    round_ = state["round"]
    is_turn = (state["phase"], state["waiting_for"]) == ("playing", [0])
    return is_turn and round_["number"] >= earliest_round and len(round_["plays"]) % 4 > 0


def _stored(value):
    if isinstance(value, dict):
        return {name: _stored(part) for name, part in value.items() if name not in NOT_STORED}
    return [_stored(part) for part in value] if isinstance(value, list) else value


def _only_fields_of(old, new):
    """`new`, less the fields that have been added since `old` was written."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: _only_fields_of(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [_only_fields_of(*pair) for pair in zip(old, new, strict=True)]
    return new
