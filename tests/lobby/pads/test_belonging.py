"""A pad in a club, and what becomes of pads when their people are merged or deleted."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import FinishedGame
from games.people import count, erase, export, merge
from games.services.changing import rename
from games.services.upgrading import upgraded
from lobby.models import Pad
from tests.lobby.pads.pads import SHORT, Kept, club_pad

GRAN = {"Gran": (1, 0, 0, 0)}


def names(state):
    return [each["name"] for each in state["players"]]


def standings(member, club):
    rows = member.do("GET", club.api)["standings"]
    return {row["name"]: (row["games"], row["wins"], row["firsts"], row["points"]) for row in rows}


def test_a_clubs_pad_counts_for_its_members_and_follows_corrections(ann, bo, club):
    before = ann.do("GET", f"players/{ann.id}")
    pad = club_pad(bo, club, "Gran", ann, bo)
    assert standings(ann, club) == {}
    pad.finish()
    assert standings(ann, club) == {"Gran": (1, 1, 1, 23), "Ann": (1, 0, 0, 20), "Bo": (1, 0, 0, 0)}
    page = ann.visit(club.page).text
    assert "Real cards" in page and "Gran" in page and pad.page in page
    assert pad.page in ann.visit("/").text
    pad.put(1, [2, 0, 1], [1, 0, 1])
    assert standings(ann, club) == {
        "Ann": (1, 1, 1, 20),
        "Gran": (1, 0, 0, 11),
        "Bo": (1, 0, 0, 11),
    }
    assert ann.do("GET", f"players/{ann.id}") == before
    assert club.key not in str(pad.state)


def test_a_clubs_pad_counts_between_rivals_and_members_keep_their_names(ann, bo, club):
    pad = club_pad(bo, club, ann, bo, "Gran")
    assert pad.page in ann.visit(f"{club.page}/live").text
    pad.finish()
    rival = {"id": bo.id, "name": "Bo", "games": 1, "ahead": 1, "behind": 0}
    assert rival in ann.do("GET", "me/rivals")["rivals"]
    assert bo.refusal("PATCH", pad.api, players=["Loser", None, None]) == (400, "bad_players")


def test_more_pads_take_no_more_queries(ann, bo, club):
    counts = []
    for _ in range(3):
        club_pad(ann, club, ann, bo, "Gran").finish()
        club_pad(ann, club, ann, bo, "Gran")
        with CaptureQueriesContext(connection) as asked:
            ann.visit(club.page), ann.visit("/")
        counts.append(len(asked))
    assert counts[1] == counts[2]


def members(member, club):
    return [each["name"] for each in member.do("GET", club.api)["members"]]


def test_a_typed_name_is_the_member_who_has_it_or_a_new_one(ann, club):
    club_pad(ann, club, "Grandad", "ann ", "Cy").finish()
    club_pad(ann, club, "GRANDAD", ann, "Ann").finish()
    assert standings(ann, club) == {
        "Grandad": (2, 2, 2, 46),
        "Ann (1)": (2, 0, 0, 40),
        "Cy": (1, 0, 0, 0),
        "Ann (2)": (1, 0, 0, 0),
    }
    best = ann.do("GET", club.api)["records"]["best_game"]
    assert (best["value"], best["holders"][0]["name"]) == (23, "Grandad")
    assert "Grandad" in ann.visit("/pad", club=club.id).text
    assert ann.refusal("POST", "pads", club=club.key, players=["Di", "Ann"]) == (400, "bad_name")
    assert names(club_pad(ann, club, "Ann (2)", "Bo").state) == ["Ann (2)", "Bo"]
    assert members(ann, club) == ["Ann (1)", "Bo", "Grandad", "Cy", "Ann (2)"]


def test_putting_a_name_right_moves_that_game_and_leaves_no_slip_behind(ann, club):
    club_pad(ann, club, "Grandad", "cy", ann).finish()
    pad = club_pad(ann, club, "Grandda", "cy", ann).finish()
    assert pad.state["renamable"] == [0, 1]
    ann.do("PATCH", pad.api, players=["Grandad", "Cy", None])
    assert standings(ann, club)["Grandad"] == (2, 2, 2, 46)
    ann.do("DELETE", club_pad(ann, club, "Grandad", "Oops").api)
    assert members(ann, club) == ["Ann", "Bo", "Grandad", "Cy"]


def test_names_have_their_own_limit_and_keep_nobody_from_joining(ann, cy, club, monkeypatch):
    monkeypatch.setattr("lobby.clubs.members.MOST_MEMBERS", 3)
    monkeypatch.setattr("lobby.clubs.roll.MOST_NAMES", 2)
    club_pad(ann, club, "Gran", "Grandad")
    assert ann.refusal("POST", "pads", club=club.key, players=["Gran", "Di"])[1] == "club_full"
    cy.do("POST", f"{club.api}/members")


def test_an_upgrade_gives_the_names_on_old_pads_their_results(ann, bo, club):
    for seats in (("Gran", "Sam", "Sam"), ("gran", "Sam", "Sam"), ("Bo", "Gran", "Di")):
        old = Pad.objects.get(code=Kept(ann, seats, preset="river", rules=SHORT).finish().code)
        old.club_id = club.id
        old.finished_game = FinishedGame.objects.create(kind="pad", tag=old.club.tag)
        old.save()
    for _again in range(2):
        upgraded.send(None)
        assert standings(ann, club) == {
            "Gran": (3, 2, 2, 66),
            "Bo": (1, 1, 1, 23),
            "Sam (1)": (2, 0, 0, 40),
            "Di": (1, 0, 0, 0),
            "Sam (2)": (2, 0, 0, 0),
        }


def test_a_struck_game_stays_struck_whatever_its_keeper_does(ann, bo, club):
    pad = club_pad(bo, club, bo, ann, "Gran").finish()
    assert bo.refusal("DELETE", pad.api) == (403, "forbidden")
    ann.do("PUT", f"{club.api}/struck/{FinishedGame.objects.get().pk}")
    pad.put(2, [1, 0, 1])
    pad.finish()
    assert standings(ann, club) == {}


def test_only_members_keep_and_play_on_a_clubs_pad(ann, bo, cy, club):
    setup = {"club": club.key, "players": ["Gran", {"player": ann.id}]}
    assert cy.refusal("POST", "pads", **setup) == (403, "forbidden")
    assert cy.visit("/pad", club=club.id).status_code == 403
    for others in ([{"player": cy.id}], [{"player": ann.id}]):
        crowd = setup | {"players": setup["players"] + others}
        assert bo.refusal("POST", "pads", **crowd) == (400, "bad_players")
    pad = Kept(bo, **setup)
    assert pad.state["rules"]["schedule"] == [1], "the club's house rules"
    ann.do("DELETE", f"{club.api}/members/{bo.id}")
    assert pad.refusal(1, [0, 0]) == (403, "removed")


def test_someone_who_has_left_is_just_a_name_in_the_rematch(ann, bo, club):
    pad = club_pad(ann, club, ann, bo, "Gran").finish()
    bo.do("DELETE", f"{club.api}/members/{bo.id}")
    again = ann.do("GET", f"pads/{ann.do('POST', f'{pad.api}/rematch')['code']}")
    assert (names(again), again["members"]) == (["Ann", "Bo", "Gran"], [0, 2])


def test_a_merge_moves_pads_seats_and_results(ann, bo, cy, club):
    own = Kept(bo)
    both = club_pad(ann, club, bo, ann, "Gran").finish()
    assert count(bo.player)["games"] == 2
    merge(bo.player, cy.player)
    assert cy.do("GET", own.api)["yours"]
    assert standings(ann, club) == {"Cy": (1, 1, 1, 23), "Ann": (1, 0, 0, 20)} | GRAN
    merge(cy.player, ann.player)
    assert standings(ann, club) == {"Former player": (1, 1, 1, 23), "Ann": (1, 0, 0, 20)} | GRAN
    assert names(both.state) == ["Former player", "Ann", "Gran"]


def test_the_download_has_pads_and_deletion_leaves_them_without_the_name(ann, bo, club):
    own = Kept(bo, rules=SHORT).finish()
    club_pad(bo, club, ann, bo, "Gran")
    counted = club_pad(bo, club, ann, bo, "Gran").finish()
    mine, _open, played = export(bo.player)["pads"]
    assert (mine["code"], mine["seat"], mine["players"]) == (own.code, None, ["Ann", "Bo", "Cy"])
    assert (played["seat"], played["rounds"][1]["scores"]) == (1, (11, 10, 0))
    assert own.code in bo.visit("/me/data").getvalue().decode()
    erase(bo.player)
    for pad in Pad.objects.all():
        assert names(ann.do("GET", f"pads/{pad.code}"))[:2] == ["Ann", "Former player"]
    assert Pad.objects.count() == 3
    assert standings(ann, club) == {"Ann": (1, 1, 1, 23), "Former player": (1, 0, 0, 20)} | GRAN
    assert ann.refusal("PATCH", counted.api, ended_after=1) == (403, "forbidden")


def test_deletion_removes_a_name_that_the_keeper_has_since_changed(ann, bo):
    kept, handed_on = Kept(ann), Kept(ann)
    bo.do("POST", f"{handed_on.api}/keeper", key=ann.do("GET", f"{handed_on.api}/keeper")["key"])
    for name in ("Cy", "Annie"):
        rename(ann.player, name)
    erase(ann.player)
    for pad in (kept, handed_on):
        assert names(bo.do("GET", pad.api)) == ["Former player", "Bo", "Cy"]
