"""Which language a page or a route answers in, and what follows from it."""

import re
from html import unescape
from itertools import product, starmap

import pytest
import time_machine
from django.conf import settings
from django.templatetags.static import static
from django.test import Client
from django.utils import translation

from games.coach.words import Wording
from games.engine import make_rules
from games.engine.cards import card_label
from games.engine.wording import Phrase
from games.models import Player
from games.templatetags.design import card, card_name
from games.wording import nicknames
from games.wording.languages import in_words
from games.wording.seat_names import CPU_NAMES
from games.wording.text import MAX_NAME, is_rude
from ohhell_site.servers import assets
from tests.languages.words import TRANSLATED, said
from tests.leaderboard.helpers import NOON, Person, play, scored
from tests.support.processes import ROOT

pytestmark = pytest.mark.django_db


def language_of(page):
    return re.search(r'<html lang="([\w-]+)"', page.text)[1]


def reader(languages):
    return Client(headers={"Accept-Language": languages})


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("de-AT,en;q=0.8", "de"),
        ("it,nl-BE;q=0.5", "nl"),
        ("es-419", "es"),
        ("it", "en"),
        ("", "en"),
    ],
)
def test_the_browser_chooses(asked, given):
    assert language_of(reader(asked).get("/rules")) == given


def test_a_saved_choice_wins_on_pages_and_routes_and_codes_stay():
    person = reader("de")
    person.post("/i18n/language", {"language": "fr"})
    assert person.cookies["django_language"]["max-age"] > 365 * 24 * 60 * 60
    assert language_of(person.get("/")) == language_of(person.get("/offline")) == "fr"
    assert person.get("/api/v1/rooms/ABCDEF/record").json()["error"] == {
        "code": "unknown_room",
        "message": said(
            "fr",
            "There is no table with the code “%(code)s”. Check it, or ask for the link again.",
            code="ABCDEF",
        ),
    }


def test_the_passphrase_page_can_change_its_language(settings):
    settings.OHHELL_PASSPHRASE = "open sesame"
    person = Client()
    assert 'id="language"' in person.get("/").text
    person.post("/i18n/language", {"language": "nl"})
    page = person.get("/")
    assert (page.status_code, language_of(page)) == (403, "nl")


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_page_names_its_own_scripts_messages_and_manifest(language):
    page = reader(language).get("/").text
    name = f"catalogs/{language}.js"
    assert f'"{static(name)}"' in page
    script = assets.tree().files[name].decode()
    assert '"Card face down": ' in script and "Skip to the content" not in script
    manifest = Client().get(re.search(r'rel="manifest" href="([^"]+)"', page)[1]).json()
    assert manifest["lang"] == language
    assert manifest["description"] == said(language, "The card game of exact bids.")


@pytest.mark.parametrize(
    ("language", "letters"),
    [("en", "KQJ"), ("es", "KQJ"), ("nl", "HVB"), ("fr", "RDV"), ("de", "KDB")],
)
def test_court_cards_carry_the_languages_letters(language, letters):
    with translation.override(language):
        for rank, letter in zip("KQJ", letters, strict=True):
            assert in_words(card_label(f"{rank}H", "full")) == f"{letter}♥"
            assert all(part in card(f"{rank}H") for part in (f"#rank-{letter}", f"#figure-{rank}"))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_court_letter_has_a_drawing(language):
    with translation.override(language):
        parts = re.findall(r"#([\w-]+)", card("KH") + card("QH") + card("JH"))
    drawings = (ROOT / "static/art/cards.svg").read_text()
    assert [part for part in parts if f'id="{part}"' not in drawings] == []


def every_nickname():
    return starmap(nicknames._name, product(*nicknames._words()))


@pytest.mark.parametrize("language", TRANSLATED)
def test_made_up_names_are_the_guests_own_language_and_fit_to_show(language):
    with translation.override(language):
        names = set(every_nickname())
    assert reader(language).post("/api/v1/guests", {}, "application/json").json()["name"] in names
    with translation.override("en"):
        assert len(names.difference(every_nickname())) > 400
    assert max(map(len, names)) <= MAX_NAME
    assert not any(map(is_rude, {word for name in names for word in name.split()}))
    assert len({in_words(each, language) for each in CPU_NAMES}) == len(CPU_NAMES)


@time_machine.travel(NOON)
def test_a_cached_board_and_a_stored_room_follow_each_reader():
    hidden = scored("Hidden", 50).player
    Player.objects.filter(pk=hidden.pk).update(hidden=True)
    hidden.refresh_from_db()
    ann = Person()
    code = ann.begin()
    play(code)
    for language in ("de", "es"):
        ann.cookies["django_language"] = language
        board = unescape(ann.get("/daily").text)
        assert hidden.public_name in board and said(language, "Review") in board
        assert said(language, "Made") in board
        assert said(language, "Daily #%(number)s", number=287) in unescape(ann.get("/").text)


@pytest.mark.parametrize(
    ("language", "deck", "cards"),
    [
        ("fr", "full", "l’A♥, la D♥, le V♥ et le 10♥"),
        ("es", "full", "el A♥, la Q♥, la J♥ y el 10♥"),
        (
            "es",
            "spanish",
            "el As de copas, el Rey de copas, el Caballo de copas y la Sota de copas",
        ),
    ],
)
def test_cards_in_a_sentence_have_their_articles_and_a_name_keeps_its_case(language, deck, cards):
    wording = Wording(make_rules(overrides={"deck": deck}), ["bo"])
    listed = Phrase("%(cards)s.", {"cards": ["AH", "QH", "JH", "TH"]})
    with translation.override(language):
        told = wording.say([listed, Phrase("%(name)s.", {"name": 0})])
    assert told == f"{cards[0].upper()}{cards[1:]}. bo."


@pytest.mark.parametrize(
    ("language", "words"), [("es", "tu|su|el|la|al|del|a|de"), ("fr", "ton|ta|le|la|du|au|à|de")]
)
def test_no_sentence_puts_a_second_article_before_a_card(language, words):
    text = settings.CATALOGS[language].read_text()
    text = re.sub(r'msgctxt ".* in a sentence"\n.*\n.*', "", text)
    assert re.findall(rf"(?im)^msgstr.*\b(?:{words}) %\((?:card|best)\)s.*", text) == []


def test_dutch_writes_an_ace_or_a_court_card_as_one_word():
    with translation.override("nl"):
        assert [card_name("AD"), card_name("7H", "H")] == ["ruitenaas", "harten 7, troef"]


def test_a_negative_score_takes_the_plural_of_its_size():
    with translation.override("fr"):
        forms = [translation.ngettext("%(total)s point", "%(total)s points", n) for n in (-30, -1)]
    assert forms == ["%(total)s points", "%(total)s point"]


@pytest.mark.parametrize(
    ("language", "game", "deck", "scores"),
    [
        ("en", "Up and Down the River", "full", ["12", "10", "0", "0"]),
        ("es", "Pocha", "spanish", ["20", "10", "−5", "−5"]),
        ("nl", "Boerenbridge", "full", ["7", "5", "−1", "−1"]),
    ],
)
def test_the_rules_page_teaches_the_game_that_new_game_deals(language, game, deck, scores):
    page = reader(language).get("/rules").text
    assert re.search("<em>(.*?)</em>", page)[1] == game
    assert set(re.findall(r'data-deck="(\w+)"', page)) == {deck}
    assert re.findall(r"</dt><dd>(.*?)</dd>", page) == scores
    # The last piece of advice is about the hook with one card, which Boerenbridge lacks.
    advice = re.search('id="rules-advice".*?</dl>', page, re.DOTALL)[0]
    assert advice.count("<dt>") == (4 if game == "Boerenbridge" else 5)


@pytest.mark.parametrize(("language", "says_so"), [("es", True), ("fr", False)])
def test_the_lessons_end_says_when_new_game_deals_another_game(language, says_so):
    learner = reader(language)
    code = learner.post("/api/v1/lesson", {"step": 6}, "application/json").json()["code"]
    assert ("Pocha" in learner.get(f"/learn/{code}").context["script"]["right"]) == says_so
