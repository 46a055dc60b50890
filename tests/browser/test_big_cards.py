"""The table for someone who cannot easily see it."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.lobby import press
from tests.browser.looking import faults_of_layout
from tests.browser.staging import TABLES, Evening
from tests.support.browser import assert_accessible

LISTEN = """window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text }) => spoken.push(text)"""
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".big-trick bdi, .big-goal > *")]
    .map((words) => parseFloat(getComputedStyle(words).fontSize)))"""


@pytest.fixture
def stage(stage):
    stage.resize("small-phone")
    return stage


@pytest.mark.parametrize("name", ["three", "eight"])
def test_it_fits_one_screen(stage, page, name):
    stage.choose(bigCards=True)
    faults = []
    for moment in ["hooked", "trick", "round-end"]:
        stage.show(Evening(**TABLES[name]), moment)
        page.wait_for_selector("#room.big")
        for size in ["short-phone", "short-phone-on-its-side", "desktop"]:
            stage.resize(size)
            faults += [(moment, size, fault) for fault in faults_of_layout(page)]
    assert faults == []


def test_large_text_gets_it_unasked_with_the_rest_a_tap_away(stage, page):
    evening = Evening(**TABLES["eight"])
    stage.show(evening, "mid-trick")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    trick = page.get_by_role("list", name="Trick").get_by_role("img")
    expect(trick).to_have_count(len(evening.round.trick))
    stage.settle()
    assert faults_of_layout(page) == []
    assert page.evaluate(SMALLEST_TEXT) >= 18
    expect(page.locator(".big-goal")).to_contain_text(f"Bid {evening.round.bids[0]}")
    assert_accessible(page)
    table.move(page)
    assert stage.moves(1)[0]["type"] == "play"

    press(page, "More")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(8)
    press(page, "Menu")
    page.get_by_role("dialog", name="Menu").get_by_role("switch", name="Big cards").uncheck()
    expect(table.seat(page, 3)).to_be_visible()


def test_the_play_is_spoken_once_that_is_switched_on(stage, page):
    page.add_init_script(LISTEN)
    evening = Evening()
    stage.show(evening, "following")
    assert page.evaluate("spoken") == []
    press(page, "Menu")
    page.get_by_role("switch", name="Speak the play aloud").check()
    page.wait_for_function("() => spoken.join().includes('Round 1 of 13')")
    stage.send(evening.step().state())
    page.wait_for_function("() => spoken.join().includes('You play')")
