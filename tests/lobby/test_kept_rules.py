import pytest
from django.test import Client

from games import people
from games.models import Player
from games.room.options import RulesChoice
from lobby.kept_rules import keeping

pytestmark = pytest.mark.django_db

ROUTE = "/api/v1/me/rules"
GRANDMAS = {"preset": "river", "seats": 5, "rules": {"hook": False, "zero": 5}}


def keep(client, choice=GRANDMAS, **more):
    return client.post(ROUTE, choice | more, "application/json").json()


def names(listing):
    return [each["name"] for each in listing["kept"]]


def player(client):
    return Player.objects.get(pk=client.get("/api/v1/me").json()["id"])


@pytest.mark.parametrize(("language", "preset"), [("en", "river"), ("es", "pocha")])
def test_a_stranger_has_their_languages_game_and_is_not_made_a_player(client, language, preset):
    listing = client.get(ROUTE, headers={"accept-language": language}).json()
    assert listing == {"in_force": {"preset": preset, "seats": 4, "rules": {}}, "kept": []}
    assert not Player.objects.exists()


def test_playing_other_games_erases_nothing(client):
    keep(client)
    keep(client, rules={"forehead": True})
    for preset in "pshaw", "pocha":
        listing = keep(client, {"preset": preset})
    assert listing["in_force"] == {"preset": "pocha", "seats": 4, "rules": {}}
    assert [each["choice"]["rules"] for each in listing["kept"]] == [
        {"forehead": True},
        GRANDMAS["rules"],
    ]


def test_an_edit_replaces_its_draft_but_never_named_rules(client):
    draft = keep(client, rules={"hook": False})["kept"][0]["id"]
    (named,) = keep(client, name=" Oma’s <b> ", replaces=draft)["kept"]
    assert names(keep(client, rules={"zero": 1}, replaces=named["id"])) == ["", "Oma’s <b>"]
    assert names(keep(client, seats=3)) == ["Oma’s <b>", ""]


def test_a_name_moves_to_newer_rules_and_the_old_ones_stay(client):
    keep(client, name="Ours")
    assert names(keep(client, rules={"zero": 1}, name="OURS")) == ["OURS", ""]


def test_named_rules_outlast_any_number_of_others_and_have_a_limit_of_their_own(client):
    keep(client, rules={"zero": 0}, name="Set 0")
    owner = player(client)
    for zero in range(1, 71):
        choice = RulesChoice(seats=5, rules={"zero": zero})
        keeping.keep(owner, choice, f"Set {zero}" * (zero < 20), None)
    listing = keep(client, rules={"zero": 71})
    assert (names(listing).count(""), len(listing["kept"])) == (50, 70)
    assert "Forget one first" in keep(client, name="One more")["error"]["message"]
    assert client.get(ROUTE).json() == listing


@pytest.mark.parametrize(
    ("asked", "code"), [({"name": " "}, "bad_name"), ({"rules": {"jokers": 2}}, "bad_rules")]
)
def test_what_cannot_be_kept_is_refused(client, asked, code):
    assert keep(client, **asked)["error"]["code"] == code


def test_only_their_owner_forgets_them(client):
    other, route = Client(), f"{ROUTE}/{keep(client, name='Ours')['kept'][0]['id']}"
    keep(other)
    other.delete(route)
    assert names(client.get(ROUTE).json()) == ["Ours"]
    assert client.delete(route).json()["in_force"]["rules"] == {}


def test_they_follow_a_merge_are_exported_and_go_with_a_deletion(client):
    phone = Client()
    keep(client)
    keep(phone, rules={"forehead": True})
    keep(phone, name="Ours")
    assert people.count(player(phone)) == {"rules": 2}
    people.merge(player(phone), owner := player(client))
    assert names(client.get(ROUTE).json()) == ["Ours", ""]
    assert people.export(owner)["kept_rules"][0]["rules"] == GRANDMAS["rules"]
    people.erase(owner)
    assert not owner.kept_rules.exists()
