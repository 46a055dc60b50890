import re

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.support.browser import PHONE, assert_accessible
from tests.support.client import Client

SLOWEST_REVIEW_MS = 240_000
NAME = "<b>Ann</b>"


def boldly(state):
    return state["prompt"]["legal"][-1]


@pytest.fixture(scope="module")
def game(shared_server):
    """The review's address and the record of a game in which Ann bid all that she could."""
    ann = Client(shared_server.url).become_guest(NAME)
    shared_server.deal_next("review")
    code, socket = ann.start_game(cpu="beginner", rules={"schedule": [7, *[1] * 4, 2, *[1] * 7]})
    socket.play_out(boldly)
    yield f"/r/{code}/review", ann.record(code)
    ann.close()


def wait_for_review(page):
    expect(page.get_by_role("heading", name="Skill and luck")).to_be_visible(
        timeout=SLOWEST_REVIEW_MS
    )


def cards_in(locator):
    return locator.evaluate_all(
        "cards => cards.map(card => card.dataset.card ?? card.dataset.choice)"
    )


def test_a_whole_game_s_review_leads_from_its_costliest_move_to_a_second_try(new_page, game):
    address, record = game
    page = new_page(**PHONE)
    page.goto(address)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{NAME}’s game")
    wait_for_review(page)
    expect(page.locator("#split tr").last).to_contain_text(f"{record['totals'][0]}.0")
    expect(page.get_by_text("Checked. The seed matches")).to_be_visible()
    expect(page.locator("#course .chart-line[d*=L]")).to_have_count(3)
    expect(page.locator(".costly")).to_have_count(3)
    number = int(re.search(r"Round (\d+)", page.locator(".costly").first.inner_text())[1])

    expect(page.locator(".costly").get_by_text("Better:")).to_have_count(0)
    page.locator(".costly").first.click()
    puzzle = page.get_by_role("dialog")
    dealt = record["rounds"][number - 1]
    face_up = set(cards_in(puzzle.locator(".card[data-card]")))
    expect(puzzle.get_by_role("heading", name="What would you bid?")).to_be_visible()
    assert face_up == {*dealt["hands"][0], dealt["turn_up"]}
    expect(puzzle.locator(".notice")).to_have_count(0)
    assert_accessible(page)
    puzzle.locator("[data-choice]").last.click()
    expect(puzzle.get_by_text("That is the move that was made")).to_be_in_viewport()
    expect(puzzle.locator(".notice")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator(".costly").first.click()
    expect(page.locator("#caption")).to_contain_text("Better:")
    expect(page.locator("#caption")).to_be_in_viewport()
    expect(page.locator("#comment").get_by_text("In the game", exact=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    page.get_by_role("button", name="Try this round again").click()
    table.wait_for_turn(page)
    assert set(cards_in(table.hand(page))) == set(record["rounds"][number - 1]["hands"][0])
    expect(page.get_by_text(f"Round {number} again", exact=True)).to_be_visible()
    table.play_out(page)
    finale = page.locator("#finale")
    expect(finale).to_contain_text(f"Round {number} of 13 in game {address.split('/')[2]}")
    expect(finale).to_contain_text(f"Before: bid {dealt['bids'][0]}, took {dealt['taken'][0]}")
    expect(finale.get_by_role("heading", level=2)).to_contain_text(re.compile("(than|as) before"))
    page.get_by_role("link", name="Back to the review").click()
    expect(page.get_by_role("heading", name=f"Round {number} of 13")).to_be_visible()


def test_the_replay_steps_through_every_hand_by_keyboard_and_its_address_follows(new_page, game):
    address, record = game
    page = new_page(color_scheme="dark")
    page.goto(f"{address}#6")
    wait_for_review(page)
    dealt = record["rounds"][5]
    assert set(cards_in(page.locator(".board-hand .card"))) == set().union(*dealt["hands"])
    for _ in range(4 + 4):
        page.keyboard.press("ArrowRight")
    first_trick = {card for _seat, card in dealt["plays"][:4]}
    assert set(cards_in(page.locator(".board-slot .card"))) == first_trick
    winner = record["seats"][dealt["plays"][4][0]]["name"]
    expect(page.locator("#caption")).to_contain_text(f"{winner} takes the trick.")
    expect(page).to_have_url(re.compile(r"#6\.8$"))
    assert_accessible(page)

    on = page.get_by_role("button", name="Next decision")
    on.click()
    # The hook may leave Ann nothing to decide in a round that she deals.
    expect(page.locator("#board h3")).to_have_text(re.compile("Round [78] of 13"))
    expect(page.locator("#caption")).to_contain_text(f"{NAME} bids")
    expect(on).to_be_focused()


def test_the_page_waits_out_a_busy_coach_and_shows_its_progress(new_page, game):
    address, _record = game
    page = new_page(allow=["429"], **PHONE)
    page.clock.install()
    busy = {"error": {"code": "busy", "message": "Busy."}}
    page.route("**/api/**/review?*", lambda route: route.fulfill(status=429, json=busy))
    page.goto(f"{address}?seat=2")
    expect(page.get_by_text("Yours will start by itself")).to_be_visible()
    expect(page.locator(".board-hand .card")).to_have_count(28)
    progress = {"seat": 2, "done": 0, "total": 13, "ahead": 3}
    page.route("**/api/**/review?*", lambda route: route.fulfill(status=202, json=progress))
    page.clock.fast_forward(3000)
    expect(page.get_by_text("3 reviews are ahead")).to_be_visible()
    assert_accessible(page)


def test_each_round_is_shown_as_it_is_priced_and_a_wide_gap_is_called_uncertain(new_page, game):
    address, _record = game
    page = new_page(**PHONE)
    page.goto(address)
    wait_for_review(page)
    whole = page.request.get(address.replace("/r/", "/api/v1/rooms/")).json()
    bid = whole["rounds"][0]["priced"][0]
    bid |= {"verdict": "close", "cost": 0, "error": 1.8, "reason": None}
    bid["choices"] = [
        {"move": bid["best"], "chance": 0.52, "points": 5.7},
        {"move": bid["played"], "chance": 0.23, "points": 2.5},
    ]
    done = 1

    def so_far(route):
        known = int(route.request.url.split("after=")[1])
        partial = {"done": done, "total": 13, "rounds": whole["rounds"][known:done]}
        route.fulfill(json=whole if done == 13 else partial)

    page.route("**/api/**/review?*", so_far)
    page.reload()
    expect(page.locator("#rounds [data-priced]")).to_have_count(1)
    expect(page.locator("#board")).to_be_in_viewport()
    page.get_by_role("button", name="Next decision").click()
    expect(page.locator("#comment")).to_contain_text(
        "3.2 points ahead, give or take 3.6. That is too uncertain"
    )
    done = 5
    expect(page.locator("#rounds [data-priced]")).to_have_count(5)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "5")
    top, done = page.locator("#stage").bounding_box()["y"], 13
    wait_for_review(page)
    assert page.locator("#stage").bounding_box()["y"] == pytest.approx(top, abs=2)


@pytest.mark.parametrize(("seats", "cards"), [(8, 6), (3, 17)])
def test_every_hand_and_the_controls_fit_one_screen(page, server, seats, cards):
    ann = server.guest()
    code, socket = ann.start_game(cpu="beginner", seats=seats, rules={"schedule": [cards]})
    socket.play_out(boldly)
    # The cloth needs nothing from the coach, who would take seconds.
    page.route("**/api/**/review?*", lambda route: route.fulfill(json={"done": 0, "total": 1}))
    page.goto(f"/r/{code}/review#1.14")
    for width, height in [(360, 640), (375, 553), (667, 331), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#stage").bounding_box()["height"] <= height
        assert page.evaluate("document.documentElement.scrollWidth") == width
