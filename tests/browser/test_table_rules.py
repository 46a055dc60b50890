"""The rules that change what the table shows: naming trump, Pocha, two seats and a target."""

import re

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.looking import faults_of_layout
from tests.browser.staging import SIZES, TABLES, Evening
from tests.browser.test_review import wait_for_review
from tests.support.browser import PHONE, assert_accessible

FRENCH = re.compile(r"\b(spade|heart|diamond|club|ace|king|queen|jack)s?\b|[♠♥♦♣]", re.IGNORECASE)


def assert_nothing_french(page):
    """Looks at the words shown, those that are only spoken, and the drawings."""
    words, drawings = page.evaluate(
        """() => {
            const all = (selector) => [...document.querySelectorAll(selector)];
            const text = all("main, dialog").map((part) => part.textContent);
            const labels = all(":is(main, dialog) *").map((it) => [it.ariaLabel, it.title]);
            const drawn = all("use").map((use) => use.getAttribute("href").split("/").at(-1));
            return [[text, labels].flat(2).join(" "), drawn];
        }"""
    )
    assert FRENCH.search(words) is None
    from_french_deck = {drawn for drawn in drawings if drawn.startswith("cards.")}
    assert {drawn.split("#")[1] for drawn in from_french_deck} <= {"back", "trump"}
    assert any(drawn.startswith("spanish-cards.") for drawn in drawings)


def test_trump_is_named_by_a_button_or_a_key_and_its_cards_gain_their_stars(stage, page):
    evening = Evening(**TABLES["naming"])
    stage.show(evening, "naming")
    expect(page.locator("#trump")).to_contain_text("Trump to come")
    expect(page.locator("#hand .trump")).to_have_count(0)
    assert_accessible(page)
    for size in SIZES:
        stage.resize(size)
        assert faults_of_layout(page) == [], size
    table.hand(page).first.click(force=True)
    expect(table.status(page)).to_have_text("Name trump first.")

    page.get_by_role("button", name="Name hearts as trump").click()
    hearts = sum(card[1] == "H" for card in evening.round.hands[0])
    expect(page.locator("#trump")).to_have_text("Trump hearts")
    expect(page.locator("#hand .trump")).to_have_count(hearts)
    expect(page.get_by_role("button", name="of hearts, trump")).to_have_count(hearts)

    for keys in [["3"], ["ArrowUp", "End", "Enter"]]:
        stage.show(evening, "naming")
        for key in keys:
            page.keyboard.press(key)
    assert [move["trump"] for move in stage.moves(3)] == ["H", "C", "D"]


def test_pocha_marks_the_dealers_card_and_says_why_a_low_card_is_refused(stage, page):
    evening = Evening(**TABLES["pocha"])
    while not (low := _cards_that_do_not_beat(evening)):
        evening.step()
    stage.open(evening.state())
    expect(page.locator("#trump")).to_contain_text("dealer’s card")
    page.locator(f'#hand [data-choice="{low[0]}"]').click(force=True)
    expect(table.status(page)).to_contain_text("You can beat the best card")


def _cards_that_do_not_beat(evening):
    refused = (evening.state()["prompt"] or {}).get("refused", {})
    return [card for card, why in refused.items() if "beat" in why]


def test_a_spanish_game_for_two_has_nothing_french_from_its_deal_to_its_review(new_page, server):
    page = new_page(**PHONE)
    rules = {"schedule": [3] * 9, "trump_cycle": ["bidder"], "hook": False, "target": 1}
    rules["points"] = {"made": {"base": 1}, "over": {"base": 1}, "under": {"base": 1}}
    # On some deals the CPU bids 3 first, and so is the one to name trump.
    server.deal_next("oros")
    code = table.start_solo(page, preset="pocha", seats=2, rules=rules)
    expect(table.seat(page, 0)).to_contain_text("of 1")
    for way in [["Score sheet"], ["Table"], ["Menu"], ["Menu", "How to play"]]:
        for name in way:
            page.get_by_role("button", name=name, exact=True).click()
        expect(page.get_by_role("dialog", name=way[-1])).to_be_visible()
        assert_nothing_french(page)
        if way[-1] == "How to play":
            expect(page.get_by_role("dialog")).to_contain_text("The highest bidder names trump")
        page.keyboard.press("Escape")

    page.get_by_role("button", name="Bid 3").click()
    expect(page.get_by_role("group", name="Name trump")).to_be_visible()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#trump-buttons .suggested")).to_be_visible(timeout=30_000)
    page.get_by_role("button", name="Why?").click()
    expect(page.get_by_role("dialog").locator(".choices .suit")).to_have_count(4)
    assert_nothing_french(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Name oros as trump").press("Enter")
    table.play_out(page)
    page.get_by_role("button", name="Score sheet").click()
    expect(page.get_by_role("dialog").locator("tbody tr")).to_have_count(1)
    assert_nothing_french(page)

    page.goto(f"/r/{code}/review#1.2")
    wait_for_review(page)
    expect(page.locator("#board")).to_contain_text("Trump to come")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#caption")).to_contain_text("names oros as trump.")
    expect(page.locator("#comment .choices .suit")).to_have_count(4)
    assert_nothing_french(page)
    for said in [" plays the ", "takes the trick."]:
        page.keyboard.press("ArrowRight")
        expect(page.locator("#caption")).to_contain_text(said)


def test_a_game_goes_on_to_its_target_and_a_play_off_with_no_trump_named(new_page, server):
    page = new_page(**PHONE)
    rules = {"schedule": [1], "trump_cycle": ["bidder", *["random"] * 4], "name_no_trump": True}
    rules |= {"hook": False, "target": 2, "repeat": True, "tie_break": "extra_round"}
    rules["points"] = {"made": [1], "over": [1], "under": [1]}
    server.deal_next("b")
    code = table.start_solo(page, seats=2, rules=rules | {"first_bid": "dealer"})
    page.get_by_role("button", name="Bid 1").click()
    none = page.get_by_role("button", name="Name no trump")
    expect(none).to_be_visible()
    assert faults_of_layout(page) == []
    none.click()
    table.play_out(page)
    expect(page.locator("main")).to_contain_text("The target of 2 is reached.")
    rounds = server.client().record(code)["rounds"]
    assert [each["trump"] is None for each in rounds] == [True, False, False, False, False]

    page.goto(f"/r/{code}/review#1.3")
    wait_for_review(page)
    expect(page.locator("#caption")).to_contain_text("names no trump.")
    expect(page.locator("#board")).to_contain_text("No trump")
