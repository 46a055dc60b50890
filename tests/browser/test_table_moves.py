"""Making moves and following the play, with the server's side of the socket in the test's hands."""

import re
import time

import pytest
from playwright.sync_api import expect

from games.room import events as ev
from tests.browser import table
from tests.browser.staging import Evening

pytestmark = pytest.mark.animated

LISTEN = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
"""


def card(page, code):
    return page.locator(f'#hand [data-choice="{code}"]')


def on_cloth(page):
    return page.locator("#trick .spot:not(.leaving) .card")


def heard(page):
    return page.get_by_role("log").locator("p").last


def before_the_last_card(evening, of):
    """Plays on until one more card will end a trick or a round."""
    seats = evening.room.rules.seats
    length = seats if of == "trick" else seats * evening.round.cards
    while len(evening.round.plays) != length - 1:
        evening.step()
    return evening


def test_a_card_is_on_the_cloth_before_any_answer_and_comes_back_if_refused(stage, page):
    evening = Evening()
    stage.show(evening, "following")
    played = evening.round.legal_cards(0)[0]
    at_once = card(page, played).evaluate(
        """(button) => {
            button.click();
            return document.querySelector("#trick .spot:last-child .card").dataset.card;
        }"""
    )
    assert at_once == played
    expect(table.hand(page)).to_have_count(len(evening.round.hands[0]) - 1)

    stage.send({"type": "error", "code": "unavailable", "message": "Try again in a moment."})
    expect(card(page, played)).to_have_attribute("aria-disabled", "false")
    expect(on_cloth(page)).to_have_count(len(evening.round.trick))
    expect(table.status(page)).to_have_text("Try again in a moment.")


def test_a_double_tap_plays_one_card_even_if_the_next_turn_comes_between(stage, page):
    stage.stop_the_clock()
    state = Evening().until("following").state(trick_pause=0)
    state["prompt"]["legal"] = state["hand"]
    stage.open(state)
    second = table.hand(page).nth(1)
    played, box = second.get_attribute("data-choice"), second.bounding_box()
    finger = box["x"] + box["width"] - 5, box["y"] + 30
    page.mouse.click(*finger)
    rest = [other for other in state["hand"] if other != played]
    stage.send(state | {"hand": rest, "prompt": state["prompt"] | {"id": 199, "legal": rest}})
    table.wait_for_turn(page)
    page.mouse.click(*finger)
    expect(table.hand(page)).to_have_count(len(rest))
    assert [move["card"] for move in stage.moves(1)] == [played]


def test_a_move_lost_with_the_connection_is_sent_again(stage, page):
    stage.show(Evening(), "bidding")
    table.move(page)
    stage.moves(1)
    stage.hang_up(1012)
    first, again = stage.moves(2)
    assert first == again


def test_the_hooked_bid_and_an_illegal_card_stay_in_place_and_say_why(stage, page):
    evening = Evening()
    stage.show(evening, "hooked")
    expect(table.bids(page)).to_have_count(evening.round.cards + 1)
    hooked = evening.round.cards - sum(evening.round.bids_made)
    page.get_by_role("button", name=f"Bid {hooked}", disabled=True).click(force=True)
    expect(table.status(page)).to_contain_text("The hook: as dealer")

    stage.show(evening, "following")
    page.locator('#hand [aria-disabled="true"]').first.click(force=True)
    expect(table.status(page)).to_contain_text("so you must follow suit")
    expect(heard(page)).to_contain_text("so you must follow suit")
    assert stage.sent == []


def test_digits_bid_past_nine(stage, page):
    evening = Evening(schedule=[13], hook=False)
    for number, (keys, bid) in enumerate([(["1", "2"], 12), (["1", "Enter"], 1), (["7"], 7)], 1):
        stage.show(evening, "bidding")
        for key in keys:
            page.keyboard.press(key)
        assert stage.moves(number)[-1]["bid"] == bid


@pytest.mark.parametrize("keys", [["ArrowUp", "Enter"], ["ArrowRight", "2"]])
def test_one_enter_too_many_after_a_bid_plays_no_card(stage, page, keys):
    evening = Evening(hook=False).until("bidding")
    stage.open(evening.state(trick_pause=0))
    for key in keys:
        page.keyboard.press(key)
    while evening.round.phase == "bidding" or evening.round.to_move != (0,):
        evening.step()
    state = evening.state(trick_pause=0)
    state["prompt"]["legal"] = state["hand"]
    stage.send(state)
    expect(page.locator("#hand.lifted")).to_be_focused()
    for key in ["Enter", "ArrowRight", "End", "Enter"]:
        last = table.hand(page).last.get_attribute("data-choice")
        page.keyboard.press(key)
    assert [move.get("card") for move in stage.moves(2)] == [None, last]


def test_moves_behind_an_open_dialog_are_told_from_inside_it(stage, page):
    evening = Evening().until("following").step()
    stage.open(evening.state(trick_pause=0))
    page.get_by_role("button", name="Last trick").click()
    region = page.get_by_role("dialog").locator("[aria-live]")
    expect(region).to_be_attached()
    stage.send(evening.step().state(trick_pause=0))
    expect(region).to_contain_text(" plays ")


def test_keys_read_out_the_table(stage, page):
    stage.show(Evening(), "mid-trick")
    for key, words in {
        "t": "Winning so far",
        "b": "Bids add up",
        "s": "Totals",
        "r": "Trump",
    }.items():
        page.keyboard.press(key)
        expect(heard(page)).to_contain_text(words)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys and read-outs")).to_be_visible()


def test_a_focused_card_keeps_the_focus_while_others_play(stage, page):
    evening = Evening().until("following").step()
    stage.open(evening.state(trick_pause=0))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("End")
    stage.send(evening.step().state(trick_pause=0))
    expect(page.get_by_role("log")).to_contain_text(" plays ")
    expect(table.hand(page).last).to_be_focused()


def test_suits_alternate_in_colour_whichever_are_held(stage, page):
    state = Evening().until("bidding").state()
    stage.open(state | {"hand": ["2D", "AH", "3C", "KD", "TC"]})
    order = table.hand(page).evaluate_all("(cards) => cards.map((card) => card.dataset.choice)")
    assert order == ["AH", "TC", "3C", "KD", "2D"]


@pytest.mark.parametrize("of", ["trick", "round"])
def test_the_last_card_leaves_the_whole_trick_in_view_with_its_winner(stage, page, of):
    stage.stop_the_clock()
    evening = before_the_last_card(Evening(schedule=[2, 2]), of)
    stage.open(evening.state())
    stage.send(evening.step().state())
    winning = dict(evening.round.last_trick)[evening.round.leader]
    expect(page.locator("#trick .winner")).to_have_attribute("data-card", winning)
    if of == "trick":
        stage.send(evening.step().state())
    page.clock.run_for(1400)
    expect(on_cloth(page)).to_have_count(4)

    page.clock.run_for(200)
    expect(on_cloth(page)).to_have_count(1 if of == "trick" else 0)
    if of == "round":
        expect(page.get_by_role("table", name="Scores for round 1")).to_contain_text("10 + ")
    page.get_by_role("button", name="Last trick").click()
    expect(page.get_by_role("dialog").locator(".winner")).to_have_attribute("data-card", winning)


@pytest.mark.parametrize(
    ("cards", "motion", "flights"), [(1, None, 1), (3, None, 0), (1, "reduce", 0)]
)
def test_cards_travel_unless_the_page_is_behind_or_motion_is_unwelcome(
    stage, page, cards, motion, flights
):
    page.add_init_script("window.flights = 0; Element.prototype.animate = () => ++flights")
    page.emulate_media(reduced_motion=motion)
    evening = Evening()
    while evening.round.phase == "bidding":
        evening.step()
    stage.open(evening.state())
    page.evaluate("flights = 0")
    for _ in range(cards):
        evening.step()
    stage.send(evening.state())
    expect(on_cloth(page)).to_have_count(cards)
    assert page.evaluate("flights") == flights


def test_title_and_sound_call_back_a_tab_in_the_background(stage, page):
    page.add_init_script(LISTEN)
    evening = Evening().until("following").step()
    stage.open(evening.state(trick_pause=0))
    page.locator("#trump").click()
    page.wait_for_function("() => window.audio?.state === 'running'")
    table.set_hidden(page, True)
    expect(page).not_to_have_title(re.compile("Your turn"))
    stage.send(evening.until("following").state())
    expect(page).to_have_title(re.compile("Your turn"))
    assert page.evaluate("notes") > 0


def test_a_first_game_explains_a_step_once(stage, page):
    evening = Evening()
    stage.show(evening, "bidding")
    expect(table.status(page)).to_contain_text("Aim to win exactly that many")
    stage.show(evening, "bidding")
    expect(table.status(page)).not_to_contain_text("Aim to win exactly that many")


def test_settings_last_and_change_how_a_card_is_played(stage, page):
    stage.show(Evening(), "following")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Tap twice to play a card").check()
    page.get_by_role("switch", name="Play my last card for me").check()
    stage.show(Evening(), "following")
    table.move(page)
    expect(table.status(page)).to_contain_text("tap again to play it")
    assert stage.sent == []
    table.move(page)
    stage.moves(1)

    evening = Evening(schedule=[1])
    while evening.round.phase == "bidding" or evening.round.to_move != (0,):
        evening.step()
    stage.open(evening.state())
    assert stage.moves(2)[-1]["card"] == evening.round.hands[0][0]


def test_the_timer_counts_down_on_the_servers_clock(stage, page):
    page.clock.install(time=time.time() - 3600)
    evening = Evening(options={"timer": 600}).until("bidding")
    stage.open(evening.state(deadline=round(time.time() + 300) * 1000))
    clock = table.seat(page, 0).get_by_role("timer")
    expect(clock).to_have_text(re.compile(r"^(2\d\d|30[01])$"))
    page.clock.fast_forward(200_000)
    expect(clock).to_have_text(re.compile(r"^\d\d$"))


@pytest.mark.parametrize(
    ("event", "button", "message"),
    [
        (ev.StoodIn(0, "idle"), "I'm back", {"type": "back"}),
        (ev.Paused(True), "Resume", {"type": "pause", "paused": False}),
    ],
)
def test_an_interruption_offers_the_way_back(stage, page, event, button, message):
    stage.open(Evening().add(event).state())
    page.get_by_role("button", name=button).click()
    assert stage.moves(1) == [message]


def test_someone_refused_for_good_is_told_why(stage, page):
    stage.show(Evening(), "bidding")
    stage.send({"type": "error", "code": "removed", "message": "The host has removed you."})
    stage.hang_up(4403)
    expect(page.get_by_role("heading", name="This table is closed to you")).to_be_focused()
    expect(page.get_by_role("main")).to_contain_text("The host has removed you.")
    expect(table.hand(page)).to_have_count(0)


def test_the_rules_open_without_leaving_the_game(stage, page):
    stage.show(Evening(), "bidding")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("exactly")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    assert table.has_turn(page)


def test_a_new_host_is_told_on_the_screen(stage, page):
    state = Evening().until("bidding").state()
    stage.open(state | {"host": 1})
    stage.send(state | {"seq": state["seq"] + 1, "host": 0})
    expect(table.status(page)).to_contain_text("You are the host now.")
