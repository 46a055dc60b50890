"""An evening in which people drop, leave, arrive late and talk."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.lobby import code_of, press, socket_of
from tests.browser.rooms import (
    ask_for_seat,
    assert_fit_in_both_themes,
    focus_is_lost,
    rename,
    seated,
    sit_down,
)
from tests.support.browser import PHONE
from tests.support.client import play_out
from tests.support.proxy import Proxy

OFFLINE = ["WebSocket", "net::ERR"]


@pytest.fixture
def site(new_server):
    """A server whose clock can be moved, and a network to it that can be cut."""
    with Proxy(server := new_server(clock=datetime.now(UTC))) as network:
        yield server, network


def let_half_a_minute_pass(server, code):
    server.advance_clock(31)
    # A table looks at the clock whenever somebody comes in.
    server.client().connect(code).close()


def test_an_evening_survives_a_drop_the_hosts_leaving_and_a_latecomer(site, new_page):
    server, network = site
    ann, bo, cy = new_page(server), new_page(network, allow=OFFLINE, **PHONE), new_page(server)
    ann.goto("/clubs")
    ann.get_by_label("Club name").fill("Tuesdays")
    press(ann, "Start a club")
    ann.wait_for_url("**/c/*")
    club = ann.url
    press(ann, "Open tonight's table")
    code = code_of(ann)
    rename(ann, "Ann")
    setting_up = socket_of(ann, server, code)
    setting_up.send("set_rules", seats=3, rules={"schedule": [2, 1, 1]})
    setting_up.send("set_options", options={"pace": "instant"})
    setting_up.wait_for(lambda state: state["options"]["pace"] == "instant")
    setting_up.close()
    sit_down(bo, code, "Bo")
    press(ann, "Start")

    watcher = server.client().connect(code)

    def move_until(condition, pages):
        """Move for whoever is asked, one at a time, so that the game stops at the very moment."""
        while True:
            state = watcher.wait_for(
                lambda state: condition(state) or set(state["waiting_for"]) & set(pages)
            )
            if condition(state):
                return
            table.move(pages[state["waiting_for"][0]])
            watcher.wait_for(lambda later, seq=state["seq"]: later["seq"] > seq)

    move_until(lambda state: state["round"] and state["round"]["plays"], {0: ann, 1: bo})
    # Offline alone, Chromium may hold back the socket's goodbye, and the server would have to wait.
    bo.context.set_offline(True)
    network.go_down()
    expect(table.seat(ann, 1)).to_contain_text("Away")
    let_half_a_minute_pass(server, code)
    expect(table.seat(ann, 1)).to_contain_text("CPU stands in")
    watcher.wait_for(lambda state: state["seats"][1].get("stand_in"))
    move_until(lambda state: state["round"]["number"] == 2, {0: ann})
    network.recover()
    bo.context.set_offline(False)
    expect(table.seat(ann, 1)).not_to_contain_text("CPU stands in")
    expect(table.hand(bo)).to_have_count(1)

    cy.goto(f"/r/{code}")
    ask_for_seat(cy, "Cy")
    expect(ann.get_by_text("Cy asks for a seat.")).to_be_visible()
    ann.close()
    expect(table.seat(bo, 0)).to_contain_text("Away")
    let_half_a_minute_pass(server, code)
    press(bo, "Give a seat")
    bo.get_by_role("dialog").get_by_role("button", name="Ann").click()
    press(bo, "Give the seat away")
    expect(bo.get_by_text("Cy takes over from Ann at the next deal.")).to_be_visible()
    expect(cy.get_by_text("You take over from Ann at the next deal.")).to_be_visible()
    expect(table.hand(cy)).to_have_count(0)
    table.play_out(bo, cy)
    record = server.client().record(code)
    assert [seat["name"] for seat in record["seats"][:2]] == ["Cy", "Bo"]
    assert 1 in record["rounds"][0]["stand_ins"]
    assert record["rounds"][2]["stand_ins"] == []

    press(cy, "Rematch")
    for page in bo, cy:
        page.wait_for_url(lambda url: code not in url)
        table.wait_for_table(page)
    play_out([socket_of(page, server, code_of(page)) for page in (bo, cy)])
    expect(table.standings(bo)).to_have_count(3)

    bo.goto(club)
    bo.get_by_role("button", name="Join the club").click()
    expect(bo.locator("#past-games li")).to_have_count(2)
    standings = bo.get_by_role("table", name="Standings")
    own = standings.get_by_role("row").filter(has=bo.get_by_role("rowheader", name="Bo"))
    expect(own.get_by_role("cell").nth(2)).to_have_text("2")


def test_someone_who_lost_their_cookie_is_given_their_seat_again(new_page, server):
    host, returner = new_page(**PHONE), new_page(**PHONE)
    code = table.open_room(host, seats=3, rules={"schedule": [1, 1]})
    lost = seated(server, code, "Bo")
    press(host, "Start")
    lost.wait_for(lambda state: state["round"])
    lost.close()

    returner.goto(f"/r/{code}")
    press(returner, "Ask for a seat")
    returner.get_by_label("Your name").fill("Bo again")
    assert_fit_in_both_themes(returner)
    press(returner, "Ask")
    press(host, "Give a seat")
    offer = host.get_by_role("dialog").get_by_role("button", name="Bo Away")
    expect(offer).to_be_visible()
    assert_fit_in_both_themes(host)
    offer.click()
    press(host, "Give the seat away")
    host.get_by_role("button", name="Undo").press("Enter")
    expect(host.get_by_text("Bo again asks for a seat.")).to_be_visible()
    assert not focus_is_lost(host)
    assert_fit_in_both_themes(host)
    press(host, "Give a seat")
    host.get_by_role("dialog").get_by_role("button", name="Bo Away").click()
    press(host, "Give the seat away")
    table.play_out(host, returner)
    assert server.client().record(code)["seats"][1]["name"] == "Bo again"


def test_a_watcher_joins_the_rematch(page, server):
    host = server.guest()
    code, socket = host.start_game(rules={"schedule": [1]})
    socket.play_out()
    page.goto(f"/r/{code}")
    ask_for_seat(page, "Di", button="Join the next game")
    expect(page.get_by_text("You have asked to join the next game.")).to_be_visible()
    following = host.post(f"/api/v1/rooms/{code}/rematch").json()["code"]
    page.wait_for_url(f"**/r/{following}")
    expect(table.hand(page)).to_have_count(1)


def test_the_host_runs_the_table_from_its_panel(new_page, server):
    page = new_page(**PHONE)
    code = table.open_room(page)
    bo = seated(server, code, "Bo")
    press(page, "Start", "Table")
    expect(page.get_by_role("list", name="The rules")).to_contain_text("The hook")
    assert_fit_in_both_themes(page)
    page.get_by_role("tab", name="Rules").focus()
    for name in "Players", "Invite", "Settings":
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("tabpanel", name=name)).to_be_visible()
        assert_fit_in_both_themes(page)
    page.get_by_role("radio", name="Fast").check()
    page.get_by_role("tab", name="Players").click()
    rename(page, "Ann")
    press(page, "Pause")
    assert bo.wait_for(lambda state: state["paused"])["options"]["pace"] == "fast"

    press(page, "Table", "Leave the game", "Leave")
    page.wait_for_url(f"{server.url}/")
    assert bo.wait_for(lambda state: state["host"] == 1)["seats"][0]["cpu"] == "casual"


def test_chat_stays_text_marks_what_is_unread_and_can_be_muted(new_page, server):
    page = new_page(**PHONE)
    code = table.open_room(page)
    bo = seated(server, code, "Bo")
    bo.send("chat", text="<b>x</b>")
    press(page, "Talk, 1 unread")
    chat, box = page.get_by_role("log", name="Chat"), page.get_by_label("Message")
    expect(chat.get_by_text("<b>x</b>")).to_be_visible()
    expect(chat.locator("b")).to_have_count(0)

    box.fill("y" * 301)
    box.press("Enter")
    expect(page.get_by_text("at most 300 characters")).to_be_visible()
    expect(box).to_have_value("y" * 301)
    box.fill("y" * 300)
    box.press("Enter")
    expect(chat).to_contain_text("y" * 300)
    page.get_by_text("Mute", exact=True).click()
    assert_fit_in_both_themes(page)

    box.fill("Still typ")
    socket_of(page, server, code).send("start")
    table.wait_for_table(page)
    bo.send("chat", text="Good luck")
    expect(chat).to_contain_text("Good luck")
    expect(box).to_be_focused()
    expect(box).to_have_value("Still typ")

    page.get_by_role("switch", name="Mute Bo").check()
    expect(chat.get_by_text("Good luck")).to_be_hidden()
    press(page, "Close")
    bo.send("chat", text="Hello?")
    while "Hello?" not in str(bo.receive()):
        pass
    watcher = server.guest("Cy").connect(code)
    watcher.send("chat", text="Hello from the sofa")
    expect(page.get_by_text("Cy: Hello from the sofa")).to_be_attached()
    expect(page.get_by_role("button", name="Talk, 1 unread")).to_be_visible()


def test_a_public_table_has_reactions_and_no_chat(page, server):
    code = table.open_room(page, options={"public": True, "timer": 600})
    bo = seated(server, code, "Bo")
    press(page, "Start")
    table.wait_for_table(page)
    press(page, "Talk")
    expect(page.get_by_text("Chat is for private tables.")).to_be_visible()
    expect(page.get_by_label("Message")).to_be_hidden()
    press(page, "Nice!")
    assert bo.wait_for_message("reaction") == {"type": "reaction", "seat": 0, "reaction": "nice"}
    bo.send("react", reaction="thanks")
    expect(page.get_by_text("Bo: Thanks")).to_be_attached()
