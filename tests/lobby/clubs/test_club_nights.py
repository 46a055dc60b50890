"""A club's tables, who is here, and the records."""

from datetime import timedelta
from types import SimpleNamespace

from django.db.models import F
from django.utils import timezone

from games.models import Player, Room
from games.people import erase
from games.room import commands as do
from games.services.changing import submit
from lobby.clubs import live
from lobby.clubs.access import find_club
from lobby.clubs.history import GAMES_A_PAGE
from lobby.clubs.roster import HERE_FOR
from lobby.clubs.tables import EVENING
from lobby.models import Membership
from lobby.names import naming_in
from tests.leaderboard.helpers import scored
from tests.lobby.people import Person, deal, finish, room_of, row_of


def here(person, club):
    return [member["name"] for member in person.do("GET", club.api)["members"] if member["here"]]


def standings(person, club):
    columns = ("rank", "name", "games", "wins", "points")
    return [tuple(map(row.get, columns)) for row in person.do("GET", club.api)["standings"]]


def let_the_evening_pass():
    Room.objects.update(created=F("created") - EVENING)


def test_the_first_to_press_opens_a_table_with_the_house_rules_and_the_next_joins(ann, bo, club):
    assert "Open tonight" in bo.visit(club.page).text
    code = ann.go_to_table(club)
    assert "Join tonight" in bo.visit(club.page).text
    assert bo.go_to_table(club) == code
    room = room_of(code)
    assert (room.people, room.rules.schedule) == ([ann.id, bo.id], (1,))
    assert not row_of(code).listed


def test_a_latecomer_is_sent_to_the_game_in_play(ann, bo, club):
    code = ann.go_to_table(club)
    deal(code)
    ann.connect(code)
    let_the_evening_pass()
    assert bo.go_to_table(club) == code


def test_between_games_everyone_is_sent_to_whoever_stayed_at_the_table(ann, bo, cy, club):
    cy.do("POST", f"{club.api}/members")
    code = ann.go_to_table(club)
    bo.go_to_table(club)
    ann.connect(code)
    finish(code)
    assert (bo.go_to_table(club), cy.go_to_table(club)) == (code, code)


def test_a_finished_game_that_everyone_has_left_is_not_tonights(ann, club):
    code = ann.go_to_table(club)
    finish(code)
    assert ann.go_to_table(club) != code


def test_a_stopped_game_is_tonights_only_for_its_players(ann, bo, club):
    code = ann.go_to_table(club)
    deal(code)
    assert ann.go_to_table(club) == code
    assert bo.go_to_table(club) != code


def test_a_deserted_table_from_another_evening_is_not_tonights(ann, bo, club):
    code = ann.go_to_table(club)
    let_the_evening_pass()
    assert bo.go_to_table(club) != code
    assert f"/r/{code}" in ann.visit(club.page).text


def test_new_house_rules_reach_a_waiting_table_but_not_a_game_in_play(ann, club):
    playing, waiting = ann.go_to_table(club), ann.go_to_table(club, another=True)
    deal(playing)
    ann.do("PATCH", club.api, house_rules={"preset": "Pshaw", "seats": 5})
    assert room_of(waiting).rules.schedule == tuple(range(1, 11))
    assert room_of(playing).rules.schedule == (1,)


def test_new_house_rules_unseat_nobody(ann, bo, cy, club):
    ann.do("PATCH", club.api, house_rules={"seats": 4})
    code = ann.go_to_table(club)
    for person in bo, cy, Person("Di"):
        person.do("POST", f"rooms/{code}/seat")
    ann.do("PATCH", club.api, house_rules={"seats": 3})
    assert len(room_of(code).people) == 4


def test_the_table_with_people_at_it_comes_before_a_newer_one(ann, bo, club):
    code = ann.go_to_table(club)
    ann.connect(code)
    assert ann.go_to_table(club, another=True) != code
    assert bo.go_to_table(club) == code


def test_with_tonights_table_locked_the_others_gather_at_another(ann, bo, cy, club):
    cy.do("POST", f"{club.api}/members")
    locked = ann.go_to_table(club)
    ann.connect(locked)
    submit(row_of(locked), ann.id, do.SetOptions({"locked": True}))
    assert "table is locked" in bo.visit(club.page).text
    assert bo.go_to_table(club) == cy.go_to_table(club) != locked
    assert ann.go_to_table(club) == locked


def test_an_open_page_can_tell_when_its_other_parts_are_out_of_date(ann, bo, cy, club):
    def version():
        return bo.visit(f"{club.page}/live").context["version"]

    seen = [version()]
    ann.visit(club.page)
    assert version() == seen[0]
    for change in [
        lambda: cy.do("POST", f"{club.api}/members"),
        lambda: cy.do("POST", "me", name="Cyrus"),
        lambda: ann.do("PATCH", club.api, name="Fridays"),
        lambda: finish(ann.go_to_table(club)),
        lambda: ann.do("PUT", f"{club.api}/owner/{bo.id}"),
    ]:
        change()
        seen.append(version())
    assert len(set(seen)) == len(seen)


def test_a_removed_member_is_barred_from_the_clubs_tables(ann, bo, club):
    code = bo.go_to_table(club)
    ann.go_to_table(club)
    ann.do("DELETE", f"{club.api}/members/{bo.id}")
    assert (room_of(code).people, room_of(code).host) == ([ann.id], ann.id)
    for table in code, ann.go_to_table(club, another=True):
        assert bo.refusal("POST", f"rooms/{table}/seat") == (403, "removed")


def test_here_means_on_the_clubs_page_lately_or_at_one_of_its_tables(ann, bo, club):
    ann.connect(ann.open_room())
    assert here(ann, club) == []
    bo.visit(f"{club.page}/live")
    assert here(ann, club) == ["Bo"]
    Membership.objects.update(seen=F("seen") - HERE_FOR - timedelta(seconds=1))
    ann.connect(ann.go_to_table(club))
    assert here(ann, club) == ["Ann"]


def test_standings_count_rematches_and_visitors_but_no_other_game(ann, bo, cy, club):
    code = ann.go_to_table(club)
    bo.go_to_table(club)
    cy.do("POST", f"rooms/{code}/seat")
    finish(code, ann, bo)
    rematch = cy.do("POST", f"rooms/{code}/rematch")["code"]
    finish(rematch, bo)
    ann.do("POST", f"rooms/{rematch}/rematch")
    finish(ann.go_to_table(ann.start_club("Elsewhere")), ann)
    assert standings(ann, club) == [(1, "Bo", 2, 2, 22), (2, "Ann", 2, 1, 11), (3, "Cy", 2, 0, 0)]
    assert [game.code for game in ann.visit(club.page).context["games"]] == [rematch, code]


def test_players_who_are_level_share_a_rank(ann, bo, cy, club):
    code = ann.go_to_table(club)
    for person in bo, cy:
        person.do("POST", f"rooms/{code}/seat")
    finish(code, ann, bo)
    assert [row[0] for row in standings(ann, club)] == [1, 1, 3]


def test_a_removed_member_leaves_the_standings(ann, bo, club):
    code = ann.go_to_table(club)
    bo.go_to_table(club)
    finish(code, bo)
    ann.do("DELETE", f"{club.api}/members/{bo.id}")
    assert standings(ann, club) == [(1, "Ann", 1, 0, 0)]


def test_past_games_are_paged_and_any_page_number_gives_a_page(ann, club):
    for _ in range(GAMES_A_PAGE + 1):
        finish(ann.go_to_table(club))
    for page, games in [("1", GAMES_A_PAGE), ("2", 1), ("9" * 30, 1), ("x", GAMES_A_PAGE)]:
        assert len(ann.visit(club.page, page=page).context["games"]) == games


def test_the_clubs_daily_board_holds_its_members_alone(ann, bo, cy, club):
    for person in bo, cy:
        scored(person.player, 70)
    page = ann.visit(club.page).text
    board = page[page.index('id="club-daily"') : page.index('id="club-rules"')]
    assert "Bo" in board
    assert "Cy" not in board


def test_a_crowd_shares_a_snapshot_until_somebody_is_deleted(ann, bo, cy, club, monkeypatch):
    monkeypatch.setattr(live, "CROWD", 2)
    monkeypatch.setattr(live, "time", SimpleNamespace(monotonic=lambda: 0))
    row, poll = find_club(club.key), f"{club.page}/live"
    Player.objects.filter(pk=bo.id).update(hidden=True)
    Membership.objects.update(seen=timezone.now())

    def snapshot(viewer):
        return live.recent(row, naming_in(row, viewer.id))

    assert snapshot(ann) is snapshot(bo)
    assert "<bdi>Bo</bdi>" in ann.visit(poll).text, "a name is hidden only from strangers"
    assert cy.visit(poll).status_code == 403
    erase(bo.player)
    assert [member.name for member in snapshot(ann).members] == ["Ann"]
