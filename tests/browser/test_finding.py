from playwright.sync_api import expect

from tests.browser.lobby import assert_fit, code_of, press, room_state
from tests.support.browser import PHONE

PUBLIC = {"public": True}


def test_the_list_follows_the_tables_and_keeps_the_readers_place(new_page, server):
    page = new_page(**PHONE)
    page.goto("/rooms")
    host = server.guest("<b>" + "W" * 27)
    code = host.create_room(preset="pshaw", options=PUBLIC)
    host.connect(code)
    table = page.locator(f"#table-{code}")
    expect(table).to_contain_text(host.name)
    table.get_by_text("How this table plays").click()
    sit = table.get_by_role("button", name="Sit down")
    sit.focus()

    server.guest().post(f"/api/v1/rooms/{code}/seat")
    expect(table).to_contain_text("2 seats free")
    expect(sit).to_be_focused()
    expect(table.get_by_text("any bid is allowed")).to_be_visible()
    assert_fit(page)

    sit.click()
    assert code_of(page) == code
    assert room_state(server, code)["seats"][2] is not None


def test_whoever_loses_the_last_seat_is_told_and_can_watch(new_page, server):
    host = server.guest()
    code = host.create_room(seats=3, options=PUBLIC)
    host.connect(code)
    page = new_page(allow=["409"])

    def beaten_to_it(route):
        for _ in range(2):
            server.guest().post(f"/api/v1/rooms/{code}/seat")
        route.continue_()

    page.route("**/seat", beaten_to_it)
    page.goto("/rooms")
    table = page.locator(f"#table-{code}")
    press(table, "Sit down")
    expect(page.get_by_text("Every seat is taken.")).to_be_visible()
    expect(table.get_by_role("link", name="Watch")).to_be_focused()


def test_a_public_table_opens_with_the_rules_chosen(page, server):
    page.goto("/rooms")
    press(page, "Open a public table")
    page.get_by_role("radio", name="6", exact=True).check()
    press(page, "Open the table")
    state = room_state(server, code_of(page))
    assert (len(state["seats"]), state["options"]["public"]) == (6, True)


def test_quick_match_is_one_tap_to_a_seat(page, server):
    page.goto("/rooms")
    press(page, "Quick match")
    assert room_state(server, code_of(page))["starts_at"] is not None
