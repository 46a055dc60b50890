"""A real evening: two decks, people who come, go and move, penalties, a date and a new keeper."""

from datetime import UTC, datetime

import time_machine

from games import people
from games.models import FinishedGame
from tests.lobby.pads.pads import SHORT, Kept, club_pad

EIGHT = list("ABCDEFGH")
THREE = {"schedule": [1, 1, 1], "hook": False}


def totals(state):
    return {
        each["name"]: total for each, total in zip(state["players"], state["totals"], strict=True)
    }


def test_typed_hands_need_not_fit_the_deck(ann):
    pad = Kept(ann, EIGHT, rules={"schedule": [12, 11, 10]})
    assert pad.put(1, [2] * 8, [2] * 4 + [1] * 4)["totals"] == [12] * 4 + [0] * 4
    assert pad.state["rounds"][0]["trump"] == "turn"
    wizard = {"made": {"base": 20, "bid": 10}, "over": {"gap": -10}, "under": {"gap": -10}}
    pad = Kept(ann, EIGHT[:4], rules={"schedule": "1..15", "points": wizard})
    assert pad.put(15, [5, 5, 2, 0], [5, 7, 3, 0])["totals"] == [70, -20, -10, 20]
    assert ann.visit(pad.page).status_code == 200
    for route, body in (
        ("pads", {"players": EIGHT, "rules": {"schedule": [31]}}),
        ("rooms", {"rules": {"schedule": [14]}}),
    ):
        assert ann.refusal("POST", route, **body) == (400, "bad_rules")


def test_one_arrives_and_another_goes_to_bed(ann, bo, club):
    players = [{"player": ann.id}, "Gran"]
    pad = Kept(ann, players, club=club.key, preset="river", rules=THREE)
    pad.put(1, [1, 0], [1, 0])
    pad.put(2, [None, 1], partial=True)
    state = ann.do("POST", f"{pad.api}/players", player=bo.id, total=5)
    assert [each["bids"] for each in state["rounds"]] == [[1, 0, None], [None, 1, None], None]
    assert [each["out"] for each in state["rounds"]] == [[2], [], []]
    assert ann.refusal("POST", f"{pad.api}/players", player=bo.id) == (400, "bad_players")
    pad.put(1, [0, 0, None], [1, 0, None])
    pad.put(2, [0, 1, 0], [0, 1, 0])
    assert pad.refusal(3, [0, None, 0], [1, None, 0]) == (400, "illegal_bid")
    assert pad.refusal(3, [0, 0, 0], [1, 0, 0], out=[1]) == (400, "illegal_bid")
    assert pad.refusal(3, [1, None, None], [1, None, None], out=[1, 2]) == (400, "bad_players")
    state = pad.put(3, [0, None, 1], [0, None, 1], out=[1])
    assert state["rounds"][2]["scores"] == [10, None, 11]
    rows = ann.do("GET", club.api)["standings"]
    assert (
        {row["name"]: row["points"] for row in rows}
        == totals(state)
        == {"Ann": 20, "Gran": 21, "Bo": 26}
    )
    assert (
        '1,1,"Ann",0,1,0,0,0,0,10,10,"","","",5'
        in ann.visit(f"{pad.page}/sheet.csv").getvalue().decode()
    )
    again = ann.do("POST", f"{pad.api}/rematch")["code"]
    assert ann.do("GET", f"pads/{again}")["totals"] == [0, 0, 0]


def test_scores_follow_people_who_change_seats_even_from_a_device_that_has_not_heard(ann):
    pad = Kept(ann, rules=THREE)
    known = pad.put(1, [1, 0, 1], [1, 0, 0], adjust=[0, -4, 0])["seat_ids"]
    state = ann.do("PATCH", pad.api, players=["bo", "Ann", None])
    assert list(totals(state).items()) == [("Bo", 6), ("Ann", 11), ("Cy", 0)]
    assert (state["rounds"][0]["dealer"], state["rounds"][0]["adjust"]) == (1, [-4, 0, 0])
    ann.do("POST", f"{pad.api}/players", name="Di")
    ann.do("PATCH", pad.api, order=[3, 2, 1, 0])
    state = pad.put(2, [1, 1, 1], [1, 0, 0], seat_ids=known)
    assert totals(state) == {"Di": 0, "Cy": 0, "Ann": 22, "Bo": 6}
    assert state["rounds"][1]["out"] == [0]
    assert ann.refusal("PATCH", pad.api, order=[0, 0, 1, 2]) == (400, "bad_players")


def test_rules_are_put_right_and_a_round_added_without_losing_one(ann):
    pad = Kept(ann, rules=SHORT).finish()
    assert ann.do("PATCH", pad.api, rules={"scoring": "trick_points"})["rules"]["schedule"] == [
        2,
        1,
    ]
    assert ann.do("PATCH", pad.api, rules={"zero": 5})["totals"] == [23, 10, 0]
    for wrong in [3, 1], [2]:
        assert ann.refusal("PATCH", pad.api, rules={"schedule": wrong}) == (400, "bad_rules")
    assert ann.refusal("PATCH", pad.api, schedule=[2, 1, 0]) == (400, "bad_rules")
    assert not ann.do("PATCH", pad.api, schedule=[2, 1, 3])["finished"]
    assert pad.put(3, [0, 0, 3], [0, 0, 3])["finished"]
    again = ann.do("POST", f"{pad.api}/rematch")["code"]
    assert ann.do("GET", f"pads/{again}")["rules"]["schedule"] == [2, 1]


def test_a_pad_counts_on_the_day_that_it_was_played(ann, bo, club):
    with time_machine.travel(datetime(2026, 12, 31, 17, tzinfo=UTC)):
        pad = Kept(ann, club=club.key, preset="river", rules=SHORT, date="2027-01-01").finish()
        assert "2027-01-01" in ann.visit(f"{pad.page}/sheet.csv")["Content-Disposition"]
        assert FinishedGame.objects.get().finished.year == 2027
        assert ann.do("PATCH", pad.api, date="2019-05-04")["date"] == "2019-05-04"
        assert FinishedGame.objects.get().finished.year == 2019
        assert ann.refusal("PATCH", pad.api, date="2207-01-01") == (400, "bad_date")
        undated = Kept(ann)
        assert ann.do("GET", undated.api, zone="Pacific/Auckland")["date"] == "2027-01-01"
        assert undated.state["date"] == "2026-12-31"
        ann.browser.cookies["zone"] = "Pacific/Auckland"
        assert undated.state["date"] == "2027-01-01"


def test_a_member_takes_over_and_an_offline_keepers_rounds_still_arrive(ann, bo, cy, club):
    pad = club_pad(ann, club, ann, bo, "Gran")
    assert cy.refusal("POST", f"{pad.api}/keeper") == (403, "forbidden")
    assert bo.do("POST", f"{pad.api}/keeper")["yours"]
    bo.do("PUT", f"{pad.api}/rounds/2", bids=[1, 0, 0])
    assert pad.refusal(1, [2, 0, 1], [2, 0, 0]) == (403, "forbidden")
    assert pad.put(1, [2, 0, 1], [2, 0, 0], replaces=[])["totals"] == [12, 10, 0]
    assert pad.refusal(2, [0, 0, 0], replaces=[]) == (409, "conflict")
    assert ann.refusal("PATCH", pad.api, ended_after=1) == (409, "conflict")
    assert ann.refusal("DELETE", pad.api) == (403, "forbidden")


def test_outside_a_club_a_key_hands_the_pad_on_once(ann, bo, visitor):
    pad = Kept(ann)
    assert bo.refusal("GET", f"{pad.api}/keeper") == (403, "forbidden")
    assert bo.refusal("POST", f"{pad.api}/keeper") == (403, "forbidden")
    key = ann.do("GET", f"{pad.api}/keeper")["key"]
    assert visitor.do("POST", f"{pad.api}/keeper", key=key)["yours"]
    assert bo.refusal("POST", f"{pad.api}/keeper", key=key) == (403, "forbidden")
    assert not pad.state["yours"]


def test_no_key_works_again_however_often_the_pad_goes_back_and_forth(ann, bo, cy):
    pad, used = Kept(ann), []
    for giver, taker in [(ann, bo), (bo, ann)] * 2:
        used.append(giver.do("GET", f"{pad.api}/keeper")["key"])
        taker.do("POST", f"{pad.api}/keeper", key=used[-1])
    assert {cy.refusal("POST", f"{pad.api}/keeper", key=key) for key in used} == {
        (403, "forbidden")
    }


def test_a_former_keepers_play_on_arrives_and_their_name_goes_with_them(ann, bo):
    pad = Kept(ann, rules=SHORT)
    pad.put(1, [2, 0, 1], [2, 0, 0])
    assert ann.do("PATCH", pad.api, ended_after=1)["finished"]
    bo.do("POST", f"{pad.api}/keeper", key=ann.do("GET", f"{pad.api}/keeper")["key"])
    assert not ann.do("PATCH", pad.api, ended_after=None)["finished"]
    people.erase(ann.player)
    assert list(totals(bo.do("GET", pad.api))) == ["Former player", "Bo", "Cy"]


def test_a_latecomer_makes_no_house_rules(ann):
    pad = Kept(ann, preset="romanian")
    assert ann.do("POST", f"{pad.api}/players", name="Di")["game"] == "Romanian Whist"
    assert "Romanian Whist, house rules" not in ann.visit("/").text
    assert ann.do("PATCH", pad.api, rules={"hook": False})["game"] == "Romanian Whist, house rules"
