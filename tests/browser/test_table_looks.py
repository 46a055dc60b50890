"""The table in every size, theme and state."""

import pytest
from playwright.sync_api import expect

from games.room import events as ev
from tests.browser import table
from tests.browser.looking import faults_of_layout
from tests.browser.staging import SIZES, TABLES, Evening
from tests.support.browser import assert_accessible_in_both_themes


@pytest.mark.parametrize("name", ["two", "three", "four", "eight"])
def test_everything_fits_at_every_size_and_with_large_text(stage, name):
    stage.choose(bigCards=False)
    faults = []
    for moment in ["hooked", "trick", "round-end"]:
        stage.show(Evening(**TABLES[name]), moment)
        for size in SIZES:
            stage.resize(size)
            faults += [(moment, size, fault) for fault in faults_of_layout(stage.page)]
        stage.resize("small-phone")
        stage.enlarge_text(200)
        faults += [(moment, "200%", it) for it in faults_of_layout(stage.page, may_scroll=True)]
    assert faults == []


@pytest.mark.parametrize(("seats", "cards"), [(4, 13), (5, 10), (6, 8), (7, 7)])
def test_the_largest_hands_fit_a_small_phone(stage, seats, cards):
    for moment in ["bidding", "trick"]:
        stage.show(Evening(seats=seats, schedule=[cards] * 3), moment)
        for size in ["small-phone", "short-phone", "short-phone-on-its-side"]:
            stage.resize(size)
            assert faults_of_layout(stage.page) == [], (moment, size)


@pytest.mark.parametrize("seats", [5, 8])
def test_forehead_cards_and_undo_fit_the_smallest_screens(stage, seats):
    faults = []
    for rules in {"schedule": [1] * 4, "forehead": True}, {"schedule": [6] * 4}:
        stage.show(Evening(seats=seats, **rules).until_round(3), "bidding")
        for size in ["short-phone", "small-phone-on-its-side", "short-phone-on-its-side"]:
            stage.resize(size)
            faults += [(rules, size, fault) for fault in faults_of_layout(stage.page)]
    assert faults == []


def test_the_header_keeps_its_longest_words_whole_and_on_one_line(stage, page):
    stage.resize("small-phone")
    stage.open(Evening(schedule=[1] * 21 + [13] * 4).until_round(22).state())
    header = page.locator("#round")
    expect(header).to_have_text("Round 22 of 25 · 13 cards")
    assert header.evaluate("(line) => line.scrollWidth <= line.clientWidth")
    assert header.bounding_box()["height"] < 20


def test_hint_talk_and_spectators_fit_together_on_a_small_phone(stage, page):
    stage.resize("small-phone")
    evening = Evening(["Ada", "Bruno"], options={"hints": True}).until_round(12).until("mid-trick")
    stage.open(evening.add(ev.Hinted(0, 100)).state(), spectators=12)
    expect(page.get_by_role("button", name="Talk")).to_be_visible()
    stage.settle()
    assert faults_of_layout(page) == []


@pytest.mark.parametrize("moment", ["hooked", "trick", "round-end", "game-end", "reconnecting"])
def test_axe_finds_nothing_at(stage, moment):
    stage.show(Evening(["Ada", "Bruno"]), moment)
    stage.page.wait_for_selector("#side-sheet table")
    stage.settle()
    assert_accessible_in_both_themes(stage.page)


def test_axe_finds_nothing_in_the_dialogs(stage, page):
    stage.resize("small-phone")
    stage.show(Evening(), "round-end")
    for *way, title in [
        ["Score sheet", "Score sheet"],
        ["Last trick", "Last trick"],
        ["Menu", "Menu"],
        ["Menu", "Keys and read-outs", "Keys and read-outs"],
    ]:
        for name in way:
            page.get_by_role("button", name=name).click()
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        assert_accessible_in_both_themes(page)
        page.keyboard.press("Escape")


def test_trumps_and_the_winner_are_marked_by_shape_as_well_as_colour(stage, page):
    evening = Evening()
    stage.show(evening, "trick")
    trump = evening.round.deal.trump
    for card in page.locator(":is(#hand, #trick) .card").all():
        starred = card.locator(".card-trump").evaluate("(use) => use.checkVisibility()")
        assert starred == (card.get_attribute("data-suit") == trump)
    expect(page.get_by_text("Wins", exact=True).filter(visible=True)).to_have_count(1)


def test_a_sheet_of_sixty_rounds_fits_a_phone_and_opens_at_the_round_in_play(stage, page):
    evening = Evening(**TABLES["eight"] | {"schedule": [1] * 60, "scoring": "triples"})
    evening.step("timeout").until_round(50)
    stage.resize("small-phone")
    stage.open(evening.state())
    page.get_by_role("button", name="Score sheet").click()
    sheet = page.get_by_role("dialog").get_by_role("table", name="Score sheet")
    expect(sheet.locator("tbody tr")).to_have_count(60)
    expect(sheet.locator("[aria-current]")).to_be_in_viewport()
    expect(sheet.get_by_text("A CPU stood in.")).to_have_count(1)
    expect(sheet).to_contain_text("−3 points")
    first = evening.room.game.rounds[0]
    results = zip(first.bids, first.taken, strict=True)
    marks = [str(bid) if bid == taken else f"{taken}/{bid}" for bid, taken in results]
    expect(sheet.locator("tbody tr").first.locator("i")).to_have_text(marks)
    totals = [str(total).replace("-", "−") for total in evening.room.game.totals]
    expect(sheet.locator("tfoot td")).to_have_text(totals)
    assert sheet.bounding_box()["width"] <= 360


def test_seats_say_who_is_playing_them(stage, page):
    terms = ev.Terms(game_number=2, tallies={"p1": ev.Tally(wins=1, points=90)})
    evening = Evening(["Ada", "<b>Bo</b>", "Cy"], terms=terms, options={"cpu": "expert"})
    evening.names["late"] = "Dee"
    evening.add(ev.StoodIn(2, "away"), ev.Hinted(0, 100), ev.Promised(3, "late"))
    stage.open(evening.state(), away=[1, 2], spectators=2)
    expect(table.seat(page, 0)).to_contain_text("1 hint")
    expect(table.seat(page, 1)).to_contain_text("<b>Bo</b>, Away")
    expect(table.seat(page, 1)).to_contain_text("1 win tonight")
    expect(table.seat(page, 2)).to_contain_text("CPU stands in")
    expect(table.seat(page, 3)).to_contain_text("Expert CPU")
    expect(table.seat(page, 3)).to_contain_text("Dee takes over at the next deal")
    expect(page.get_by_role("img", name="2 watching")).to_be_visible()


def test_the_shuffles_hash_is_folded_away_in_the_menu(stage, page):
    evening = Evening()
    stage.show(evening, "bidding")
    page.get_by_role("button", name="Menu").click()
    promise = page.get_by_text(evening.room.seed_hash)
    expect(page.get_by_text("Fair deal")).to_have_count(1)
    expect(promise).to_be_hidden()
    page.get_by_text("Fair deal").click()
    expect(promise).to_be_visible()


def test_bids_made_together_show_only_that_they_were_made(stage, page):
    stage.show(Evening(hook=False, bidding="simultaneous"), "bidding")
    expect(table.seat(page, 2)).to_contain_text("has bid")
    expect(page.locator("#bid-sum")).to_have_text("Bids hidden")


def test_a_forehead_round_shows_every_card_but_ones_own(stage, page):
    evening = Evening(schedule=[1], forehead=True, trump_cycle=[None])
    stage.show(evening, "bidding")
    for number, (card,) in enumerate(evening.round.hands):
        expect(page.locator(f'.table [data-card="{card}"]')).to_have_count(int(number != 0))
    expect(page.get_by_role("img", name="Card face down")).to_be_visible()
    expect(page.locator("#trump")).to_have_text("Trump none")


def test_a_spectator_sees_every_seat_by_name_and_no_hand(stage, page):
    stage.open(Evening().until("mid-trick").state(reader=None))
    expect(table.status(page)).to_have_text("Ada to play")
    expect(table.hand(page)).to_have_count(0)
    page.set_viewport_size({"width": 1920, "height": 1080})
    expect(page.locator("#side-sheet table")).to_be_visible()
    assert faults_of_layout(page) == []


def test_the_end_names_joint_winners_and_leads_back_to_where_the_game_belongs(stage, page):
    state = Evening(["Ada", "Bruno"], schedule=[1]).until("game-end").state()
    for seat, place in zip(state["seats"], [1, 3, 1, 4], strict=True):
        seat["place"] = place
    daily = {"origin": {"label": "Daily", "url": "/daily"}}
    daily["ending"] = {"way_back": "Your result and the board"}
    stage.open(state | daily | {"allows": state["allows"] | {"rematch": False}})
    expect(page.get_by_role("heading", name="Ada and Wren share the win")).to_be_visible()
    steps = page.locator(".next-steps > *")
    expect(steps).to_have_text(
        ["Your result and the board", "Review the game", "Leave and go home"]
    )
    club = {"origin": {"label": "Tuesdays", "url": "/clubs"}, "ending": {"rematch_first": True}}
    stage.open(state | club)
    expect(steps).to_contain_text(["Rematch", "Tuesdays"])
