"""Removing members and visitors from a club, and allowing them back."""

import pytest
from django.db.models import F

from games.models import Player, Room
from games.room import commands as do
from games.services.changing import submit
from lobby.clubs.tables import EVENING
from tests.lobby.people import Person, deal, finish, room_of, row_of

LONG_AGO = pytest.mark.parametrize("long_ago", [False, True])


def played_together(club, host, *others):
    code = host.go_to_table(club)
    for person in others:
        person.do("POST", f"rooms/{code}/seat")
    finish(code, *others)
    return code


def let_time_pass(long_ago):
    Room.objects.update(finished=F("finished") - 2 * long_ago * EVENING)


@LONG_AGO
def test_a_removed_member_cannot_start_a_rematch_and_is_not_dealt_into_one(ann, bo, club, long_ago):
    code = played_together(club, bo, ann)
    let_time_pass(long_ago)
    ann.do("DELETE", f"{club.api}/members/{bo.id}")
    assert bo.refusal("POST", f"rooms/{code}/rematch") == (403, "removed")
    rematch = room_of(ann.do("POST", f"rooms/{code}/rematch")["code"])
    assert (rematch.people, rematch.host, rematch.barred) == ([ann.id], ann.id, {bo.id})


def test_someone_whom_the_host_removed_after_the_game_cannot_start_a_rematch(ann, bo, club):
    code = played_together(club, ann, bo)
    submit(row_of(code), ann.id, do.Remove(bo.id))
    assert bo.refusal("POST", f"rooms/{code}/rematch") == (403, "removed")


def test_a_member_who_is_allowed_back_can_join_tonights_table(ann, bo, club):
    code = ann.go_to_table(club)
    bo.go_to_table(club)
    ann.do("DELETE", f"{club.api}/members/{bo.id}")
    ann.do("DELETE", f"{club.api}/removed/{bo.id}")
    bo.do("POST", f"{club.api}/members")
    assert bo.go_to_table(club) == code
    assert room_of(code).people == [ann.id, bo.id]


@LONG_AGO
def test_a_member_who_is_allowed_back_can_play_in_the_rematch(ann, bo, club, long_ago):
    code = played_together(club, ann, bo)
    ann.do("DELETE", f"{club.api}/members/{bo.id}")
    let_time_pass(long_ago)
    ann.do("DELETE", f"{club.api}/removed/{bo.id}")
    rematch = room_of(bo.do("POST", f"rooms/{code}/rematch")["code"])
    assert not rematch.barred
    assert bo.id in rematch.people


def test_at_a_public_table_a_removal_waits_for_the_end_of_the_game(ann, bo, club):
    code = ann.go_to_table(club)
    bo.go_to_table(club)
    submit(row_of(code), ann.id, do.SetOptions({"public": True}))
    deal(code)
    ann.do("DELETE", f"{club.api}/members/{bo.id}")
    assert bo.id in room_of(code).people
    finish(code)
    assert room_of(ann.do("POST", f"rooms/{code}/rematch")["code"]).people == [ann.id]


def test_the_owner_takes_a_visitor_off_the_standings_and_their_name_off_the_page(ann, bo, cy, club):
    visitor = Person("Stinky Pete")
    played_together(club, ann, visitor)
    assert f'data-take-off="{visitor.id}"' in ann.visit(club.page).text
    assert "data-take-off" not in bo.visit(club.page).text
    assert bo.refusal("DELETE", f"{club.api}/members/{visitor.id}") == (403, "forbidden")
    assert ann.refusal("DELETE", f"{club.api}/members/{cy.id}") == (404, "not_found")
    ann.do("DELETE", f"{club.api}/members/{visitor.id}")
    assert [row["name"] for row in bo.do("GET", club.api)["standings"]] == ["Ann"]
    assert "Stinky" not in bo.visit(club.page).text
    ann.do("DELETE", f"{club.api}/removed/{visitor.id}")
    assert "Stinky" in bo.visit(club.page).text


def test_a_visitors_rude_or_hidden_name_shows_nowhere_in_the_club(ann, club):
    rude, hidden = Person("FuckYou"), Person("Stinky Pete")
    Player.objects.filter(pk=hidden.id).update(hidden=True)
    code = played_together(club, ann, rude, hidden)
    ann.do("POST", f"rooms/{code}/rematch")
    shown = ann.visit(club.page).text + ann.ask("GET", club.api).text
    ann.do("DELETE", f"{club.api}/members/{hidden.id}")
    shown += ann.visit(club.page).text
    assert rude.player.public_name in shown
    assert "FuckYou" not in shown
    assert "Stinky" not in shown
