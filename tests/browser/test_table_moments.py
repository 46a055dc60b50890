"""A round's end, a CPU's remark and a win, as they are seen and heard."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.lobby import press
from tests.browser.looking import faults_of_layout
from tests.browser.staging import Evening
from tests.support.browser import PHONE

LISTEN = """window.heard = [];
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (when) {
            heard.push(this.frequency?.value ?? "rustle");
            start.call(this, when);
        };
    }"""


def won_by(seat, evening, **changes):
    state = evening.until("game-end").state(**changes)
    for number, each in enumerate(state["seats"]):
        each["place"] = 1 if number == seat else 2
    return state


def test_someone_alone_goes_on_by_a_tap_or_by_enter_to_the_end_of_the_game(new_page):
    page = new_page(**PHONE)
    table.start_solo(page, pace="fast", seats=2, rules={"schedule": [1, 1]})
    onward = page.locator("#go-on")
    table.play_out(page, until=onward.is_visible)
    press(page, "Next round")
    expect(page.locator("#round")).to_contain_text("Round 2")
    table.play_out(page, until=onward.is_visible)
    expect(onward).to_have_text("Final standings")
    page.locator("#hand").press("Enter")
    expect(table.standings(page)).to_have_count(2)


def test_the_scores_wait_for_someone_alone_and_not_in_company(stage, page):
    for names, waits in (["Ada", "Bruno"], False), (["Ada"], True):
        evening = Evening(names)
        stage.show(evening, "round-end")
        stage.send(evening.step().state())
        stage.send({"type": "presence", "away": [], "spectators": 1, "now": 0})
        page.get_by_role("img", name="1 watching").wait_for()
        assert page.locator("#slip").is_visible() == page.locator("#go-on").is_visible() == waits
    press(page, "Next round")
    expect(page.locator("#round")).to_contain_text("Round 4")
    assert stage.sent == []


def test_a_tap_before_the_deal_asks_for_it(stage, page):
    stage.show(Evening(), "round-end")
    page.get_by_role("button", name="Next round").dblclick()
    assert stage.moves(1) == [{"type": "next_round", "after": 3}]


@pytest.mark.animated
def test_the_totals_count_up_from_the_last_rounds_and_end_in_order(stage, page):
    page.add_init_script(
        """window.counted = new Set();
        new MutationObserver(() => {
            const total = document.querySelector("#slip .slip-total");
            if (total) counted.add(Number(total.textContent));
        }).observe(document, { childList: true, subtree: true });"""
    )
    evening = Evening()
    stage.show(evening, "round-end")
    totals = evening.room.game.totals
    best = max(totals)
    expect(page.locator(".slip-total")).to_have_text([*map(str, sorted(totals, reverse=True))])
    gain = evening.state()["sheet"][-1]["scores"][totals.index(best)]
    assert gain > 0
    assert page.evaluate("[...counted][0]") == best - gain


def test_a_cpu_says_good_game_unless_it_is_told_to_be_quiet(stage, page):
    for quiet in False, True:
        evening = Evening(schedule=[2])
        with page.expect_response("**/room-overlays.css"):
            stage.show(evening, "following")
            if quiet:
                press(page, "Menu")
                page.get_by_role("switch", name="Quiet").check()
                page.keyboard.press("Escape")
            stage.send(evening.step().state(trick_pause=1))
        stage.send(won_by(0, evening, trick_pause=1))
        page.get_by_role("button", name="Final standings").wait_for()
        stage.settle()
        expect(page.get_by_text("Good game")).to_have_count(0 if quiet else 1)


@pytest.mark.animated
def test_a_win_is_seen_and_heard_and_names_the_best_that_it_broke(stage, page):
    page.add_init_script(LISTEN)
    stage.resize("short-phone")
    stage.feats["bests"] = [{"title": "Highest bid made", "value": 4, "previous": 3}]
    evening = Evening(schedule=[1, 1, 1])
    stage.show(evening, "bidding")
    page.locator("#round").click()
    stage.send(won_by(0, evening, trick_pause=1))
    page.wait_for_function("() => staged.fetched.includes('highlights')")
    press(page, "Final standings")
    page.wait_for_selector(".burst", state="attached")
    assert 1319 in page.evaluate("heard")
    assert "rustle" in page.evaluate("heard")
    expect(page.locator("#finale")).to_contain_text("Highest bid made: 4, up from 3")
    expect(page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    stage.settle()
    expect(page.locator(".burst")).to_have_count(0)
    assert faults_of_layout(page, may_scroll=True) == []


def test_with_reduced_motion_a_win_is_still(stage, page):
    evening = Evening(schedule=[1])
    stage.show(evening, "bidding")
    stage.send(won_by(0, evening, trick_pause=1))
    press(page, "Final standings")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
