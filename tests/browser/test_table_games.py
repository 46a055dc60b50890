"""Whole games at the table, against a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.looking import faults_of_layout
from tests.support.browser import PHONE

RIVER = [*range(7, 0, -1), *range(2, 8)]
RANKS = {"T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

WITNESS = """() => {
    const log = document.querySelector('[role="log"][aria-live="polite"]');
    window.heard = [log.textContent];
    window.focusFell = 0;
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes)
            for (const { textContent } of addedNodes) heard.push(textContent);
    }).observe(log, { childList: true });
    new MutationObserver(() => {
        if (document.activeElement === document.body) focusFell += 1;
    }).observe(document.body, { childList: true, attributes: true, subtree: true });
}"""


def record_of(page, code):
    return page.request.get(f"/api/v1/rooms/{code}/record").json()


def totals_shown(page):
    return [int(text) for text in page.locator(".standing-total").all_inner_texts()]


@pytest.mark.animated
@pytest.mark.parametrize("schedule", [[7, 1, 2], pytest.param(RIVER, marks=pytest.mark.slow)])
def test_a_game_is_played_by_touch_on_a_small_phone(new_page, schedule):
    page = new_page(**PHONE)
    code = table.start_solo(page, cpu="beginner", rules={"schedule": schedule})
    moves = 0
    while table.wait_for_turn(page):
        assert faults_of_layout(page) == []
        box = page.locator(table.OPEN_CHOICE).first.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        moves += 1
    assert moves >= len(schedule) + sum(schedule)
    assert totals_shown(page) == sorted(record_of(page, code)["totals"], reverse=True)


def events_in(record):
    """The words that must be heard for each bid, card, trick and score, in order."""
    names = ["You"] + [seat["name"] for seat in record["seats"][1:]]
    for round_ in record["rounds"]:
        for turn in range(1, len(names) + 1):
            seat = (round_["dealer"] + turn) % len(names)
            yield rf"{names[seat]} bids? {round_['bids'][seat]}\."
        for number, (seat, card) in enumerate(round_["plays"], 1):
            yield rf"{names[seat]} plays? {RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"
            if number % len(names) == 0:
                trick = round_["plays"][number - len(names) : number]
                yield rf"{names[winner_of(trick, round_['trump'])]} wins? the trick"
        for name, score in zip(names, round_["scores"], strict=True):
            yield rf"{name} (made|missed)[^.]*: {score} points?\."


def winner_of(trick, trump):
    def strength(play):
        rank, suit = play[1]
        return suit == trump, suit == trick[0][1][1], "23456789TJQKA".index(rank)

    return max(trick, key=strength)[0]


@pytest.mark.animated
def test_a_game_by_keyboard_alone_is_told_in_full_and_never_drops_the_focus(page):
    code = table.start_solo(page, cpu="beginner", rules={"schedule": [3, 1, 1, 2]})
    page.evaluate(WITNESS)
    open_bids = page.get_by_role("button", name=re.compile(r"^Bid \d"), disabled=False)
    open_cards = page.get_by_role("button", name=re.compile(r"^\w+ of \w+s"), disabled=False)
    over = page.get_by_role("list", name="Final standings")
    while open_bids.or_(open_cards).or_(over).first.wait_for() or not over.count():
        if open_bids.count():
            page.keyboard.press(open_bids.last.get_attribute("aria-label")[-1])
            continue
        while not open_cards.and_(page.locator(":focus")).count():
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")

    expect(page.get_by_role("heading", level=2)).to_be_focused()
    assert page.evaluate("focusFell") == 0
    heard = page.evaluate("heard.join(' ')")
    for event in events_in(record_of(page, code)):
        told = re.search(event, heard)
        assert told, f"{event} was not told in: {heard[:300]}"
        heard = heard[told.end() :]
    assert "The game is over." in heard


def test_two_browsers_joined_by_the_link_play_on_through_a_reload_and_rematch(new_page):
    host, friend = new_page(), new_page(**PHONE)
    code = table.open_room(host, cpu="beginner", rules={"schedule": [3, 2, 1]})
    friend.goto(host.url)
    friend.get_by_role("button", name="Sit down").click()
    expect(friend.get_by_role("button", name="Leave")).to_be_visible()
    host.get_by_role("button", name="Start").click()

    def friend_is_to_play_in_round_two():
        playable = friend.locator('#hand [aria-disabled="false"]').count()
        return playable and "Round 2" in friend.locator("#round").inner_text()

    table.play_out(host, friend, until=friend_is_to_play_in_round_two)
    before = friend.locator(".cloth").aria_snapshot()
    friend.reload()
    table.wait_for_turn(friend)
    for card in re.findall(r"\w+ of (?:spades|hearts|diamonds|clubs)", before):
        assert card in friend.locator(".cloth").aria_snapshot()

    table.play_out(host, friend)
    totals = sorted(record_of(host, code)["totals"], reverse=True)
    assert totals_shown(host) == totals_shown(friend) == totals

    friend.get_by_role("button", name="Rematch").click()
    expect(host).not_to_have_url(re.compile(code))
    expect(friend).to_have_url(host.url)


def test_a_phone_locked_in_the_waiting_room_wakes_to_the_live_table(new_page, server):
    host = server.guest()
    code = host.create_room()
    socket = host.connect(code)
    phone = new_page(**PHONE, allow=["WebSocket"])
    sockets = []

    def connect(route):
        sockets.append(route)
        route.connect_to_server().on_message(lambda text: route in sockets and route.send(text))

    phone.route_web_socket("**/ws/**", connect)
    phone.clock.install()
    phone.goto(f"/r/{code}")
    phone.get_by_role("button", name="Sit down").click()
    expect(phone.get_by_role("button", name="Leave")).to_be_visible()

    table.set_hidden(phone, True)
    sockets.clear()
    socket.send("start")
    socket.wait_for(lambda state: state["phase"] == "bidding")
    phone.clock.fast_forward("01:00")
    expect(table.hand(phone)).to_have_count(0)
    table.set_hidden(phone, False)
    expect(table.hand(phone)).to_have_count(7)


def test_the_first_load_is_small_and_local_and_a_return_fetches_no_static_file(new_page, server):
    code = server.guest().start_game()[0]
    page = new_page(empty_cache=True)
    fetched = """() => performance.getEntries()
        .filter(({ transferSize }) => transferSize !== undefined)
        .map(({ name, transferSize }) => [name, transferSize])"""

    page.goto(f"/r/{code}", wait_until="networkidle")
    page.wait_for_selector("#side-sheet table")
    page.wait_for_selector("#talk")
    first = page.evaluate(fetched)
    assert all(name.startswith(server.url) for name, _ in first)
    assert any("cards.svg" in name for name, _ in first)
    assert sum(size for _, size in first) <= 100_000

    page.goto("about:blank")
    page.goto(f"/r/{code}", wait_until="networkidle")
    table.wait_for_table(page)
    assert [name for name, size in page.evaluate(fetched) if size] == [page.url]
