import pytest

from games.engine import Refusal
from games.models import Player
from games.room import commands as do
from games.services.changing import submit
from games.store import clock
from games.store.presence import LIFETIME
from lobby.finding.matching import WAIT
from tests.lobby.people import ONE_CARD, Person, deal, finish, room_of, row_of

PUBLIC = {"options": {"public": True}}


def listed(person):
    return [room["code"] for room in person.do("GET", "public-rooms")["rooms"]]


def attended_table(host, **options):
    code = host.open_room(**options)
    host.connect(code)
    return code


def match(person):
    return person.do("POST", "quick-match")["code"]


def wait(monkeypatch, milliseconds):
    later = clock.now() + milliseconds
    monkeypatch.setattr(clock, "now", lambda: later)


def test_a_public_table_is_listed_with_its_rules_and_free_seats(ann, visitor):
    code = attended_table(ann, preset="pshaw", seats=5, **PUBLIC)
    [room] = visitor.do("GET", "public-rooms")["rooms"]
    assert (room["code"], room["free_seats"], room["players"]) == (code, 4, ["Ann"])
    assert (room["description"]["name"], room["rules"]["schedule"][-1]) == ("Oh Pshaw", 10)
    assert "4 seats free" in visitor.visit("/rooms").text


def test_a_private_table_is_never_listed(ann):
    code = attended_table(ann)
    assert listed(ann) == []
    assert code not in ann.visit("/rooms").text


def test_a_table_is_listed_only_while_one_of_its_players_is_connected(ann, bo):
    code = ann.open_room(**PUBLIC)
    attended_table(ann)
    bo.connect(code)
    assert listed(bo) == []
    connection = ann.connect(code)
    assert listed(bo) == [code]
    connection.close()
    assert listed(bo) == []


def test_the_tables_of_a_killed_process_drop_off_the_list(ann, monkeypatch):
    attended_table(ann, **PUBLIC)
    wait(monkeypatch, LIFETIME)
    assert listed(ann) == []


def test_locked_and_finished_tables_are_not_listed(ann):
    attended_table(ann, options={"public": True, "locked": True})
    finish(attended_table(ann, **ONE_CARD, **PUBLIC))
    assert listed(ann) == []


def test_tables_with_a_seat_free_come_before_games_in_play(ann, bo):
    playing, waiting = attended_table(ann, start=True, **PUBLIC), attended_table(bo, **PUBLIC)
    assert listed(ann) == [waiting, playing]


def test_strangers_do_not_see_a_hidden_name(ann, visitor):
    attended_table(ann, **PUBLIC)
    Player.objects.update(hidden=True)
    [room] = visitor.do("GET", "public-rooms")["rooms"]
    assert room["players"] == [Player.objects.get().public_name] != ["Ann"]


def test_the_list_takes_no_more_queries_as_it_grows(ann, visitor, django_assert_num_queries):
    for _ in range(5):
        attended_table(ann, **PUBLIC)
    with django_assert_num_queries(2):
        assert len(listed(visitor)) == 5


def test_a_seat_at_a_game_that_has_begun_is_refused_with_the_reason(ann, bo):
    code = ann.open_room(start=True, **PUBLIC)
    assert bo.refusal("POST", f"rooms/{code}/seat") == (409, "game_started")


def test_quick_match_fills_one_table_before_opening_the_next(db):
    codes = [match(Person()) for _ in range(5)]
    assert len(set(codes[:4])) == 1
    assert [len(room_of(code).people) for code in codes[3:]] == [4, 1]


def test_asking_twice_for_a_quick_match_takes_one_seat(ann):
    assert match(ann) == match(ann)
    assert room_of(match(ann)).people == [ann.id]


def test_a_quick_match_is_public_and_timed_and_due_within_twenty_seconds(ann):
    room = room_of(match(ann))
    assert (room.options.public, room.options.timer) == (True, 30)
    assert 0 < room.terms.starts_at - clock.now() < 20_000


def test_quick_match_passes_over_a_deserted_table(ann, bo, monkeypatch):
    deserted = match(ann)
    wait(monkeypatch, WAIT)
    assert match(bo) != deserted


def test_quick_match_passes_over_a_table_that_has_been_dealt(ann, bo):
    code = match(ann)
    deal(code)
    assert match(ann) == match(bo) != code


@pytest.mark.parametrize(
    "command",
    [
        do.SetRules("pshaw"),
        do.SetCpu(1, "beginner"),
        do.SetOptions({"timer": 600}),
        do.SetOptions({"stand_in": None}),
        do.SetOptions({"locked": True}),
        do.SetOptions({"public": False}),
    ],
)
def test_the_first_at_a_quick_match_can_change_only_its_pace(ann, command):
    room = row_of(match(ann))
    with pytest.raises(Refusal) as refusal:
        submit(room, ann.id, command)
    assert refusal.value.code == "public_room"
    assert submit(room, ann.id, do.SetOptions({"pace": "fast"})).options.pace == "fast"
