import re

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.looking import faults_of_layout
from tests.support.browser import PHONE, assert_accessible


def without_pauses(page):
    def hurry(route):
        route.continue_(post_data=route.request.post_data_json | {"pace": "instant"})

    page.route("**/api/v1/lesson", hurry)


def open_contents(page, link):
    page.get_by_role("link", name=link).click()
    page.wait_for_url(re.compile(r"/learn(\?|$)"))


def enter(page, name):
    """Press a button by keyboard, and wait for the table that it leads to."""
    left = page.url
    page.get_by_role("button", name=name).press("Enter")
    page.wait_for_url(lambda url: url != left)
    table.wait_for_turn(page)


def make(page, moves):
    for move in moves.split():
        page.locator(f'{table.OPEN_CHOICE}[data-choice="{move}"]').press("Enter")
    expect(page.locator("#status-action")).to_be_focused()


def test_a_newcomer_errs_tries_again_skips_resumes_and_ends_in_a_game(new_page):
    page = new_page(**PHONE)
    without_pauses(page)
    page.goto("/")
    expect(page.locator("a[href='/learn']")).to_have_count(1)
    open_contents(page, "Never played?")
    assert_accessible(page)
    enter(page, "Start")
    assert_accessible(page)
    make(page, "4H KH")
    expect(table.status(page)).to_contain_text("Not quite")
    shown_and_said = page.locator(".table").aria_snapshot()
    assert "Otter wins the trick. Highest heart." in shown_and_said
    assert not re.search("bid|trump|dealer|point|round|score", shown_and_said, re.IGNORECASE)

    enter(page, "Try again")
    make(page, "KH 4H")
    open_contents(page, "All steps")
    enter(page, "Carry on with step 2")
    enter(page, "Skip")
    expect(page.get_by_text("Step 3 of 6")).to_be_visible()
    page.goto("/learn")
    enter(page, "Somebody has to miss")
    assert faults_of_layout(page) == []
    page.keyboard.press("1")
    expect(table.status(page)).to_contain_text("The hook: as dealer you may not bid 1")
    make(page, "2 QH AS")
    assert_accessible(page)

    enter(page, "Play a short game")
    expect(page.locator(".seat-level")).to_have_text(["Beginner CPU"] * 2)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("link", name="Never played?")).to_have_count(0)
    expect(page.get_by_role("link", name="New to the game?")).to_be_visible()


def test_the_lessons_end_leads_to_the_game_that_the_language_deals(new_page):
    page = new_page(locale="es", **PHONE)
    without_pauses(page)
    page.goto("/learn")
    page.locator("[data-step='6']").click()
    make(page, "2 QH AS")
    expect(table.status(page)).to_contain_text("Pocha")
    assert faults_of_layout(page) == []
    page.locator(".status a").click()
    expect(page.locator(".rulebook em").first).to_have_text("Pocha")


def test_a_guest_learns_while_waiting_and_is_called_back_for_the_deal(new_page, server):
    host = server.guest("Ann")
    code = host.create_room()
    socket = host.connect(code)
    page = new_page(**PHONE)
    page.goto(f"/r/{code}")
    page.get_by_role("button", name="Sit down").click()
    page.get_by_role("heading", name="The game").scroll_into_view_if_needed()
    expect(page.get_by_role("link", name="Learn while you wait")).to_be_in_viewport()
    open_contents(page, "Learn while you wait")
    enter(page, "Start")

    socket.send("start")
    expect(page.get_by_text("Your game is starting")).to_be_visible()
    page.wait_for_url(f"**/r/{code}")
    expect(table.hand(page)).to_have_count(7)
