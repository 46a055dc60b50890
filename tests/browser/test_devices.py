"""What iPhones, old browsers and other keyboards do differently, imitated in Chromium."""

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.staging import Evening

LOCK_ONLY_IN_A_TAP = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
    };
"""
# Both taps are made first, so that a slow machine cannot put time between them.
DOUBLE_TAP = """() => {
    window.taps = [0, 1].map(() => new MouseEvent("click", { bubbles: true, detail: 1 }));
}"""
TAP = "(button) => button.dispatchEvent(taps.shift())"


def test_a_browser_below_the_floor_is_told_so(page):
    page.goto("/")
    expect(page.get_by_text("too old")).to_be_hidden()
    page.add_init_script("delete window.HTMLDialogElement")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("needs iOS or Safari 15.4")


def test_the_screen_is_kept_on_from_the_first_tap_to_the_end_of_the_game(stage, page):
    page.add_init_script(LOCK_ONLY_IN_A_TAP)
    evening = Evening(schedule=[1])
    stage.show(evening, "bidding")
    for _ in range(2):
        page.locator("#round").click()
    assert page.evaluate("locks.map((lock) => lock.released)") == [False]
    stage.send(evening.until("game-end").state(trick_pause=0))
    page.wait_for_selector(table.FINALE)
    assert page.evaluate("locks.map((lock) => lock.released)") == [True]


def test_a_double_tap_on_ios_bids_once_and_french_and_russian_keys_work(stage, page):
    state = Evening(hook=False).until("bidding").state(trick_pause=0)
    stage.open(state)
    page.evaluate(DOUBLE_TAP)
    table.bids(page).first.evaluate(TAP)
    stage.send(state | {"prompt": state["prompt"] | {"id": 999}})
    table.bids(page).first.evaluate(TAP)

    page.dispatch_event("#hand", "keydown", {"key": "ы", "code": "KeyS"})
    expect(page.get_by_role("log")).to_contain_text("Totals")
    page.dispatch_event("#hand", "keydown", {"key": "é", "code": "Digit2"})
    assert [move["bid"] for move in stage.moves(2)] == [0, 2]
