"""Every page on a small phone, in a language that shows up unmarked text and tight boxes."""

import re

import pytest
from django.test import override_settings
from playwright.sync_api import expect

from games.protocol.state import StateEncoder
from games.room import events as ev
from ohhell_site.config import catalogs
from tests.browser import table
from tests.browser.looking import faults_of_layout
from tests.browser.proofreading import misfits, unmarked
from tests.browser.pseudo import CODE, pseudo, setup, write_catalog
from tests.browser.staging import TABLES, Evening, Stage
from tests.support.browser import PHONE
from tests.support.client import play_out
from tests.support.server import Server

# What people type is Cyrillic here, so that it is taken for neither English nor a translation.
NAMES = ["Анна", "Борис", "Вера", "Глеб", "Дарья", "Егор", "Жанна"]
CLUB = "Вторники"
PASSWORD = "семь взяток подряд"
SHORT = {"schedule": [1]}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    write_catalog(catalog := folder / "pseudo.po")
    with override_settings(CATALOGS={CODE: catalog}):
        catalogs.install()
    with Server(folder, setup=setup(catalog)) as server:
        yield server


class Tour:
    """A visitor who proofreads wherever they stop. `client` is the same person, with no browser."""

    def __init__(self, page, site):
        self.page, self.site, self.faults = page, site, {}

    def sign_in(self):
        self.client = self.site.client().use_cookies()
        cookie = {"name": "sessionid", "value": self.client.session, "url": self.site.url}
        self.page.context.add_cookies([cookie])
        return post(self.client, "/api/v1/me", name=NAMES[0])

    def read(self, place, ready="main"):
        self.page.wait_for_selector(ready)
        self.page.evaluate(
            "for (const fold of document.querySelectorAll('details:not([open])')) {"
            "fold.name = ''; fold.open = true }"
        )
        for fault in unmarked(self.page) + misfits(self.page):
            self.faults.setdefault(fault, place)

    def read_table(self, place, ready="main"):
        self.read(place, ready)
        for fault in faults_of_layout(self.page):
            self.faults.setdefault(fault, place)

    def visit(self, address, ready="main"):
        self.page.goto(address)
        self.read(address, ready)

    def browse(self, *addresses):
        for address in addresses:
            self.visit(address)

    def control(self, english, role="button"):
        name = re.compile(f"^{re.escape(pseudo(english))}")
        return self.page.get_by_role(role, name=name).last

    def press(self, english, role="button"):
        self.control(english, role).click()

    def submit(self, english):
        with self.page.expect_navigation():
            self.press(english)
        self.read(english)

    def peek(self, english, ready=""):
        """Read the dialog that a button opens, with each of its tabs."""
        self.press(english)
        self.read(english, f"dialog[open] {ready}")
        for tab in self.page.get_by_role("dialog").get_by_role("tab").all()[1:]:
            tab.click()
            self.read(f"{english}, {tab.inner_text()}")
        self.press("Close")


@pytest.fixture
def tour(new_page, site):
    refusals = ["status of 40"]
    page = new_page(site, allow=refusals, locale=CODE, reduced_motion="reduce", **PHONE)
    yield Tour(page, site)
    site.close_clients()


def post(person, path, **body):
    return person.post(path, json=body).raise_for_status().json()


def sit(person, code):
    socket = person.connect(code)
    socket.send("sit")
    socket.wait_for(lambda state: state["you"] is not None)
    return socket


def staged(people=1, **rules):
    evening = Evening(**rules | {"names": NAMES[:people]})
    evening.encoder = StateEncoder("STAGED", None, CODE)
    return evening


def test_the_pseudo_language_is_longer_and_keeps_places_and_tags():
    english = "Take exactly what you bid"
    assert len(pseudo(english)) == 1.4 * len(english)
    assert pseudo("<b>%(name)s</b> wins") == "<b>%(name)s</b> ŵíñšŵí"


def test_the_proofreader_finds_each_kind_of_fault(tour):
    page, word = tour.page, pseudo("Leaderboard")
    page.goto("/offline")
    assert unmarked(page) + misfits(page) == []
    page.evaluate(
        """(word) => {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync(`.planted > * { display: block; width: 3rem }
                #wide { width: 30rem } #low { height: 2px } #drawn::after { content: "Drawn" }`);
            document.adoptedStyleSheets = [sheet];
            document.querySelector("main").innerHTML = `<div class="planted">
                <p id="wide">Shown</p> <p hidden>Hidden</p> <p id="drawn"></p>
                <button aria-label="Spoken"></button> <p id="low">é</p>
                <p class="truncate">${word}</p> <i>${word}</i> <input placeholder="${word}">
            </div>`;
        }""",
        word,
    )
    assert unmarked(page) == [
        f"“{text}” is not marked" for text in ("Shown", "Hidden", '"Drawn"', "Spoken")
    ]
    assert misfits(page) == [
        "the page scrolls sideways",
        "“é” does not fit p#low",
        f"“{word}” does not fit p.truncate",
        f"“{word}” is broken in i",
        f"“{word}” does not fit input",
    ]


def test_a_newcomers_pages_and_the_lesson(tour):
    tour.visit("/", "#picked:not(:empty)")
    tour.peek("Appearance")
    tour.peek("Options", ".rules-form")
    tour.browse("/rules", "/rooms", "/clubs", "/daily", "/me", "/me/login", "/me/recover", "/link")
    tour.browse("/nowhere", "/r/CCCCCC", "/link/CCCCCC", "/daily/2999-01-01", "/offline", "/learn")
    tour.press("Start")
    tour.read_table("the lesson", table.OPEN_CHOICE)
    tour.page.goto("/learn")
    tour.page.locator("[data-step='6']").click()
    tour.read_table("the lesson's last step", table.OPEN_CHOICE)
    assert tour.faults == {}


def test_kept_rules_and_their_naming(tour):
    tour.sign_in()
    for zero in range(4):
        post(tour.client, "/api/v1/me/rules", rules={"zero": zero})
    tour.visit("/", "#picked:not(:empty)")
    tour.press("Options")
    tour.read("kept rules", ".rules-kept")
    tour.peek("Name these rules", "input[required]")
    assert tour.faults == {}


def test_the_table(tour, request):
    stage = Stage(tour.page, tour.site)
    request.addfinalizer(stage.close)

    def show(place, evening, moment):
        stage.show(evening, moment)
        stage.settle()
        tour.read_table(place)

    terms = ev.Terms(game_number=2, tallies={"p1": ev.Tally(wins=1, points=90)})
    evening = staged(3, terms=terms, options={"hints": True, "cpu": "beginner"})
    evening.add(ev.StoodIn(2, "away"), ev.Hinted(0, 100))
    for moment in "bidding", "trick", "round-end", "hooked":
        show(moment, evening, moment)
    tour.page.locator("#picker [aria-disabled=true]").click(force=True)
    tour.read_table("a refused bid", "#status.bad")
    show("a late round", evening.until_round(12), "mid-trick")
    for name in "Score sheet", "Table", "Menu", "Last trick", "Talk":
        tour.peek(name)
    for name in "How to play", "Keys and read-outs":
        tour.press("Menu")
        tour.peek(name, ":is(hand-river, kbd)")
    stage.send(evening.state(paused=True))
    expect(tour.control("Resume")).to_be_visible()
    tour.read_table("a pause")
    stage.show(evening, "game-end")
    tour.read("the end")

    show("eight seats", staged(2, **TABLES["eight"]), "hooked")
    show("naming trump", staged(**TABLES["naming"]), "naming")
    show("Pocha", staged(**TABLES["pocha"]), "trick")
    show("a target", staged(**TABLES["two"]), "bidding")
    stage.open(staged(2).until("mid-trick").state(reader=None), away=[1], spectators=2)
    tour.read_table("watching", "#requests button")
    tour.peek("Ask for a seat")
    assert tour.faults == {}


def test_the_waiting_room_and_the_rules_form(tour):
    tour.sign_in()
    page, code = tour.page, tour.client.create_room()
    sit(tour.site.guest(NAMES[1]), code)
    tour.visit(f"/r/{code}", ".chairs")
    page.wait_for_selector(".rules-form", state="attached")
    page.evaluate("for (const fold of document.querySelectorAll('.fold')) fold.open = true")
    for label, choice in ("Scoring", "Your own"), ("Trumps", "They follow a cycle"):
        tour.control(label, "combobox").select_option(label=pseudo(choice))
    tour.press("Arrange")
    tour.press("Take your time", "radio")
    expect(tour.control("Make it shorter")).to_be_visible()
    tour.read("house rules")

    host = tour.site.guest(NAMES[2])
    host.connect(public := host.create_room(preset="pocha", options={"public": True}))
    tour.visit("/rooms", "#go-" + public)
    tour.visit(f"/r/{public}", ".chairs")
    page.goto("/")
    tour.read("unfinished games")
    assert tour.faults == {}


def test_the_coach_and_a_challenge(tour):
    tour.sign_in()
    page = tour.page
    code, socket = tour.client.start_game(seats=3, cpu="beginner", rules={"schedule": [3]})
    page.goto(f"/r/{code}")
    table.wait_for_turn(page)
    tour.press("Hint")
    tour.read_table("a hint", ".suggested")
    tour.peek("Why?")
    socket.play_out(lambda state: state["prompt"]["legal"][-1])
    tour.read("the end", table.FINALE)
    tour.visit(f"/r/{code}/review#1.5", "#split tr")
    for puzzle in page.locator(".costly").all()[:1]:
        puzzle.click()
        page.locator("dialog [data-choice]").last.click()
        tour.read("a puzzle", "dialog .notice")

    own = post(tour.client, f"/api/v1/rooms/{code}/challenge")["id"]
    friend = tour.site.guest(NAMES[1])
    friend.connect(
        post(friend, f"/api/v1/challenges/{own}/play", pace="instant")["code"]
    ).play_out()
    tour.visit(f"/challenge/{own}")
    tour.visit("/")
    page.context.clear_cookies()
    tour.visit(f"/challenge/{own}")
    assert tour.faults == {}


def test_the_daily_a_club_and_a_players_page(tour):
    me, friend = tour.sign_in(), tour.site.guest(NAMES[1])
    key = post(tour.client, "/api/v1/clubs", name=CLUB, house_rules={"rules": SHORT})["key"]
    post(friend, f"/api/v1/clubs/{key}/members")
    code = post(tour.client, f"/api/v1/clubs/{key}/table", pace="instant")["code"]
    sockets = [sit(person, code) for person in (tour.client, friend)]
    sockets[0].send("start")
    play_out(sockets)
    post(friend, f"/api/v1/clubs/{key}/table")
    tour.visit(f"/c/{key}")
    for name in "Manage ", "Replace the link":
        tour.peek(name)

    for person in friend, tour.client:
        person.connect(post(person, "/api/v1/daily", pace="instant")["code"]).play_out()
    tour.browse("/daily", "/daily/week", "/daily/calendar", "/clubs", "/", "/me/games")
    tour.visit(f"/players/{me['id']}")
    tour.page.context.clear_cookies()
    tour.visit(f"/c/{key}")
    assert tour.faults == {}


def test_the_pad(tour):
    page = tour.page
    page.goto("/pad")
    tour.control("Players, in seating order", "textbox").fill(", ".join(NAMES[:3]))
    tour.press("Add")
    tour.read("setting up")
    tour.press("Start the game")
    tour.read("bidding", ".pad-keys")
    for bid in 2, 2, 2:
        page.locator(f"#round .pad-keys [value='{bid}']").press("Enter")
    tour.read("tricks")
    tour.press("One trick more for ")
    tour.press("Score the round")
    for name in "Let others follow", "Rules and more":
        tour.peek(name)
    for name in "Rules and more", "End the game early", "End the game":
        tour.press(name)
    tour.read("the end", table.FINALE)
    assert tour.faults == {}


def test_a_tournament(tour):
    tour.sign_in()
    tour.visit("/tournament", "#rules strong")
    code = post(tour.client, "/api/v1/tournaments", name=CLUB, real_cards=True)["code"]
    api = f"/api/v1/tournaments/{code}"
    post(tour.client, f"{api}/entrants", names=NAMES[1:5])
    tour.visit(f"/t/{code}", "#next button")
    post(tour.client, f"{api}/heats")
    tour.client.http.put(f"{api}/heats/1/tables/1/totals", json={"totals": [1, 2, 3, 4]})
    tour.visit(f"/t/{code}", ".ranking")
    tour.peek("Manage ")
    tour.visit(f"/t/{code}/screen", ".ranking")
    assert tour.faults == {}


def test_an_account(tour):
    tour.sign_in()
    tour.client.create_room()
    page = tour.page
    tour.browse("/me/logout", "/me/login", "/me")
    tour.submit("Play on another device")
    page.goto("/me/account")
    page.locator("[name=username]").fill(NAMES[0])
    for password in PASSWORD[:4], PASSWORD:
        page.locator("[type=password]").fill(password)
        tour.submit("Make my account")
    tour.browse("/me", "/me/password", "/me/recovery-code", "/me/reset", "/me/delete")
    assert tour.faults == {}
