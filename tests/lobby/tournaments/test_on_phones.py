"""A tournament's rooms, on real servers."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.lobby.people import all_at_once, deal, finish
from tests.lobby.tournaments.tournaments import Run
from tests.support.client import play_out


class Party:
    def __init__(self, server, people, **asked):
        self.organiser = server.guest("Olga")
        body = {"name": "Party", "pace": "instant", "rules": {"schedule": [2]}, **asked}
        code = self.organiser.post("/api/v1/tournaments", json=body).json()["code"]
        self.api = f"/api/v1/tournaments/{code}"
        guests = [server.guest(f"Guest {number}") for number in range(people)]
        self.guests = {each.post(f"{self.api}/entrants").json()["id"]: each for each in guests}

    @property
    def state(self):
        return self.organiser.get(self.api).json()

    def draw(self, **body):
        return self.organiser.post(f"{self.api}/heats", json=body).json()["heats"][-1]["tables"]

    def sit(self, table, ids=None):
        return [self.guests[id].connect(table["code"]) for id in ids or table["entrants"]]


def play(sockets):
    for socket in sockets:
        socket.wait_for(lambda state: state["round"])
    play_out(sockets)
    return sockets[0].wait_for(lambda state: state["phase"] == "finished")


def test_tables_deal_when_their_people_are_there_and_a_final_makes_the_champion(server):
    party = Party(server, 7)
    tables, totals = party.draw(), {}
    assert [len(table["entrants"]) for table in tables] == [4, 3]
    for table in tables:
        sockets = party.sit(table, table["entrants"][:-1])
        outsider = party.organiser.connect(table["code"])
        for socket, command in (outsider, "sit"), (sockets[0], "start"), (sockets[0], "leave"):
            socket.send(command)
            socket.wait_for_message("error")
        assert sockets[0].state["phase"] == "waiting"
        seats = play(sockets + party.sit(table, table["entrants"][-1:]))["seats"]
        assert [seat["player"] for seat in seats] == table["entrants"]
        totals |= {seat["player"]: seat["total"] for seat in seats}
    assert {row["id"]: row["score"] for row in party.state["standings"]} == totals
    assert sum(row["points"] for row in party.state["standings"]) == pytest.approx(350, abs=0.3)
    [final] = party.draw(final=True)
    seats = play(party.sit(final))["seats"]
    assert set(party.state["champions"]) == {seat["player"] for seat in seats if seat["place"] == 1}


def test_the_organiser_swaps_starts_without_someone_and_voids(server):
    party = Party(server, 8)
    one, two = party.draw()
    moved, *staying, absent = one["entrants"]
    watching = party.sit(one, [moved])[0]
    party.organiser.http.put(
        f"{party.api}/heats/1/seats/{moved}", json={"swap": two["entrants"][0]}
    )
    watching.wait_for(lambda state: state["you"] is None)
    start = partial(party.organiser.post, f"{party.api}/heats/1/tables/1/start")
    assert start().json()["error"]["code"] == "bad_players"
    sockets = party.sit(one, [two["entrants"][0], *staying])
    assert start().status_code == 200
    assert [seat["cpu"] for seat in play(sockets)["seats"]] == [None] * 3
    assert party.guests[moved].get("/api/v1/me/games").json()["games"]
    party.organiser.http.put(f"{party.api}/heats/1/tables/2/void")
    assert party.guests[moved].get("/api/v1/me/games").json()["games"] == []
    seated = {id for table in party.draw() for id in table["entrants"]}
    assert set(party.guests) - seated == {absent}


def test_by_correspondence_the_first_to_come_has_the_cards_dealt(server):
    party = Party(server, 4, options={"correspondence": True})
    [table] = party.draw()
    [socket] = party.sit(table, table["entrants"][:1])
    seats = socket.wait_for(lambda state: state["round"])["seats"]
    assert [seat["player"] for seat in seats] == table["entrants"]


def test_a_clubs_tables_can_be_scored_all_at_once(new_server, postgres):
    server = new_server(env={"DATABASE_URL": postgres.migrated_database()})
    owner = server.guest("Olga")
    club = owner.post("/api/v1/clubs", json={"name": "Club"}).json()["key"]
    rules = {"schedule": [1], "hook": False}
    body = {"name": "League", "club": club, "real_cards": True, "seats": 2, "rules": rules}
    api = f"/api/v1/tournaments/{owner.post('/api/v1/tournaments', json=body).json()['code']}"
    owner.post(f"{api}/entrants", json={"names": [f"Name {n}" for n in range(24)]})
    writes = [
        (f"/api/v1/pads/{table['code']}/rounds/1", {"bids": [1, 1], "taken": [1, 0]})
        if number % 2
        else (f"{api}/heats/1/tables/{number}/totals", {"totals": [1, 0]})
        for number, table in enumerate(owner.post(f"{api}/heats").json()["heats"][0]["tables"], 1)
    ]
    answers = all_at_once(
        [partial(server.client(owner.token).http.put, path, json=body) for path, body in writes]
    )
    assert [answer.status_code for answer in answers] == [200] * 12
    assert [row["games"] for row in owner.get(api).json()["standings"]] == [1] * 24


def test_two_processes_make_one_heat_and_a_restart_loses_nothing(new_server, postgres_url):
    first = new_server(env={"DATABASE_URL": postgres_url})
    second = new_server(env={"DATABASE_URL": postgres_url})
    party = Party(first, 5)
    organisers = [server.client(party.organiser.token) for server in (first, second) * 2]
    answers = all_at_once([partial(each.post, f"{party.api}/heats") for each in organisers])
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
    play(party.sit(party.state["heats"][0]["tables"][0]))
    before = party.state
    first.kill()
    assert organisers[1].get(party.api).json() == before
    assert [table["finished"] for table in before["heats"][0]["tables"]] == [True, False]


def test_a_last_move_takes_the_tournament_before_the_log_as_voiding_does(ann):
    """In the other order, the two deadlock on PostgreSQL."""
    [table] = Run(ann, 4).draw()
    deal(table["code"])
    with CaptureQueriesContext(connection) as queries:
        finish(table["code"])
    statements = [query["sql"] for query in queries]
    written = next(n for n, sql in enumerate(statements) if "INSERT INTO games_event" in sql)
    assert any('FROM "lobby_tournament"' in sql for sql in statements[:written])
