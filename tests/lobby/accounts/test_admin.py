import re

import pytest
from django.contrib import admin
from django.core.management import call_command
from django.urls import reverse

from games.models import Player, Room, StoredEvent
from tests.lobby.accounts.people import PASSWORD, Device, account, guest, table, words

PLAYERS = "/admin/games/player/"


@pytest.fixture
def operator(monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="Keeper", interactive=False, verbosity=0)
    device = Device()
    device.log_in("keeper")
    return device


def test_the_admin_has_no_login_form_of_its_own(operator):
    device = Device()
    form = device.visit(PLAYERS).redirect_chain[-1][0]
    assert form == f"/me/login?next={PLAYERS}"
    device.post("/admin/login/", {"username": "keeper", "password": PASSWORD})
    assert device.player is None
    page = device.submit(form, username="keeper", password=PASSWORD)
    assert "Select player to change" in words(page)
    assert device.get("/admin/password_change/").url == "/me/password"


def test_an_ordinary_account_is_told_that_the_admin_is_not_for_it():
    assert "Only an operator" in words(account().visit(PLAYERS))


def test_an_operator_finds_a_player_by_name_login_id_or_link(operator):
    ann, bob = guest("Annabel"), guest("Bob").player
    ann.sign_up("riverside")
    pk = ann.player.pk
    for query in ("annab", "RIVERSIDE", pk, f"https://cards.example/players/{pk}"):
        page = operator.visit(PLAYERS, q=query)
        assert (pk in page.text.split("result_list")[1], bob.pk in page.text) == (True, False)


@pytest.mark.parametrize("path", ["?q=%00", "?q=<b>x</b>", "nobody/change/", "?p=99", "?hidden=x"])
def test_bad_input_in_the_admin_is_answered(operator, path):
    page = operator.visit(PLAYERS + path)
    assert page.status_code == 200
    assert "<b>x</b>" not in page.text


def test_an_operator_renames_a_player_under_the_same_rules(operator):
    rude = guest("FuckYou")
    change = f"{PLAYERS}{rude.player.pk}/change/"
    assert "U+202E" in words(operator.submit(change, name="a\u202eb"))
    operator.submit(change, name="Polite")
    assert rude.player.name == rude.player.public_name == "Polite"


def test_a_hidden_player_stays_hidden_under_any_name_until_shown(operator):
    ann = guest()
    operator.submit(PLAYERS, action="hide", _selected_action=ann.player.pk)
    assert "An operator has hidden your name" in words(ann.submit("/me", name="Anna"))
    assert ann.player.public_name != "Anna"
    operator.submit(PLAYERS, action="show", _selected_action=ann.player.pk)
    assert ann.player.public_name == "Anna"


def test_an_operator_makes_and_unmakes_another_out_of_an_account_but_not_a_guest(operator):
    ann = guest()
    change = f"{PLAYERS}{ann.player.pk}/change/"
    assert "make an account first" in words(operator.submit(change, name="Ann", is_staff="on"))
    ann.sign_up()
    operator.submit(change, name="Ann", is_staff="on")
    assert ann.get(PLAYERS).status_code == 200
    operator.submit(change, name="Ann")
    assert ann.get(PLAYERS).status_code == 302


def test_no_page_of_the_admin_shows_a_seed_a_card_or_a_secret(operator):
    ann = account()
    table(ann.player)
    ann.post("/api/v1/daily", {}, "application/json")
    assert not admin.site.is_registered(Room)
    assert not admin.site.is_registered(StoredEvent)
    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for path in [listing, *(f"{listing}{row.pk}/change/" for row in model.objects.all())]:
            page = operator.get(path)
            assert page.status_code == 200
            assert not re.search(r"\b[2-9TJQKA][SHDC]\b|[0-9a-f]{32}", page.text)
            assert ann.player.session_stamp not in page.text


def test_the_admin_neither_adds_nor_deletes_players(operator):
    pk = guest().player.pk
    assert operator.post(f"{PLAYERS}add/", {"name": "New"}).status_code == 403
    assert operator.post(f"{PLAYERS}{pk}/delete/", {"post": "yes"}).status_code == 403
    assert Player.objects.count() == 2


def test_hiding_and_showing_are_confirmed(operator):
    chosen = {"_selected_action": guest().player.pk}
    assert "1 name is hidden." in words(operator.submit(PLAYERS, action="hide", **chosen))
    assert "1 name is shown." in words(operator.submit(PLAYERS, action="show", **chosen))
